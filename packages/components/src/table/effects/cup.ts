import type { Impact, Pose, Trajectory } from '@pipkit/physics-core'
import {
  add,
  addScaled,
  cross,
  dot,
  length,
  lerp,
  mix,
  multiply,
  normalize,
  rotate,
  scale,
  slerp,
  smoothstep,
  subtract,
  turnAbout,
  type Vector,
} from '@pipkit/physics-core/internal'
import { middleOf } from '../model/cupRings'
import { defineEffect, type EffectRun, type StartEffect, type TableEffect } from '../model/effect'
import { type Cup, type FrameEffects, type Placement, SPOT_HEIGHT } from '../model/Frame'
import { shadowOf } from '../model/keyLight'
import type { TimeSpan } from '../model/TableThrow'
import { type CupShape, cupShapeFor } from './cupShape'
import { keyOf, scatter } from './scatter'

/** Seconds of shaking, and of swinging back to pour. */
const SHAKE = 1.3
const POUR = 0.4
const LEAD = SHAKE + POUR
/** Seconds after the release by which the dice are clear of the cup. */
const CLEAR = 0.2
/** The cup and its dice fade in between these seconds of the shaking, once the old dice have gone. */
const APPEAR = { from: 0.17, to: 0.35 }
/** Seconds after the release by which it has tipped, and by which its dice go their own way. */
const TIPPED = 0.16
const LET_GO = 0.28
/**
 * It fades out between these seconds after the release. Many dice spread wider than its mouth before
 * they reach that, so their cup goes sooner, and none is seen to pass through the leather.
 */
const LEAVE = {
  few: { dice: 5, from: 0.16, to: 0.36 },
  many: { dice: 16, from: 0.03, to: 0.19 },
}
/** Changes of direction a second, of the cup and of each die in it. */
const SHAKE_RATE = 11
const JOLT_RATE = 1.7 * SHAKE_RATE
/** The radians by which the cup leans while it is shaken, and by which it tips further to pour. */
const LEAN = 0.22
const TIP = 1.6
/** It is also held tilted away from the near side, so that its leather shows from above. */
const LEAN_BACK = 0.3
/** Where the base of the cup is shaken. */
const SHAKING_PLACE: Vector = [0, 1.7, 0.9]
/** How far above that it comes into view, and how far it is lifted as it leaves. */
const LIFT = 1
const CLEAR_OF_FLOOR = 0.9
/** Its shadow falls as if from this share of its height, so that it stays near. */
const SHADOW = { height: 0.7, opacity: 0.5, blur: 1 }
const RATTLE_COUNT = 34
const UP: Vector = [0, 1, 0]
/** Keeps a direction from having no length. */
const TINY = 1e-6

const arrivalAt = (time: number): number => smoothstep(APPEAR.from, APPEAR.to, time + LEAD)

/** How hard the cup is shaken, from 0 to 1. It builds up, and dies away as the pour begins. */
const vigourAt = (time: number): number =>
  Math.min(1, (time + LEAD) / SHAKE) ** 2 * (1 - smoothstep(-POUR, -POUR / 2, time))

/** The integral of the vigour: how far the dice have been swirled round, in radians. */
const swirlAt = (time: number): number => 7 * Math.min(1.1, (time + LEAD) / SHAKE) ** 3

function leaveFor(count: number): TimeSpan {
  const { few, many } = LEAVE
  const crowding = Math.min(1, Math.max(0, (count - few.dice) / (many.dice - few.dice)))
  return { from: lerp(few.from, many.from, crowding), to: lerp(few.to, many.to, crowding) }
}

/** Smooth noise, each part from −1 to 1. Each lane has its own. */
function wobble(seed: number, lane: number, at: number): Vector {
  const knot = Math.floor(at)
  const share = smoothstep(0, 1, at - knot)
  function along(axis: number): number {
    const valueAt = (place: number): number => 2 * scatter(seed, lane * 3 + axis, place) - 1
    return lerp(valueAt(knot), valueAt(knot + 1), share)
  }
  return [along(0), along(1), along(2)]
}

/** Where the throw starts, on average, and its level direction. */
function aimOf({ poseAt }: Trajectory, bodies: number[]): { from: Vector; heading: Vector } {
  const centreAt = (time: number): Vector =>
    bodies.reduce<Vector>(
      (sum, body) => addScaled(sum, poseAt(body, time).position, 1 / bodies.length),
      [0, 0, 0],
    )
  const from = centreAt(0)
  const [x, , z] = subtract(centreAt(0.05), from)
  return { from, heading: normalize([x + TINY, 0, z]) }
}

/** The cup, and the dice in it, during one throw. */
class CupRun implements EffectRun {
  readonly lead = LEAD
  readonly rattles: Impact[]
  private readonly seed: number
  private readonly shape: CupShape
  private readonly aim: { from: Vector; heading: Vector }
  private readonly leave: TimeSpan

  /** `bodies` are those that the cup holds. */
  constructor(
    private readonly trajectory: Trajectory,
    private readonly bodies: number[],
  ) {
    const [firstImpact] = trajectory.impacts
    this.seed = firstImpact ? keyOf(firstImpact) : 0
    this.shape = cupShapeFor(bodies.length)
    this.aim = aimOf(trajectory, bodies)
    this.leave = leaveFor(bodies.length)
    this.rattles = Array.from({ length: RATTLE_COUNT }, (_, at) => this.rattle(at))
  }

  paint(effects: FrameEffects, time: number): void {
    if (time >= this.leave.to) return
    const held = this.cupAt(time)
    effects.cup = held
    const middle = middleOf(held)
    const [x, , z] = mix(middle, shadowOf(middle), SHADOW.height)
    effects.sprites.push({
      kind: 'spot',
      position: [x, SPOT_HEIGHT, z],
      radius: this.shape.outerRadius + SHADOW.blur,
      color: [0, 0, 0],
      opacity: SHADOW.opacity * held.shadow * (1 - smoothstep(-POUR, 0, time)),
    })
  }

  move(placements: Placement[], time: number): void {
    if (time >= LET_GO) return
    const held = this.cupAt(time)
    // Round about the release, the dice pass from the cup's motion to their throw's.
    const poured = smoothstep(-0.12, 0.14, time)
    const spinning = smoothstep(-0.06, 0.04, time)
    const clearOfCup = smoothstep(CLEAR / 2, CLEAR, time)
    const opacity = arrivalAt(time)
    for (const [slot, body] of this.bodies.entries()) {
      const thrown = placements[body]
      const inCup = this.poseInCup(held, slot, time)
      const free = mix(inCup.position, thrown.position, poured)
      placements[body] = {
        ...thrown,
        position: mix(this.funnel(held, free), free, clearOfCup),
        quaternion: slerp(inCup.quaternion, thrown.quaternion, spinning),
        size: opacity > 0 ? 1 : 0,
        opacity,
        inCup: 1 - smoothstep(0, LET_GO, time),
      }
    }
  }

  /** Rattles come ever closer together, and every third is against the leather. */
  private rattle(at: number): Impact {
    const time = SHAKE * Math.sqrt((at + scatter(this.seed, at)) / RATTLE_COUNT) - LEAD
    return {
      time,
      body: this.bodies[0],
      speed: lerp(2, 11, vigourAt(time)),
      against: at % 3 === 0 ? 'wall' : 'die',
      position: [0, 3, 0],
    }
  }

  private cupAt(time: number): Cup {
    const { height, outerRadius, profile } = this.shape
    const { from, heading } = this.aim
    const sway = scale(wobble(this.seed, 0, time * SHAKE_RATE), vigourAt(time))
    const [swayX, swayY, swayZ] = sway
    const arrived = arrivalAt(time)
    const left = smoothstep(this.leave.from, this.leave.to, time)

    const tip = turnAbout(cross(UP, heading), LEAN + TIP * smoothstep(-0.8 * POUR, TIPPED, time))
    const rock = turnAbout(normalize([swayZ, TINY, -swayX]), 0.25 * length(sway))
    const back = turnAbout([1, 0, 0], -LEAN_BACK * (1 - smoothstep(-POUR, -POUR / 4, time)))
    const quaternion = multiply(rock, multiply(back, tip))

    const upright = addScaled(SHAKING_PLACE, UP, height / 2)
    const shaking = addScaled(upright, [swayX, 0.4 * swayY, swayZ], 0.85)
    const pouring = addScaled(addScaled(from, heading, 0.3), UP, 0.35)
    // A wide cup must clear the floor and the rim as it tips.
    pouring[1] = Math.max(pouring[1], outerRadius + CLEAR_OF_FLOOR)
    const swung = mix(shaking, pouring, smoothstep(-POUR, 0, time))
    const middle = addScaled(swung, UP, LIFT * ((1 - arrived) ** 2 + left))
    const position = addScaled(middle, rotate(quaternion, UP), -height / 2)
    const opacity = arrived * (1 - left)
    return { position, quaternion, profile, size: 1, opacity, shadow: opacity ** 2 }
  }

  private poseInCup(held: Cup, slot: number, time: number): Pose {
    const lane = slot + 1
    const [joltX, joltY, joltZ] = scale(wobble(this.seed, lane, time * JOLT_RATE), vigourAt(time))
    const swirled = rotate(turnAbout(UP, 0.6 * swirlAt(time)), this.shape.slots[slot])
    const jolted = add(swirled, [0.16 * joltX, 0.5 * Math.abs(joltY), 0.16 * joltZ])
    // It ends its rattling turned as the throw begins, so that the two join smoothly.
    const turnToGo = 1.5 * (swirlAt(time) - swirlAt(Infinity)) + joltX
    const tumble = turnAbout(normalize(wobble(this.seed, lane, 0.5)), turnToGo)
    return {
      position: add(held.position, rotate(held.quaternion, jolted)),
      quaternion: multiply(tumble, this.trajectory.poseAt(this.bodies[slot], 0).quaternion),
    }
  }

  /** The nearest place to `point` from which a die does not cut through the cup's side. */
  private funnel({ position, quaternion }: Cup, point: Vector): Vector {
    const { mouth } = this.shape
    const axis = rotate(quaternion, UP)
    const along = dot(subtract(point, position), axis)
    const onAxis = addScaled(position, axis, along)
    const pastLip = Math.max(0, along - mouth.height - 0.2)
    const room = mouth.radius - 0.7 + 1.5 * pastLip
    return mix(onAxis, point, Math.min(1, room / length(subtract(point, onAxis))))
  }
}

/** The dice rattle in a leather cup, harder and harder for 1.3 s, then pour into their throw. */
export function cup(): TableEffect {
  const start: StartEffect = (trajectory, { occasion }) => {
    const { bodies } = trajectory
    const thrown = [...bodies.keys()].filter((body) => bodies[body].thrownAt === 0)
    return thrown.length === 0 || occasion === 'flick' ? {} : new CupRun(trajectory, thrown)
  }
  return defineEffect(start, { shapes: ['sprites', 'cup'] })
}
