import { fail } from '../DiceError'
import type { CustomFace, Flick } from './Roll'

/** What the dice show, in the order thrown. A custom face is named by its value or its text. */
export type ForcedValues = readonly (number | string)[]

export interface RollOptions {
  /** The same seed and notation give the same roll, so anyone who knows it can predict the roll. */
  seed?: string | number
  /** Forces the dice, in the order thrown. A custom face is named by its value or its text. */
  values?: ForcedValues
  /** Custom faces by label, for `1d6[cube]`. Text alone is worth 0. */
  faces?: Readonly<Record<string, readonly (number | string | Partial<CustomFace>)[]>>
  /** Aims the throw. Longer than 2 is cut to 2. It never affects values. */
  flick?: Flick
  /** Reads `>` as `>=` and `<` as `<=`, as Roll20 does. */
  inclusive?: boolean
}

export interface RerollOptions extends Pick<RollOptions, 'seed' | 'values' | 'flick'> {
  /** The indices in `previous.dice` of the dice that stay. `values` forces only the others. */
  hold?: readonly number[]
}

type OptionName = keyof RollOptions | keyof RerollOptions

interface OptionType {
  accepts: (value: unknown) => boolean
  wanted: string
}

/** `values` and `hold` are checked where they are used, against the dice. */
const OPTION_TYPES: Partial<Record<OptionName, OptionType>> = {
  seed: {
    accepts: (seed) => typeof seed === 'string' || Number.isFinite(seed),
    wanted: 'text or a finite number',
  },
  faces: {
    accepts: isRecord,
    wanted: 'an object with a list for each label, such as { coin: ["heads", "tails"] }',
  },
  flick: { accepts: isFlick, wanted: '{ x, z } or { x, z, at: [x, z] }, in finite numbers' },
  inclusive: { accepts: (inclusive) => typeof inclusive === 'boolean', wanted: 'true or false' },
}

/** Refuses options of the wrong type, and names that are not among `known`. */
export function checkOptions(options: unknown, known: OptionName[]): void {
  if (!isRecord(options)) fail('options', 'The options must be an object, such as { seed: 7 }.')
  for (const [given, value] of Object.entries(options)) {
    if (value === undefined) continue
    const name = known.find((option) => option === given)
    if (!name) fail('options', `There is no option "${given}". Choose from ${known.join(', ')}.`)
    const type = OPTION_TYPES[name]
    if (type && !type.accepts(value)) fail('options', `The option ${name} must be ${type.wanted}.`)
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  // The tag also rules out arrays, maps and promises, which would pass for empty objects.
  return Object.prototype.toString.call(value) === '[object Object]'
}

export function isFlick(flick: unknown): boolean {
  const { x, z, at = [0, 0] } = (flick ?? {}) as Partial<Flick>
  return [x, z, at?.[0], at?.[1]].every(Number.isFinite)
}

export const LONGEST_FLICK = 2
/** Keeps a flick that was already cut from changing in its last bit. */
const FLICK_MARGIN = 1e-9

/** A flick as a roll holds it: a copy that is not too long, or nothing if it has no length. */
export function toStoredFlick({ x, z, at }: Flick): Flick | undefined {
  if (x === 0 && z === 0) return undefined
  if (isTooLong({ x, z })) {
    // Scaled first so that squaring cannot overflow. Math.hypot differs between engines.
    const scale = Math.max(Math.abs(x), Math.abs(z))
    x /= scale
    z /= scale
    const excess = Math.sqrt(x * x + z * z) / LONGEST_FLICK
    x /= excess
    z /= excess
  }
  // JSON cannot hold -0.
  const stored: Flick = { x: x + 0, z: z + 0 }
  if (at) stored.at = [at[0] + 0, at[1] + 0]
  return stored
}

export function isTooLong({ x, z }: Flick): boolean {
  return x * x + z * z > LONGEST_FLICK * LONGEST_FLICK + FLICK_MARGIN
}
