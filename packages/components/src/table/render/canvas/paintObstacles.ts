import { dot, scale, subtract, type Vector } from '@pipkit/physics-core/internal'
import { type Camera, type Point, project } from '../../../appearance/camera'
import { toCss } from '../../../appearance/color'
import { contour } from '../../../appearance/projection/contour'
import { floorScale } from '../../model/camera'
import type { Frame, Piece } from '../../model/Frame'
import { type DrawnObstacle, OBSTACLE_HEIGHT, obstaclesIn } from '../../model/obstacles'
import { besideRim } from '../../model/rim'
import { type Context2D, trace, traceSeen } from './context2D'
import { paintBand } from './paintBand'

const BEVEL_STEPS = 4
const GLOSS = 0.24
/** The brightness of the top, which is that of the rim's. */
const TOP_LIGHT = 1.02
/** The distance between lines of grain, and how many one obstacle has at most. */
const GRAIN_PITCH = 0.07
const MOST_GRAIN_LINES = 60
/** A die that is further than this from an obstacle cannot appear behind it. */
const HIDING_RANGE = 1.6

const ringOf = ({ path }: DrawnObstacle, out: number, height: number): Vector[] =>
  path.map((point) => besideRim(point, out, height))

/** Adds the foot of every obstacle to the context's path, a little inside its sides. */
export function traceFeet(context: Context2D, { arena, camera }: Frame): void {
  for (const obstacle of obstaclesIn(arena))
    traceSeen(context, camera, ringOf(obstacle, -obstacle.bevel, 0))
}

/** Lines along a box, or the rings of a post. */
function paintGrain(context: Context2D, camera: Camera, { block }: DrawnObstacle): void {
  const { x, z, halfWidth, halfDepth, radius } = block
  const across = radius || 2 * Math.min(halfWidth, halfDepth)
  const count = Math.min(MOST_GRAIN_LINES, Math.ceil(across / GRAIN_PITCH))
  const seen = (dx: number, dz: number) => project(camera, [x + dx, OBSTACLE_HEIGHT, z + dz])
  for (let line = 0; line < count; line++) {
    const share = (line + 0.5 + 0.3 * Math.sin(7 * line + x)) / count
    context.beginPath()
    if (radius > 0) {
      const middle = seen(0, 0)
      const size = share * radius * middle.scale
      const [, upright] = camera.back
      context.ellipse(middle.x, middle.y, size, size * upright, 0, 0, 2 * Math.PI)
    } else {
      const side = 2 * share - 1
      const isWide = halfWidth >= halfDepth
      const ends = [-1, 1].map((end) =>
        isWide ? seen(end * halfWidth, side * halfDepth) : seen(side * halfWidth, end * halfDepth),
      )
      trace(context, ends)
    }
    context.lineWidth = 0.5 * GRAIN_PITCH * floorScale(camera)
    context.strokeStyle = toCss([0, 0, 0], 0.07 + 0.06 * Math.sin(line * line + z))
    context.stroke()
  }
}

function paintObstacle(context: Context2D, frame: Frame, obstacle: DrawnObstacle): void {
  const { camera, arenaLook } = frame
  const { bevel } = obstacle
  const rings = [0, 1, 2].map((third) =>
    ringOf(obstacle, 0, (third * (OBSTACLE_HEIGHT - bevel)) / 3),
  )
  for (let step = 0; step <= BEVEL_STEPS; step++) {
    const angle = ((step / BEVEL_STEPS) * Math.PI) / 2
    const height = OBSTACLE_HEIGHT - bevel * (1 - Math.sin(angle))
    rings.push(ringOf(obstacle, -bevel * (1 - Math.cos(angle)), height))
  }
  for (const [at, upper] of rings.slice(1).entries()) {
    const color = scale(arenaLook.rimColor, Math.min(1, 0.62 + at * 0.13))
    paintBand(context, camera, { from: upper, to: rings[at], color, gloss: GLOSS })
  }
  context.save()
  context.beginPath()
  traceSeen(context, camera, rings[rings.length - 1])
  context.fillStyle = toCss(scale(arenaLook.rimColor, TOP_LIGHT))
  context.fill()
  context.clip()
  paintGrain(context, camera, obstacle)
  context.restore()
}

/** Paints the obstacles from the back to the front. */
export function paintObstacles(context: Context2D, frame: Frame): void {
  const nearness = ({ block }: DrawnObstacle): number =>
    dot([block.x, 0, block.z], frame.camera.back)
  for (const obstacle of [...obstaclesIn(frame.arena)].sort((a, b) => nearness(a) - nearness(b))) {
    paintObstacle(context, frame, obstacle)
  }
}

/** An obstacle, and its outline on the screen. */
export interface Silhouette {
  obstacle: DrawnObstacle
  points: Point[]
}

export function silhouettesOf({ arena, camera }: Frame): Silhouette[] {
  return obstaclesIn(arena).map((obstacle) => {
    const { bevel } = obstacle
    const solid = [
      ...ringOf(obstacle, 0, 0),
      ...ringOf(obstacle, 0, OBSTACLE_HEIGHT - bevel),
      ...ringOf(obstacle, -bevel, OBSTACLE_HEIGHT),
    ]
    const core = solid.map((point): Vector => {
      const { x, y } = project(camera, point)
      return [x, y, 0]
    })
    return { obstacle, points: contour({ core, radius: 0, steps: 8 }) }
  })
}

/** Whether a piece is close behind an obstacle: beyond a side of it that the camera is not. */
export function isBehind({ position }: Piece, { path }: DrawnObstacle, camera: Camera): boolean {
  let nearest = path[0]
  let gap = -Infinity
  for (const point of path) {
    const beyond = dot(subtract(position, point.position), point.outward)
    if (beyond <= gap) continue
    nearest = point
    gap = beyond
  }
  const cameraIsBeyond = dot(subtract(camera.position, nearest.position), nearest.outward) > 0
  return gap > 0 && gap < HIDING_RANGE && !cameraIsBeyond
}
