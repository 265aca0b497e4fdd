import { project } from '../../../appearance/camera'
import type { Shot } from '../../Renderer'

/** Many small dice are drawn more plainly: the detail would cost frames, and hardly show. */
export const isCrowded = ({ scene, camera }: Shot): boolean =>
  scene.pieces.filter(({ size }) => size > 0).length > 30 && project(camera, [0, 0, 0]).scale < 40
