import type { DiceController } from '@pipkit/hooks'
import type { Roll } from '@pipkit/physics-core'
import type { HTMLAttributes, Ref } from 'react'
import type { DiceTheme, ThemeName } from '../appearance/themes'

export interface DiceProps extends Omit<HTMLAttributes<HTMLElement>, 'children' | 'color'> {
  /** The `<span>`, or the `<button>` of a die that can be pressed. */
  ref?: Ref<HTMLElement>
  /** Any number of sides, or `'F'` for a Fate die. 100 and 66 are drawn as pairs. Default 6. */
  sides?: number | 'F'
  /** Makes it a coin, in place of `sides`. Its value is 1 for heads and 0 for tails. */
  coin?: boolean
  /** What it shows; by default its highest face. When this changes, it rolls to the new value. */
  value?: number
  /** Change it to roll again to the same `value`. */
  rollKey?: string | number
  /** Rolls to its value when it first appears, as a new message in a chat might. */
  rollOnMount?: boolean
  /** Shows one die of a finished roll, in place of `sides` and `value`. */
  roll?: Roll | null
  /** Follows one die of a `useDice`, whose rolls then settle when it lands. */
  dice?: DiceController
  /** Which die of `roll` or `dice`, counted from 0. Default 0. */
  index?: number
  /** Makes it a button that rolls a fair value, or rolls `dice`. */
  rollable?: boolean
  /** Makes it a button, and is called in place of rolling: to ask a server, say. */
  onThrow?: () => void
  /** Called with the value each time it lands. */
  onResult?: (value: number) => void
  /** Turns in the air, kicked every 1.5 s and by a press. Switched off, it lands on its value. */
  float?: boolean
  /** While it floats, called with what is written on the face that has come to the top. */
  onFaceChange?: (text: string) => void
  /** Freezes it in the air. A result waits. */
  paused?: boolean
  /** A shaded solid in perspective, or a flat shape that hops. Default `'solid'`. */
  variant?: 'solid' | 'flat'
  /** Its width and height: pixels, or a CSS length. Default `'1.6em'`, which suits running text. */
  size?: number | string
  /** A built-in theme by name, or your own as a plain object. Default `'ivory'`. */
  theme?: ThemeName | DiceTheme
  /** Its CSS colour, in place of the theme's. */
  color?: string
  /** The CSS colour of numerals and pips. By default, one that is readable. */
  ink?: string
  /** A CSS font family for numerals. */
  font?: string
  /** Pips on a d6, or numerals. Default `true`. */
  pips?: boolean
  /** Pictures for custom faces and coins: a face's text, and the URL of the image that stands for it. */
  images?: Readonly<Record<string, string>>
}
