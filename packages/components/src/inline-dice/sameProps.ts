import type { DiceProps } from './DiceProps'

type Fields = Readonly<Record<string, unknown>>

/** People write these props in place, which makes a new object in every render. */
const WRITTEN_IN_PLACE = /* @__PURE__ */ new Set(['theme', 'style', 'images'])

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null

function haveSameFields(
  before: unknown,
  after: unknown,
  isAlike?: (name: string, before: unknown, after: unknown) => boolean,
): boolean {
  if (!isObject(before) || !isObject(after)) return false
  for (const name in before) {
    if (!(name in after)) return false
  }
  for (const name in after) {
    if (before[name] !== after[name] && !isAlike?.(name, before[name], after[name])) return false
  }
  return true
}

const isRewritten = (name: string, before: unknown, after: unknown): boolean =>
  WRITTEN_IN_PLACE.has(name) && haveSameFields(before, after)

/** Whether a die can skip a render, as all but one do when a log gains a line. */
export function sameProps(before: DiceProps, after: DiceProps): boolean {
  // A controller may change within.
  return !after.dice && haveSameFields(before, after, isRewritten)
}
