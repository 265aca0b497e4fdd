import type { Impact, Trajectory } from '@pipkit/physics-core'
import {
  compose,
  cross,
  dot,
  mix,
  offset,
  rotate,
  scaled,
  slerp,
  smoothstep,
  turnAbout,
  unit,
  type Vector,
} from '../../appearance/space'
import type { Cup, TableEffect } from '../model/Scene'
import { scatter } from './scatter'

/** Seconds of shaking, of swinging back to pour, and of leaving after the pour. */
const SHAKE = 1.3
const POUR = 0.4
const LEAVE = 0.35
const LEAD = SHAKE + POUR
/** Changes of direction a second while shaking. */
const SHAKE_RATE = 11
/** The room that one die needs, and the thickness of the leather. */
const SPACE = 1.6
const WALL = 0.16

/** Smooth noise from −1 to 1. */
function wander(seed: number, lane: number, at: number): number {
  const knot = Math.floor(at)
  const [from, to] = [knot, knot + 1].map((place) => 2 * scatter(seed, lane, place) - 1)
  return from + (to - from) * smoothstep(0, 1, at - knot)
}

const wobble = (seed: number, lane: number, at: number): Vector =>
  [0, 1, 2].map((axis) => wander(seed, lane * 3 + axis, at)) as Vector

/** Dice packed in rings, layer on layer, and the cup that fits round them. */
function pack(count: number): { slots: Vector[]; height: number; profile: Cup['profile'] } {
  const perLayer = count <= 3 ? count : Math.ceil(count ** (2 / 3))
  const slots = Array.from({ length: count }, (_, die): Vector => {
    const place = die % perLayer
    const isRing = perLayer <= 5
    const out = isRing
      ? perLayer > 1
        ? SPACE / 2 / Math.sin(Math.PI / perLayer)
        : 0
      : 0.58 * SPACE * Math.sqrt(place + 0.6)
    const angle =
      (isRing ? (2 * Math.PI * place) / perLayer : 2.39996 * place) + Math.floor(die / perLayer)
    return [
      out * Math.cos(angle),
      WALL + 0.95 + SPACE * Math.floor(die / perLayer),
      out * Math.sin(angle),
    ]
  })
  const base = Math.max(...slots.map(([x, , z]) => Math.hypot(x, z))) + 0.95
  const mouth = base + 0.25
  const height = Math.max(slots[count - 1][1] + 1.2, 1.6 * base)
  const outside = WALL + 0.05
  const profile: Cup['profile'] = [
    [0, 0],
    [base, 0],
    [base + WALL, 0.12],
    [mouth + WALL - 0.03, height - 0.3],
    [mouth + outside, height - 0.22],
    [mouth + outside, height - 0.06],
    [mouth + WALL / 2, height],
    [mouth, height - 0.08],
    [base, WALL + 0.08],
    [base - 0.1, WALL],
    [0, WALL],
  ]
  return { slots, height, profile }
}

/** Where the throw starts, on average, and its level direction. */
function aimOf({ poseAt }: Trajectory, bodies: number[]): { from: Vector; heading: Vector } {
  const centreAt = (time: number): Vector =>
    bodies.reduce<Vector>(
      (sum, body) => offset(sum, poseAt(body, time).position, 1 / bodies.length),
      [0, 0, 0],
    )
  const from = centreAt(0)
  const [x, , z] = offset(centreAt(0.05), from, -1)
  return { from, heading: unit([x + 1e-6, 0, z]) }
}

/** The nearest place to `point` from which a die does not cut through the cup's side. */
function funnel({ position, quaternion, profile }: Cup, point: Vector): Vector {
  const [mouth, lip] = profile[7]
  const axis = rotate(quaternion, [0, 1, 0])
  const along = dot(offset(point, position, -1), axis)
  const onAxis = offset(position, axis, along)
  const room = mouth - 0.7 + 1.5 * Math.max(0, along - lip - 0.2)
  return mix(onAxis, point, Math.min(1, room / Math.hypot(...offset(point, onAxis, -1))))
}

/** The dice rattle in a leather cup, harder and harder for 1.3 s, then pour into their throw. */
export function cup(): TableEffect {
  return {
    start(trajectory, { isFromHand }) {
      const { bodies, impacts } = trajectory
      const thrown = [...bodies.keys()].filter((body) => bodies[body].thrownAt === 0)
      if (thrown.length === 0 || isFromHand) return {}
      const seed = Math.round((impacts[0]?.speed ?? 0) * 1e6)
      const { slots, height, profile } = pack(thrown.length)
      const { from, heading } = aimOf(trajectory, thrown)
      const vigourAt = (time: number): number =>
        Math.min(1, (time + LEAD) / SHAKE) ** 2 * (1 - smoothstep(-POUR, -POUR / 2, time))

      function cupAt(time: number): Cup {
        const sway = scaled(wobble(seed, 0, time * SHAKE_RATE), vigourAt(time))
        const swung = smoothstep(-POUR, 0, time)
        const left = smoothstep(0, LEAVE, time)
        const tip = turnAbout(
          cross([0, 1, 0], heading),
          0.22 + 1.2 * smoothstep(-POUR * 0.8, 0.1, time),
        )
        const quaternion = compose(
          turnAbout(unit([sway[2], 1e-6, -sway[0]]), 0.25 * Math.hypot(...sway)),
          tip,
        )
        const size = smoothstep(-LEAD, 0.25 - LEAD, time) * (1 - left)
        const shaking = offset([0, 1.7 + height / 2, 0.9], [sway[0], 0.4 * sway[1], sway[2]], 0.85)
        const middle = offset(
          mix(shaking, offset(offset(from, heading, 0.3), [0, 0.35, 0]), swung),
          heading,
          -5 * left,
        )
        return {
          position: offset(middle, rotate(quaternion, [0, 1, 0]), (-size * height) / 2),
          quaternion,
          profile,
          size,
        }
      }

      const rattles = Array.from({ length: 34 }, (_, at): Impact => {
        const time = SHAKE * Math.sqrt((at + scatter(seed, at)) / 34) - LEAD
        return {
          time,
          body: thrown[0],
          speed: 2 + 9 * vigourAt(time),
          against: at % 3 ? 'die' : 'wall',
          position: [0, 3, 0],
        }
      })

      return {
        lead: LEAD,
        rattles,
        paint(scene, pieces, time) {
          if (time >= LEAVE) return
          const held = cupAt(time)
          const poured = smoothstep(-0.12, 0.14, time)
          const vigour = vigourAt(time)
          // The integral of the vigour: how far the dice have been swirled round.
          const swirl = 7 * Math.min(1.1, (time + LEAD) / SHAKE) ** 3
          const [x, , z] = offset(held.position, rotate(held.quaternion, [0, height / 2, 0]))
          const radius = held.size * (profile[4][0] + 0.7)
          const opacity = 0.3 * (1 - smoothstep(-POUR, -POUR / 2, time))
          scene.sprites.push({
            position: [x + 0.8, 0.01, z + 0.3],
            radius,
            color: [0, 0, 0],
            opacity,
            flat: true,
          })
          scene.cup = held
          thrown.forEach((body, at) => {
            const piece = pieces[body]
            const jolt = scaled(wobble(seed, at + 1, time * SHAKE_RATE * 1.7), vigour)
            const slot = rotate(turnAbout([0, 1, 0], 0.6 * swirl), slots[at])
            const inside = offset(slot, [0.16 * jolt[0], 0.5 * Math.abs(jolt[1]), 0.16 * jolt[2]])
            const position = offset(held.position, rotate(held.quaternion, inside), held.size)
            // It ends its rattling turned as the throw begins, so that the two join smoothly.
            const rattle = turnAbout(
              unit(wobble(seed, at + 1, 0.5)),
              1.5 * (swirl - 7 * 1.1 ** 3) + jolt[0],
            )
            const turned = compose(rattle, trajectory.poseAt(body, 0).quaternion)
            const free = mix(position, piece.position, poured)
            piece.position = mix(funnel(held, free), free, smoothstep(0.1, 0.2, time))
            piece.quaternion = slerp(turned, piece.quaternion, smoothstep(-0.06, 0.04, time))
            piece.size = time < 0 ? held.size : 1
          })
        },
      }
    },
  }
}
