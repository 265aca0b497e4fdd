import { advance, createRoot, type ReconcilerRoot } from '@react-three/fiber'
import { getConsoleFunction, PerspectiveCamera, Scene, setConsoleFunction, Vector3 } from 'three'
import { frameTray } from '../../frameTray'
import type { Renderer, Shot } from '../../Renderer'
import { acquireOutput } from './acquireOutput'
import { FiberTable, type UpdateTable } from './FiberTable'

export interface WebGLOptions {
  /** What is about to be drawn, so that its shaders can be compiled ahead. */
  firstShot(): Shot
  onStale(): void
  onLost(): void
}

/** Makes three's camera see what `project` says. */
function aim(target: PerspectiveCamera, { camera, width, height }: Shot): void {
  const { position, right, up, back, zoom, centre } = camera
  const axes = [right, up, back].map((axis) => new Vector3(...axis))
  target.position.fromArray(position)
  target.quaternion.setFromRotationMatrix(target.matrix.makeBasis(axes[0], axes[1], axes[2]))
  const distance = target.position.length()
  const near = distance * 0.3
  const pixel = near / zoom
  const { x, y } = centre
  target.projectionMatrix.makePerspective(
    -x * pixel,
    (width - x) * pixel,
    y * pixel,
    (y - height) * pixel,
    near,
    distance * 2,
  )
}

/** Device pixels to a unit in the middle of the tray, once any zoom is over: it decides the meshes. */
function scaleOf({ scene, width, height, pixelRatio }: Shot): number {
  const { zoom, position } = frameTray(scene.finalTray ?? scene.tray, width, height)
  return (pixelRatio * zoom) / Math.hypot(...position)
}

/** Fiber builds a THREE.Clock, and three's notice of its deprecation is nothing users can act on. */
function createQuietRoot(canvas: HTMLCanvasElement): ReconcilerRoot<HTMLCanvasElement> {
  const log = getConsoleFunction()
  setConsoleFunction(() => {})
  try {
    return createRoot(canvas)
  } finally {
    setConsoleFunction(log)
  }
}

/** The WebGL renderer. It uses fiber's `createRoot`, because `<Canvas>` bundles all of three. */
export async function createWebGLRenderer({
  firstShot,
  onStale,
  onLost,
}: WebGLOptions): Promise<Renderer> {
  const output = acquireOutput({ onLost, onRestored: onStale })
  const scene = new Scene()
  const camera = Object.assign(new PerspectiveCamera(), { manual: true })
  const root = createQuietRoot(output.canvas)
  const dispose = (): void => {
    root.unmount()
    output.release()
  }

  try {
    let pixels = [1, 1]
    // The output sizes itself for each frame, because it may be shared with other tables.
    const gl = {
      render: () => output.render(scene, camera, pixels[0], pixels[1]),
      setSize() {},
      setPixelRatio() {},
    }
    const size = { width: 1, height: 1, top: 0, left: 0 }
    await root.configure({ gl, scene, camera, size, dpr: 1, frameloop: 'never' })
    const store = root.render(null)
    const update = await new Promise<UpdateTable>((resolve) => {
      root.render(
        <FiberTable studioLit onReady={(updater) => void resolve(updater)} onStale={onStale} />,
      )
    })
    const first = firstShot()
    update(first.scene, first.look, scaleOf(first))
    await output.compile(scene, camera)
    return {
      kind: 'webgl',
      canvas: output.canvas,
      draw(shot) {
        update(shot.scene, shot.look, scaleOf(shot))
        aim(camera, shot)
        pixels = [shot.width, shot.height].map((side) => Math.round(side * shot.pixelRatio))
        advance(0, false, store.getState())
      },
      dispose,
    }
  } catch (error) {
    dispose()
    throw error
  }
}
