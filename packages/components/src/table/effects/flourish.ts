import { DiceError, type Die, type Roll, type Trajectory } from '@pipkit/physics-core'
import {
  callSafely,
  lerp,
  normalize,
  smoothstep,
  solids,
  type Vector,
  warnOfUnknownOptions,
} from '@pipkit/physics-core/internal'
import type { Rgb } from '../../appearance/color'
import { defineEffect, type EffectRun, type EffectSetting, type TableEffect } from '../model/effect'
import { type Piece, SPOT_HEIGHT, type Sprite } from '../model/Frame'
import { KEY_LIGHT } from '../model/keyLight'
import { scatter } from './scatter'

export interface FlourishOptions {
  /** Chooses the dice. By default, a d20 that is kept and shows 20. */
  when?: (die: Die, index: number, roll: Roll) => boolean | undefined
  /** A CSS colour. Default gold. */
  color?: string
}

/** Part of a flourish. Its lengths are in radii of the die, from the floor under that. */
interface Part {
  kind: 'spot' | 'ring' | 'star'
  offset: Vector
  radius: number
  opacity: number
}

/** A stretch of the flourish, in seconds from its start. */
interface Span {
  from: number
  to: number
}

const SECONDS = 1.3
/** On more dice it would mark none of them out. */
const MOST_DICE = 12
const GOLD: Rgb = [1, 0.72, 0.16]
const GLOW = { from: 0, to: SECONDS, radius: 1.6, opacity: 0.7 }
const RINGS = [
  { from: 0, to: 0.85, reach: 2.3, opacity: 1 },
  { from: 0.2, to: 1.1, reach: 1.75, opacity: 0.6 },
]
/** The glint is on the die's shoulder, this far from the middle of its top face. */
const GLINT = { from: 0.04, to: 0.7, radius: 0.72, out: 0.88 }
const SPARK_COUNT = 9
/** Rings and sparks start just clear of the die, and sparks stay lower than its top. */
const CLEAR_OF_DIE = 1.1

const isNatural20 = ({ sides, value, kept, face }: Die): boolean =>
  sides === 20 && value === 20 && kept && face === undefined

const progressOf = ({ from, to }: Span, age: number): number =>
  Math.min(1, Math.max(0, (age - from) / (to - from)))

const slowing = (progress: number): number => 1 - (1 - progress) ** 3

/** Rises quickly to 1 at `peak`, and dies away slowly. */
const flash = (progress: number, peak: number): number =>
  smoothstep(0, peak, progress) * (1 - smoothstep(peak, 1, progress))

function partsOnFloor(age: number): Part[] {
  const offset: Vector = [0, 0, 0]
  const rings = RINGS.map((ring): Part => {
    const progress = progressOf(ring, age)
    const radius = lerp(CLEAR_OF_DIE, ring.reach, slowing(progress))
    return { kind: 'ring', offset, radius, opacity: ring.opacity * flash(progress, 0.1) }
  })
  const opacity = GLOW.opacity * flash(progressOf(GLOW, age), 0.12)
  return [{ kind: 'spot', offset, radius: GLOW.radius, opacity }, ...rings]
}

function sparksOf(body: number, top: number, age: number): Part[] {
  return Array.from({ length: SPARK_COUNT }, (_, spark) => {
    const [turn, far, late, large] = [0, 1, 2, 3].map((trait) => scatter(body, spark, trait))
    const progress = progressOf({ from: 0.25 * late, to: lerp(0.85, SECONDS, late) }, age)
    const angle = (2 * Math.PI * (spark + 0.7 * turn)) / SPARK_COUNT
    const out = lerp(CLEAR_OF_DIE, lerp(1.45, 2.3, far), slowing(progress))
    const height = top * lerp(0.4, 0.9, slowing(progress))
    const brightness = flash(progress, 0.2)
    return {
      kind: 'star',
      offset: [out * Math.cos(angle), height, out * Math.sin(angle)],
      radius: lerp(0.17, 0.32, large) * Math.sqrt(brightness),
      opacity: Math.min(1, 2 * brightness),
    }
  })
}

function glintOf(top: number, age: number): Part {
  const [x, , z] = normalize([KEY_LIGHT[0], 0, KEY_LIGHT[2]])
  const brightness = flash(progressOf(GLINT, age), 0.3)
  return {
    kind: 'star',
    offset: [GLINT.out * x, top, GLINT.out * z],
    radius: GLINT.radius * brightness,
    opacity: Math.min(1, 3 * brightness),
  }
}

function spritesAround(piece: Piece, age: number, color: Rgb): Sprite[] {
  const { shape, position, size, throwId, body } = piece
  const [x, y, z] = position
  const unit = solids[shape].radius * size
  const top = (y + solids[shape].inradius * size) / unit
  return [...partsOnFloor(age), ...sparksOf(body, top, age), glintOf(top, age)]
    .filter(({ opacity }) => opacity > 0)
    .map(({ kind, offset, radius, opacity }) => ({
      kind,
      position: [x + unit * offset[0], SPOT_HEIGHT + unit * offset[1], z + unit * offset[2]],
      radius: unit * radius,
      color,
      opacity,
      around: { throwId, body },
    }))
}

/** The bodies of the chosen dice, among those that were thrown. If `when` throws, there are none. */
function chosenBodies(
  { bodies }: Trajectory,
  roll: Roll,
  when: NonNullable<FlourishOptions['when']>,
): number[] {
  let chosen: number[] = []
  callSafely(() => {
    const thrown = new Set(bodies.flatMap(({ die, thrownAt }) => (thrownAt === null ? [] : die)))
    const dice = [...thrown].filter((die) => when(roll.dice[die], die, roll)).slice(0, MOST_DICE)
    chosen = [...bodies.keys()].filter((body) => dice.includes(bodies[body].die))
  })
  return chosen
}

/** A glint, a ring and a few sparks round a die with a chosen result, once the dice rest. */
export function flourish(options: FlourishOptions = {}): TableEffect {
  warnOfUnknownOptions('flourish()', options, { when: true, color: true })
  const { when = isNatural20, color } = options
  if (typeof when !== 'function') {
    const advice = 'when must be a function, as in flourish({ when: (die) => die.value === 1 }).'
    throw new DiceError('invalid-option', advice)
  }
  if (color !== undefined && typeof color !== 'string') {
    const advice = "color must be a CSS colour, as in flourish({ color: 'crimson' })."
    throw new DiceError('invalid-option', advice)
  }

  function start(trajectory: Trajectory, { roll, readColor }: EffectSetting): EffectRun {
    const chosen = roll.concealed ? [] : chosenBodies(trajectory, roll, when)
    if (chosen.length === 0) return {}
    const rgb = (color && readColor(color)) || GOLD
    return {
      tail: SECONDS,
      paint({ sprites }, time, pieces) {
        const age = time - trajectory.duration
        if (age <= 0) return
        for (const piece of pieces) {
          const isChosen = piece.size > 0 && chosen.includes(piece.body)
          if (isChosen) sprites.push(...spritesAround(piece, age, rgb))
        }
      },
    }
  }
  return defineEffect(start, { shapes: ['sprites'], playsOnReveal: true })
}
