import { length } from '@pipkit/physics-core/internal'
import { Matrix4, PerspectiveCamera, Scene, Vector3 } from 'three'
import { floorScale } from '../../model/camera'
import type { Frame } from '../../model/Frame'
import type { Renderer } from '../Renderer'
import { acquireOutput } from './acquireOutput'
import { compileAhead } from './compileAhead'
import type { Detail } from './dice/dieGeometry'
import { EdgeSmoother } from './EdgeSmoother'
import { TableObjects } from './TableObjects'

interface WebGLEvents {
  /** The picture is out of date: something that it waited for is ready, or the context is back. */
  onStale(): void
  onLost(): void
}

/** Dice with fewer device pixels than this along a d6's edge look the same in coarse detail. */
const FINE_FROM = 32
/** The nearest and furthest that can be seen, as shares of the camera's distance. */
const NEAR = 0.3
const FAR = 2

function detailOf({ finalCamera, viewport }: Frame): Detail {
  return floorScale(finalCamera) * viewport.pixelRatio < FINE_FROM ? 'coarse' : 'fine'
}

/** Makes three's camera see what the frame's does. */
function aim(target: PerspectiveCamera, { camera, viewport }: Frame): void {
  const { position, zoom, centre } = camera
  const axes = new Matrix4().makeBasis(
    new Vector3(...camera.right),
    new Vector3(...camera.up),
    new Vector3(...camera.back),
  )
  target.position.fromArray(position)
  target.quaternion.setFromRotationMatrix(axes)

  const distance = length(position)
  const unitsPerPixel = (NEAR * distance) / zoom
  const left = -centre.x * unitsPerPixel
  const right = (viewport.width - centre.x) * unitsPerPixel
  const top = centre.y * unitsPerPixel
  const bottom = (centre.y - viewport.height) * unitsPerPixel
  target.projectionMatrix.makePerspective(left, right, top, bottom, NEAR * distance, FAR * distance)
}

/** Draws the table with three. It resolves once the shaders for `firstFrame` are compiled. */
export async function createWebGLRenderer(
  firstFrame: Frame,
  { onStale, onLost }: WebGLEvents,
): Promise<Renderer> {
  const output = acquireOutput({ onLost, onRestored: onStale })
  const { canvas, renderer } = output
  const scene = new Scene()
  const camera = new PerspectiveCamera()
  const smoother = new EdgeSmoother()
  const objects = new TableObjects({
    isStudioLit: true,
    onStale,
    compile(meshes, form) {
      const needed = form === 'rich' ? [...meshes, smoother.mesh] : meshes
      return compileAhead(needed, { renderer, scene, camera })
    },
  })
  scene.add(objects.group, smoother.mesh)

  function draw(frame: Frame): void {
    const { width, height } = frame.viewport
    const { tier, richness, pixelRatio } = objects.update(frame, detailOf(frame))
    smoother.setStrength(richness)
    if (canvas.dataset.quality !== tier) canvas.dataset.quality = tier
    aim(camera, frame)
    const size = { width: Math.round(width * pixelRatio), height: Math.round(height * pixelRatio) }
    output.render(scene, camera, size)
  }

  function dispose(): void {
    objects.dispose()
    smoother.dispose()
    output.release()
  }

  try {
    await objects.prepare(firstFrame, detailOf(firstFrame))
    if (renderer.getContext().isContextLost()) throw new Error('Its context was lost.')
  } catch (error) {
    dispose()
    throw error
  }
  return { kind: 'webgl', canvas, draw, dispose }
}
