import { ASLEEP, type Body } from './Body'
import { addContact } from './Contact'
import { MARGIN, SKIN } from './constants'
import { findBestFace, findBetterEdges, type Separation } from './findSeparation'
import { staysApart } from './staysApart'
import { type World, wake } from './World'

/** A slower touch leaves a sleeping die asleep, as friction would have held it. In u/s. */
const WAKING_SPEED = 1.5

// Both are measured from the centre of the die that owns the reference face.
/** The contact patch as x, y, z, x, y, z, … */
const patch = new Float64Array(72)
/** The other die's centre. */
const between = new Float64Array(3)

/**
 * Adds a contact for the point at `patch[at]`, with the separation's axis and gap, unless it stays
 * open all through the step. Wakes a sleeping die that it strikes.
 */
function touchAt(world: World, first: Body, second: Body, at: number): void {
  const { separation, dt } = world
  const { owner } = separation
  const sign = owner === first ? -1 : 1
  const nx = sign * separation.x
  const ny = sign * separation.y
  const nz = sign * separation.z
  const ax = patch[at] + owner.x - first.x
  const ay = patch[at + 1] + owner.y - first.y
  const az = patch[at + 2] + owner.z - first.z
  const bx = ax + first.x - second.x
  const by = ay + first.y - second.y
  const bz = az + first.z - second.z
  const gap = separation.gap - SKIN
  const approach =
    (second.vx + second.wy * bz - second.wz * by - (first.vx + first.wy * az - first.wz * ay)) *
      nx +
    (second.vy + second.wz * bx - second.wx * bz - (first.vy + first.wz * ax - first.wx * az)) *
      ny +
    (second.vz + second.wx * by - second.wy * bx - (first.vz + first.wx * ay - first.wy * ax)) * nz
  if (gap > MARGIN && gap - approach * dt > MARGIN) return

  const contact = addContact(world, first, second, 'die')
  contact.nx = nx
  contact.ny = ny
  contact.nz = nz
  contact.ax = ax
  contact.ay = ay
  contact.az = az
  contact.gap = gap
  contact.approach = approach
  contact.bx = bx
  contact.by = by
  contact.bz = bz
  first.touched = second.touched = true
  const strikes = approach * dt > gap && approach > WAKING_SPEED * world.pace
  if (strikes && second.state === ASLEEP) wake(world, second)
}

/** Makes the patch one point: that of the owner's edge which is closest to the other's. */
function loadCrossing({ owner, other, ownFrom, ownTo, otherFrom, otherTo }: Separation): void {
  const { corners } = owner
  let ee = 0
  let ef = 0
  let ff = 0
  let er = 0
  let fr = 0
  for (let axis = 0; axis < 3; axis++) {
    const p = corners[ownFrom + axis]
    const q = other.corners[otherFrom + axis]
    const e = corners[ownTo + axis] - p
    const f = other.corners[otherTo + axis] - q
    const r = between[axis] + q - p
    ee += e * e
    ef += e * f
    ff += f * f
    er += e * r
    fr += f * r
  }
  const share = Math.max(0, Math.min(1, (er * ff - fr * ef) / (ee * ff - ef * ef + 1e-12)))
  for (let axis = 0; axis < 3; axis++) {
    const p = corners[ownFrom + axis]
    patch[axis] = p + share * (corners[ownTo + axis] - p)
  }
}

/** Fills the patch with the other die's face that most squarely meets the reference face. */
function loadIncidentFace({ other, x, y, z }: Separation): number {
  const { normals, corners } = other
  const { outlines, cornersPerFace } = other.hull
  let start = 0
  let lowest = Infinity
  for (let at = 0, side = 0; side < outlines.length; side += cornersPerFace) {
    const facing = normals[at++] * x + normals[at++] * y + normals[at++] * z
    if (facing < lowest) {
      lowest = facing
      start = side
    }
  }
  let size = 0
  for (let corner = start; corner < start + cornersPerFace; corner++) {
    for (let axis = 0; axis < 3; axis++) {
      patch[size++] = between[axis] + corners[outlines[corner] + axis]
    }
  }
  return size
}

/**
 * Cuts the first `size` entries of the patch to the outline of the reference face
 * (Sutherland–Hodgman), and returns how many are left.
 */
function clipToFace({ owner, face, x, y, z }: Separation, patchSize: number): number {
  const { corners } = owner
  const { outlines, cornersPerFace } = owner.hull
  const start = (face / 3) * cornersPerFace
  let size = patchSize
  let from = outlines[start + cornersPerFace - 1]
  for (let side = 0; side < cornersPerFace && size > 0; side++) {
    const to = outlines[start + side]
    const ex = corners[to] - corners[from]
    const ey = corners[to + 1] - corners[from + 1]
    const ez = corners[to + 2] - corners[from + 2]
    const outX = ey * z - ez * y
    const outY = ez * x - ex * z
    const outZ = ex * y - ey * x
    const border = outX * corners[to] + outY * corners[to + 1] + outZ * corners[to + 2]

    // What is kept is written after the patch, and then moved down.
    let kept = size
    let last = size - 3
    let lastOut = outX * patch[last] + outY * patch[last + 1] + outZ * patch[last + 2] - border
    for (let at = 0; at < size; at += 3) {
      const out = outX * patch[at] + outY * patch[at + 1] + outZ * patch[at + 2] - border
      if (out > 0 !== lastOut > 0) {
        const share = lastOut / (lastOut - out)
        for (let axis = 0; axis < 3; axis++) {
          patch[kept++] = patch[last + axis] + share * (patch[at + axis] - patch[last + axis])
        }
      }
      if (out <= 0) for (let axis = 0; axis < 3; axis++) patch[kept++] = patch[at + axis]
      last = at
      lastOut = out
    }
    for (let at = size; at < kept; at++) patch[at - size] = patch[at]
    size = kept - size
    from = to
  }
  return size
}

/** The narrow phase: adds the contacts between an awake die and another. */
export function collideDice(world: World, first: Body, second: Body): void {
  const { separation } = world
  // The line between the centres settles most near misses.
  const dx = second.x - first.x
  const dy = second.y - first.y
  const dz = second.z - first.z
  const toUnit = 1 / Math.sqrt(dx * dx + dy * dy + dz * dz)
  separation.owner = first
  separation.other = second
  separation.x = dx * toUnit
  separation.y = dy * toUnit
  separation.z = dz * toUnit
  if (staysApart(world)) return

  findBestFace(separation, first, second)
  const atEdges = findBetterEdges(separation)
  if (staysApart(world)) return

  const { owner, other, gap, x, y, z } = separation
  if (gap < first.nearestDie) first.nearestDie = gap
  if (gap < second.nearestDie) second.nearestDie = gap
  between[0] = other.x - owner.x
  between[1] = other.y - owner.y
  between[2] = other.z - owner.z
  if (atEdges) {
    loadCrossing(separation)
    touchAt(world, first, second, 0)
    return
  }
  // A fast die may still be beside the face that it is about to hit: then none of it is cut away.
  const size = clipToFace(separation, loadIncidentFace(separation)) || loadIncidentFace(separation)
  for (let at = 0; at < size; at += 3) {
    separation.gap = patch[at] * x + patch[at + 1] * y + patch[at + 2] * z - owner.hull.inradius
    touchAt(world, first, second, at)
  }
}
