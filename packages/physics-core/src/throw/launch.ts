import { type Quaternion, unit } from '../math/quaternion'
import { add, length, normalize, scale, type Vector } from '../math/vector'
import { drawBetween, type Random } from '../random/Random'
import type { Flick } from '../roll/Roll'
import type { BodyStart } from '../solver/Body'
import type { ResolvedPhysics } from './Physics'
import { LAYERS, placesInHand, throwingArea } from './placesInHand'
import type { Side } from './Side'
import type { Tray } from './Trajectory'
import { CELL } from './tray'

export type Launch = Pick<BodyStart, 'position' | 'quaternion' | 'velocity' | 'spin'>

/** The strongest flick gives no more speed than this, in u/s. */
const FASTEST = 60
/** Dice thrown at each other rise at most this far above the hand, in u. */
const HIGHEST_LOB = 1

/** Uniform over all rotations: a point inside the four-dimensional ball, pushed to its surface. */
function drawOrientation(random: Random): Quaternion {
  for (;;) {
    const [x, y, z] = drawJitter(random, 1)
    const w = drawBetween(random, -1, 1)
    const squared = x * x + y * y + z * z + w * w
    if (squared <= 1 && squared > 0.01) return unit([x, y, z, w])
  }
}

/** From the given side, or else along the tray's longer side; a little askew either way. */
function drawHeading(random: Random, { width, depth }: Tray, from?: Side): Vector {
  const eitherEnd = random() & 1 ? 'left' : 'right'
  const side = from ?? (width >= depth ? eitherEnd : 'near')
  const across = drawBetween(random, -0.35, 0.35)
  if (side === 'near' || side === 'far') return [across, 0, side === 'near' ? -1 : 1]
  return [side === 'left' ? 1 : -1, 0, across]
}

function drawJitter(random: Random, size: number): Vector {
  return [
    drawBetween(random, -size, size),
    drawBetween(random, -size, size),
    drawBetween(random, -size, size),
  ]
}

function release(
  random: Random,
  position: Vector,
  velocity: Vector,
  heading: Vector,
  spin: number,
): Launch {
  // Topspin, as off the fingers, makes dice tumble onward over their edges and not skate.
  const axis = normalize(add([heading[2], 0, -heading[0]], drawJitter(random, 0.9)))
  return {
    position,
    quaternion: drawOrientation(random),
    velocity,
    spin: scale(axis, spin * drawBetween(random, 0.75, 1.25)),
  }
}

/** Pairs of dice, each the mirror image of the other, that meet over the middle of the tray. */
function launchFromBothSides(
  random: Random,
  count: number,
  area: Tray,
  { gravity, throwSpeed, throwSpin }: ResolvedPhysics,
): Launch[] {
  const places = placesInHand(random, Math.ceil(count / 2), area, [1, 0, 0], undefined, 0)
  return places
    .flatMap(([x, y, z]) => {
      const speed = throwSpeed * drawBetween(random, 0.8, 1.1)
      // A bounce would send them astray, so they are lobbed to stay in the air until they meet.
      const flight = (x + CELL / 4) / -(speed + 1e-6)
      const needed = flight > 0 ? (gravity * flight) / 2 - (y - CELL / 2) / flight : 0
      const rise = Math.max(0, Math.min(needed, Math.sqrt(2 * gravity * HIGHEST_LOB)))
      return [1, -1].map((way) => {
        // A cell on the middle line is its own mirror image, so the second die starts above it.
        const height = x === 0 && way < 0 ? y + LAYERS * CELL : y
        const velocity = add([way * speed, rise, 0], drawJitter(random, 0.06 * speed))
        return release(random, [way * x, height, z], velocity, [way, 0, 0], throwSpin)
      })
    })
    .slice(0, count)
}

/** Where `count` dice start and how they move: a handful tossed across the tray. */
export function launch(
  random: Random,
  count: number,
  tray: Tray,
  physics: ResolvedPhysics,
  aim?: Flick | Side,
): Launch[] {
  const area = throwingArea(count, tray)
  if (aim === 'both') return launchFromBothSides(random, count, area, physics)
  const flicked = typeof aim === 'object'
  const push: Vector = flicked ? [aim.x, 0, aim.z] : drawHeading(random, tray, aim)
  const heading = normalize(push)
  const speed = Math.min(FASTEST, physics.throwSpeed * (flicked ? length(push) : 1))
  return placesInHand(random, count, area, heading, flicked ? aim.at : undefined).map(
    (position) => {
      const direction = add(scale(heading, drawBetween(random, 0.8, 1.1)), drawJitter(random, 0.14))
      return release(random, position, scale(direction, speed), heading, physics.throwSpin)
    },
  )
}
