import { unit } from '../math/quaternion'
import type { Body } from '../solver/Body'
import type { Pose } from './Trajectory'

/** A key is a step number, a position and a quaternion. */
const KEY = 8
/** Not a power of two, which would put every track's newest key in the same set of the CPU's cache. */
const USUAL_KEYS = 250

/** One body's recorded motion. It has keys only for the steps in which the body moved. */
export class Track {
  private keys: Float32Array
  private size = 0

  /** It writes to `room` until that is full. `lying` is the pose of a body that starts at rest. */
  constructor(room: Float32Array, lying?: Pose) {
    this.keys = room
    if (!lying) return
    this.keys.set([0, ...lying.position, ...lying.quaternion])
    this.size = KEY
  }

  /** Notes where `body` is as this track's pose at `step`. */
  record(step: number, body: Body): void {
    if (this.size === this.keys.length) {
      const full = this.keys
      this.keys = new Float32Array(full.length * 2)
      this.keys.set(full)
    }
    let { keys, size } = this
    keys[size++] = step
    keys[size++] = body.x
    keys[size++] = body.y
    keys[size++] = body.z
    keys[size++] = body.qx
    keys[size++] = body.qy
    keys[size++] = body.qz
    keys[size++] = body.qw
    this.size = size
  }

  /** The pose at any step, whole or not. */
  poseAt(step: number): Pose {
    const { keys } = this
    let low = 0
    let high = this.size / KEY - 1
    while (low < high) {
      const middle = (low + high) >> 1
      if (keys[middle * KEY] < step) low = middle + 1
      else high = middle
    }
    const to = low * KEY
    const from = Math.max(0, to - KEY)
    // However long ago the key before was made, the body lay still until one step before this one.
    const share = Math.max(0, Math.min(1, step - keys[to] + 1))
    const mix = (at: number): number => keys[from + at] + (keys[to + at] - keys[from + at]) * share
    return {
      position: [mix(1), mix(2), mix(3)],
      quaternion: unit([mix(4), mix(5), mix(6), mix(7)]),
    }
  }
}

/** A track for each entry. They start in one buffer, which is quicker to get than many. */
export function createTracks(lying: (Pose | undefined)[]): Track[] {
  const size = USUAL_KEYS * KEY
  const buffer = new Float32Array(lying.length * size)
  return lying.map((pose, at) => new Track(buffer.subarray(at * size, (at + 1) * size), pose))
}
