import { UNSET } from './constants'
import type { RigidBody, Surface } from './RigidBody'

/** A point where a die touches something, or may within the step. */
export type Contact = ReturnType<typeof createContact>

export function createContact(body: RigidBody) {
  return {
    /** An awake die, and another. Against the floor or a wall, both are the same. */
    first: body,
    second: body,
    surface: 'die' as Surface,
    /** Whether `second` is another awake die, which gives way. */
    bothMove: false,
    /** Unit normal, pointing to the first die. */
    nx: UNSET,
    ny: UNSET,
    nz: UNSET,
    /** The point, from the centre of the first die and of the second. */
    ax: UNSET,
    ay: UNSET,
    az: UNSET,
    bx: UNSET,
    by: UNSET,
    bz: UNSET,
    /** Distance left before touching; negative when too close. */
    gap: UNSET,
    /** The speed at which the two points would meet if nothing else acted. */
    approach: UNSET,
    normalMass: UNSET,
    tangentMass: UNSET,
    friction: UNSET,
    /** The least separating speed that the solver must reach. */
    target: UNSET,
    /** Impulse so far along the normal, and across it. */
    push: UNSET,
    dragX: UNSET,
    dragY: UNSET,
    dragZ: UNSET,
  }
}
