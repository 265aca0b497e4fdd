import type { Physics, Pose } from '@pipkit/physics-core'
import { built } from '../built'
import { mean } from '../measure'
import { printTable } from '../printTable'
import type { PeerWorld, Setup, Start } from './Peer'
import { createPeerWorld } from './peers/rapier'
import { isStill, rollToRest, WINDOW_SECONDS } from './rollToRest'
import { mixedRoll, setupFor, startsFor } from './setup'

const COUNT = 6
const THROWS = 400
/** Rapier's own default: here it is the reference, and its speed does not matter. */
const RAPIER_ITERATIONS = 4

/** A die's pose at each step. */
type Path = Pose[]

function secondsToRest(path: Path, { step }: Setup): number {
  const window = Math.round(WINDOW_SECONDS / step)
  const moving = path.findLastIndex((pose, at) => at >= window && !isStill(path[at - window], pose))
  return (moving - window) * step
}

/** The length of its path over the floor. */
function distanceTravelled(path: Path): number {
  return path.slice(1).reduce((sum, { position: [x, , z] }, at) => {
    const [lastX, , lastZ] = path[at].position
    return sum + Math.hypot(x - lastX, z - lastZ)
  }, 0)
}

/** The height of the centre at its first low point, and at the top that follows. */
function firstBounce(path: Path): { low: number; top: number } {
  const heights = path.map(({ position }) => position[1])
  const low = heights.findIndex((y, at) => heights[at - 1] > y && heights[at + 1] >= y)
  const top = heights.findIndex((y, at) => at >= low && !(heights[at + 1] > y))
  if (low < 0) throw new Error('A die never reached the floor.')
  return { low: heights[low], top: heights[top] }
}

const MEASURES: Record<string, (path: Path, setup: Setup) => number> = {
  'Time to rest, s': secondsToRest,
  'Distance travelled, u': distanceTravelled,
  'First bounce: lowest centre, u': (path) => firstBounce(path).low,
  'First bounce: highest centre, u': (path) => firstBounce(path).top,
  'First bounce: rise, u': (path) => firstBounce(path).top - firstBounce(path).low,
}

function pathsOfPeer(peer: PeerWorld, setup: Setup, starts: Start[]): Path[] {
  const paths = starts.map((start): Path => [start])
  function step(): void {
    peer.step()
    for (const [die, path] of paths.entries()) path.push(peer.poseOf(die))
  }
  rollToRest({ ...peer, step }, setup, starts)
  return paths
}

function compare(title: string, physics: Physics): void {
  const setup = setupFor(COUNT, physics)
  const peer = createPeerWorld(setup, RAPIER_ITERATIONS)
  const measures = Object.entries(MEASURES).map(([name, measure]) => {
    return { name, measure, ours: [] as number[], theirs: [] as number[] }
  })
  for (let seed = 0; seed < THROWS; seed++) {
    const roll = mixedRoll(COUNT, seed)
    const { bodies, duration, poseAt } = built.simulate(roll, { physics })
    const length = Math.ceil((duration + 2 * WINDOW_SECONDS) / setup.step)
    const ownPaths = bodies.map((_, body) =>
      Array.from({ length }, (_, at) => poseAt(body, at * setup.step)),
    )
    const peerPaths = pathsOfPeer(peer, setup, startsFor(roll))
    for (const { measure, ours, theirs } of measures) {
      ours.push(...ownPaths.map((path) => measure(path, setup)))
      theirs.push(...peerPaths.map((path) => measure(path, setup)))
    }
  }
  printTable(
    `The same ${THROWS} throws of one die of each shape, ${title} (means per die)`,
    measures.map(({ name, ours, theirs }) => ({
      Measure: name,
      Pipkit: mean(ours).toFixed(2),
      Rapier: mean(theirs).toFixed(2),
      Difference: `${(100 * (mean(ours) / mean(theirs) - 1)).toFixed(0)}%`,
    })),
  )
}

export function run(): void {
  compare('at the defaults', {})
  // The engines differ in how friction acts during a bounce; this shows how much that explains.
  compare('with friction 0.2', { friction: 0.2 })
}
