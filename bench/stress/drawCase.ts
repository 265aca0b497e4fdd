import type { Flick, Physics, SimulateOptions, Tray } from '@pipkit/physics-core'
import { drawBetween, drawFace, type Random } from '../../packages/physics-core/src/random/Random'
import { seededRandom } from '../../packages/physics-core/src/random/seededRandom'
import { USUAL_ROOM } from '../../packages/physics-core/src/solids/Solid'
import { mixedDice } from '../../packages/physics-core/src/testing/inspect'

export const KINDS = [
  'defaults',
  'extreme physics',
  'narrow tray',
  'crowded tray',
  'all at once',
  'any roll, any tray',
] as const

export interface Case {
  kind: (typeof KINDS)[number]
  notation: string
  options: SimulateOptions
  flick?: Flick
  /** How many times the roll is rerolled, with every other die held. */
  rerolls?: number
}

const pick = <T>(random: Random, choices: readonly T[]): T =>
  choices[drawFace(random, choices.length) - 1]

/** Most rolls are small, as in games; that also keeps the whole run to minutes. */
function drawCount(random: Random): number {
  const rarity = drawFace(random, 1000)
  if (rarity === 1) return pick(random, [500, 100 + drawFace(random, 400)])
  if (rarity <= 8) return 30 + drawFace(random, 70)
  return rarity <= 50 ? 10 + drawFace(random, 20) : drawFace(random, 10)
}

/** Each option is at its lowest, its highest, between them, or left out. */
function drawPhysics(random: Random): Physics {
  const within = (low: number, high: number): number | undefined =>
    pick(random, [low, high, drawBetween(random, low, high), undefined])
  const byShape = { d4: within(0.1, 10), d6: within(0.1, 10), d20: within(0.1, 10) }
  return {
    gravity: within(20, 1000),
    restitution: within(0, 1),
    friction: within(0, 2),
    spinDamping: within(0, 20),
    mass: pick(random, [byShape, within(0.1, 10)]),
    throwSpeed: within(0, 60),
    throwSpin: within(0, 60),
  }
}

/** A tray `rows` places across, from the smallest that is allowed to `roominess` times as long. */
function drawTray(random: Random, count: number, rows: number, roominess: number): Tray {
  const stretch = pick(random, [1, drawBetween(random, 1, roominess)])
  const along = Math.max(2, Math.min(1000, Math.ceil(count / rows) * USUAL_ROOM * stretch))
  const across = Math.max(2, rows * USUAL_ROOM)
  return pick(random, [
    { width: along, depth: across },
    { width: across, depth: along },
  ])
}

const EXTREMES = [0, -0, 5e-324, -1e-170, 1.6e-162, 0.5, -2, 1e160, -Number.MAX_VALUE]

/** Explosions, rerolls and strange flicks, in a tray that takes no notice of the dice. */
function drawAnyRoll(random: Random, count: number): Omit<Case, 'kind'> {
  const extreme = (): number => pick(random, EXTREMES)
  const dice = pick(random, ['d6!', 'd12!>3', 'd8r<5', 'd20kh2', 'd999999999'])
  const tray = { width: drawBetween(random, 2, 14), depth: drawBetween(random, 2, 14) }
  const at = pick<Flick['at']>(random, [undefined, [extreme(), extreme()]])
  return {
    notation: `${count}${dice}+d4`,
    options: { tray: pick(random, [tray, tray, undefined]) },
    flick: { x: extreme(), z: extreme(), at },
    rerolls: drawFace(random, 4) - 1,
  }
}

/** The case for a seed. Half are at the defaults. */
export function drawCase(seed: number): Case {
  const random = seededRandom(seed, 'stress')
  const kind = pick(random, ['defaults', pick(random, KINDS.slice(1))] as const)
  const count = drawCount(random)
  if (kind === 'any roll, any tray') return { kind, ...drawAnyRoll(random, count) }
  const notation = pick(random, [
    mixedDice(count),
    `${count}d${pick(random, [4, 6, 8, 10, 12, 20])}`,
  ])
  const narrow = drawTray(random, count, drawFace(random, 2), 3)
  const crowded = drawTray(random, count, Math.ceil(Math.sqrt(count)), 1.3)
  const physics = drawPhysics(random)
  const from = pick(random, [undefined, 'left', 'right', 'near', 'far', 'both'] as const)
  const options = {
    defaults: {},
    'extreme physics': { physics, from },
    'narrow tray': { tray: narrow, from },
    'crowded tray': { tray: crowded, from },
    'all at once': { tray: pick(random, [narrow, crowded]), physics, from },
  }
  return { kind, notation, options: options[kind] }
}
