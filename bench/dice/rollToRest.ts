import type { Pose } from '@pipkit/physics-core'
import type { PeerWorld, Setup, Start } from './Peer'

/** Dice rest when none has moved this far (u) or turned this much (rad) in two windows running. */
const STILL_DISTANCE = 0.005
const STILL_TURN = (0.5 * Math.PI) / 180
export const WINDOW_SECONDS = 0.1
/** A peer whose dice still fidget by then is let off. */
const LONGEST_SECONDS = 5

export function isStill(before: Pose, after: Pose): boolean {
  const distance = Math.hypot(...after.position.map((at, axis) => at - before.position[axis]))
  const alike = after.quaternion.reduce((sum, at, axis) => sum + at * before.quaternion[axis], 0)
  return distance < STILL_DISTANCE && Math.abs(alike) > Math.cos(STILL_TURN / 2)
}

/**
 * One roll by a peer; returns the seconds that it simulated. It ends as soon as the dice sleep or
 * look still, however they lie, and nothing is recorded: less than Pipkit does.
 */
export function rollToRest(peer: PeerWorld, { step }: Setup, starts: Start[]): number {
  peer.throwDice(starts)
  let poses: Pose[] = starts
  let windows = 0
  for (let quiet = 0; quiet < 2 && windows * WINDOW_SECONDS < LONGEST_SECONDS; ) {
    for (let left = Math.round(WINDOW_SECONDS / step); left > 0; left--) peer.step()
    windows++
    if (starts.every((_, die) => peer.isAsleep(die))) break
    const before = poses
    poses = starts.map((_, die) => peer.poseOf(die))
    quiet = poses.every((pose, die) => isStill(before[die], pose)) ? quiet + 1 : 0
  }
  return windows * WINDOW_SECONDS
}
