import { checkNumber } from '../../runtime/checkNumber'
import { unitOf } from '../live/unitOf'

/** A part of a value that can move: 12 of `px`, or 1 of `tomato`. */
export interface Slot {
  amount: number
  unit: string
  isColour: boolean
}

export interface ParsedStyle {
  /** The text before, between and after the slots. Only values with the same text can blend. */
  text: string[]
  slots: Slot[]
}

const COLOUR_PROPERTY = /color$|^(fill|stroke)$/i
const NOT_A_COLOUR = /^(none|auto|inherit|initial|unset|revert.*|url\(.*)?$/
const PAINTED_PROPERTY = /^(background|--)/
const BRACKETS = String.raw`\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)`
const COLOUR = String.raw`#[\da-f]{3,8}\b|\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color|color-mix|light-dark)${BRACKETS}|\b(?:transparent|currentcolor)\b`
const NUMBER = String.raw`([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)([a-z]*|%)`
/** Addresses, strings and words come first, to keep their digits (`translate3d`) out of slots. */
const TOKEN = new RegExp(
  String.raw`(${COLOUR})|url${BRACKETS}|"[^"]*"|'[^']*'|-*[a-z_][\w-]*|${NUMBER}(?![%a-z])`,
  'gi',
)

const colour = (unit: string): Slot => ({ amount: 1, unit, isColour: true })

/** Only the browser knows whether a lone word in `background` or a variable is a colour. */
const isPaint = (property: string, value: string): boolean =>
  COLOUR_PROPERTY.test(property)
    ? !NOT_A_COLOUR.test(value)
    : PAINTED_PROPERTY.test(property) &&
      /^[a-z]+$/i.test(value) &&
      !NOT_A_COLOUR.test(value) &&
      (globalThis.CSS?.supports?.('color', value) ?? false)

/** Finds the numbers and colours in a CSS value. */
export function parseStyle(property: string, value: unknown): ParsedStyle {
  const bareUnit = property === 'rotate' ? 'rad' : unitOf(property)
  if (typeof value !== 'string') {
    const amount = checkNumber(property, value as number)
    return { text: ['', ''], slots: [{ amount, unit: bareUnit, isColour: false }] }
  }
  if (isPaint(property, value)) return { text: ['', ''], slots: [colour(value)] }

  const parsed: ParsedStyle = { text: [], slots: [] }
  let position = 0
  for (const match of value.matchAll(TOKEN)) {
    const [token, paint, digits, unit] = match
    if (!paint && !digits) continue
    parsed.text.push(value.slice(position, match.index))
    parsed.slots.push(paint ? colour(paint) : { amount: Number(digits), unit, isColour: false })
    position = match.index + token.length
  }
  parsed.text.push(value.slice(position))
  return parsed
}
