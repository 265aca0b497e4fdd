export { readTopFace } from './readTopFace'
export type { Shape, ShapeName } from './Shape'
export { shapes } from './shapes'
