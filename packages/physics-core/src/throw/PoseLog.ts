import { lerp } from '../math/interpolate'
import { unit } from '../math/quaternion'
import type { RigidBody } from '../solver/RigidBody'
import type { Pose } from './Trajectory'

/** The numbers in a key: a step, then a position and a quaternion. */
const KEY_SIZE = 8
/** Not a power of two, which would put every log's newest key in the same set of the CPU's cache. */
const USUAL_KEYS = 250

/** One body's recorded motion. It has keys only for the steps in which the body moved. */
export class PoseLog {
  private keys: Float32Array
  private end = 0

  /** It writes to `buffer` until that is full. `lying` is the pose of a body that starts at rest. */
  constructor(buffer: Float32Array, lying?: Pose) {
    this.keys = buffer
    if (!lying) return
    this.keys.set([0, ...lying.position, ...lying.quaternion])
    this.end = KEY_SIZE
  }

  /** Notes where `body` is as the pose at `step`. */
  record(step: number, body: RigidBody): void {
    if (this.end === this.keys.length) {
      const full = this.keys
      this.keys = new Float32Array(full.length * 2)
      this.keys.set(full)
    }
    const { keys, end } = this
    keys[end] = step
    keys[end + 1] = body.x
    keys[end + 2] = body.y
    keys[end + 3] = body.z
    keys[end + 4] = body.qx
    keys[end + 5] = body.qy
    keys[end + 6] = body.qz
    keys[end + 7] = body.qw
    this.end = end + KEY_SIZE
  }

  /** The offset of the first key at or after `step`, or else of the last. */
  private findKey(step: number): number {
    let low = 0
    let high = this.end / KEY_SIZE - 1
    while (low < high) {
      const middle = (low + high) >> 1
      if (this.keys[middle * KEY_SIZE] < step) low = middle + 1
      else high = middle
    }
    return low * KEY_SIZE
  }

  /** The pose at any step, whole or not. */
  poseAt(step: number): Pose {
    const { keys } = this
    const to = this.findKey(step)
    const from = Math.max(0, to - KEY_SIZE)
    // However long ago the key before was made, the body lay still until one step before this one.
    const share = Math.max(0, Math.min(1, step - keys[to] + 1))
    const part = (at: number): number => lerp(keys[from + at], keys[to + at], share)
    return {
      position: [part(1), part(2), part(3)],
      quaternion: unit([part(4), part(5), part(6), part(7)]),
    }
  }
}

/** A log for each entry. They start in one buffer, which is quicker to get than many. */
export function createPoseLogs(lying: (Pose | undefined)[]): PoseLog[] {
  const size = USUAL_KEYS * KEY_SIZE
  const buffer = new Float32Array(lying.length * size)
  return lying.map((pose, at) => new PoseLog(buffer.subarray(at * size, (at + 1) * size), pose))
}
