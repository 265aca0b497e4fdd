import type { Die, DieBody, Roll } from '@pipkit/physics-core'
import { type Rgb, readableInk } from '../../appearance/color'
import { type Emblem, emblemOf } from '../../appearance/emblems'
import { imageOf } from '../../appearance/images'
import { canShowPips, DEFAULT_FONT } from '../../appearance/marks'
import {
  checkChoice,
  type DiceMaterial,
  type DiceTheme,
  resolveTheme,
  type ThemeName,
} from '../../appearance/themes'
import { kindOf } from '../../appearance/words'
import { accentOf, behindInk } from './shades'

/** One CSS colour for all the dice, or a list, an object or a function that gives each its own. */
export type DiceColor =
  | string
  | readonly string[]
  | Readonly<Record<string, string>>
  | ((die: Die, index: number, roll: Roll) => string | undefined)

/** One theme for all the dice, or a function that gives each its own. */
export type TableTheme =
  | ThemeName
  | DiceTheme
  | ((die: Die, index: number, roll: Roll) => ThemeName | DiceTheme | undefined)

/** What the dice land on. */
export type TableSurface = 'felt' | 'wood' | 'transparent'

/** The props that say how a table and its dice look. */
export interface TableLookProps {
  /** A built-in theme by name, your own as a plain object, or a function. Default `'ivory'`. */
  theme?: TableTheme
  /**
   * The dice's CSS colour, in place of the theme's. A list goes round the dice in turn, an object
   * is looked up by label (`2d6[fire]`) and then by kind (`d20`, `coin`), and a function decides per die.
   */
  color?: DiceColor
  /** The CSS colour of numerals and pips. By default, one that is readable on each die. */
  ink?: string
  /** A CSS font family for numerals. A web font is drawn as soon as the page has loaded it. */
  font?: string
  /** Pips on the d6, or numerals. Default `true`. */
  pips?: boolean
  /** Pictures for custom faces and coins: a face's text, and the URL of the image that stands for it. */
  images?: Readonly<Record<string, string>>
  /** A felt or wooden tray, or only the shadows, to lay over a page. Default `'felt'`. */
  surface?: TableSurface
  /** The CSS colour of the tray's floor. */
  surfaceColor?: string
  /** The CSS colour of the tray's rim. */
  rimColor?: string
  /**
   * A glow under each die that shows its highest (gold) or lowest (red) value. A function decides
   * per die: `true` for that rule, or a CSS colour for a glow whatever its value.
   */
  highlight?: boolean | ((die: Die, index: number, roll: Roll) => boolean | string | undefined)
}

/** What is written on one face. */
export interface Label {
  /** Equal for labels that look the same. */
  key: string
  text: string
  font: string
  pips: boolean
  /** A bar under a 6 or a 9 says which way up it is. */
  underlined: boolean
  emblem?: Emblem
  image?: string
}

export interface PieceLook {
  material: DiceMaterial
  roughness: number
  color: Rgb
  accent: Rgb
  ink: Rgb
  /** The URL of an image that covers it. */
  texture?: string
  /** A whole number that says where its grain or veins are cut from, so that no two dice match. */
  pattern: number
  labels: Label[]
  glow?: Rgb
}

export interface ArenaLook {
  surface: TableSurface
  floorColor: Rgb
  rimColor: Rgb
}

/** How the dice of a throw look. It gives the same object each time for the same body. */
export type ThrowLook = (body: DieBody, roll: Roll) => PieceLook

/** The look props, checked. No colour is read until a frame is made, as only a browser can. */
export interface TableLook {
  /** Where a function gives the themes, the default's. */
  material: DiceMaterial
  texture?: string
  surface: TableSurface
  arena(): ArenaLook
  dice: ThrowLook
  readColor: ColorReader
}

/** Turns a CSS colour into numbers, or gives nothing if it cannot. */
export type ColorReader = (css: string) => Rgb | undefined

const SURFACES: Record<TableSurface, { floor: string; rim: string }> = {
  felt: { floor: '#14604c', rim: '#5e3c27' },
  wood: { floor: '#bd9468', rim: '#4a3021' },
  transparent: { floor: '#808080', rim: '#4b2b1b' },
}
const HIGHEST_GLOW: Rgb = [1, 0.8, 0.25]
const LOWEST_GLOW: Rgb = [1, 0.2, 0.15]
const GREY: Rgb = [0.5, 0.5, 0.5]

/** Ignores inherited keys: a label may well be called "constructor". */
function lookUp(record: Readonly<Record<string, string>> = {}, key = ''): string | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined
}

function colorOf(color: DiceColor | undefined, roll: Roll, index: number): string | undefined {
  const die = roll.dice[index]
  if (typeof color === 'function') return color(die, index, roll)
  if (typeof color !== 'object' || color === null) return color
  if (Array.isArray(color)) return color[index % color.length]
  const byName = color as Record<string, string>
  return lookUp(byName, die.label) ?? lookUp(byName, kindOf(die))
}

/** The lowest and highest values that a numbered die can show. */
export function rangeOf({ sides, coin }: Die): { lowest: number; highest: number } {
  if (coin) return { lowest: 0, highest: 1 }
  if (sides === 'F') return { lowest: -1, highest: 1 }
  return { lowest: sides === 66 ? 11 : 1, highest: sides }
}

function glowOf(die: Die): Rgb | undefined {
  const { value, face, kept, coin } = die
  const { lowest, highest } = rangeOf(die)
  // Neither side of a coin is the better one.
  if (!kept || coin || face !== undefined || lowest === highest) return undefined
  if (value === highest) return HIGHEST_GLOW
  return value === lowest ? LOWEST_GLOW : undefined
}

function labelsOf(body: DieBody, die: Die, props: TableLookProps): Label[] {
  const { pips = true } = props
  return body.labels.map((text) => {
    const label = {
      text,
      font: props.font || DEFAULT_FONT,
      pips: pips && text !== '' && canShowPips(body.shape, die),
      underlined: text === '6' || text === '9',
      emblem: emblemOf(body.shape, text),
      image: imageOf(props.images, die, text),
    }
    return { ...label, key: JSON.stringify(label) }
  })
}

/** Later dice lie between the first in a roll, and must not change their grain when it is revealed. */
function patternOf({ dice }: Roll, index: number): number {
  const firstBefore = dice.slice(0, index).filter(({ wave }) => wave === 0).length
  return dice[index].wave === 0 ? firstBefore : dice.length + index
}

/** Checks the look props and fills in their defaults. Each colour is read once. */
export function resolveLook(props: TableLookProps, readColor: ColorReader): TableLook {
  const { surface = 'felt' } = props
  const chooseTheme = typeof props.theme === 'function' ? props.theme : undefined
  const usualTheme = resolveTheme(typeof props.theme === 'function' ? undefined : props.theme)
  checkChoice('surface', surface, SURFACES)

  const colors = new Map<string, Rgb | undefined>()
  function read(css: string | undefined): Rgb | undefined {
    if (!css) return undefined
    if (!colors.has(css)) colors.set(css, readColor(css))
    return colors.get(css)
  }

  const floorColor = (): Rgb => read(props.surfaceColor) ?? read(SURFACES[surface].floor) ?? GREY

  function highlightOf(roll: Roll, index: number): Rgb | undefined {
    const { highlight } = props
    const die = roll.dice[index]
    const choice = typeof highlight === 'function' ? highlight(die, index, roll) : highlight
    if (typeof choice === 'string') return read(choice)
    return choice ? glowOf(die) : undefined
  }

  function lookOf(body: DieBody, roll: Roll): PieceLook {
    const die = roll.dice[body.die]
    const theme = chooseTheme ? resolveTheme(chooseTheme(die, body.die, roll)) : usualTheme
    const { material, roughness, texture } = theme
    const ownColor = read(colorOf(props.color, roll, body.die))
    const color = ownColor ?? read(theme.color) ?? GREY
    const makeup = { material, color, texture }
    const floor = surface === 'transparent' ? undefined : floorColor()
    // A theme's accent belongs with the theme's colour; any other gets a shade of itself.
    const themeAccent = ownColor ? undefined : read(theme.accent)
    return {
      material,
      roughness,
      color,
      accent: themeAccent ?? accentOf(makeup),
      ink: read(props.ink) ?? readableInk(behindInk(makeup, floor), read(theme.ink)),
      texture,
      pattern: patternOf(roll, body.die),
      labels: labelsOf(body, die, props),
      glow: roll.concealed ? undefined : highlightOf(roll, body.die),
    }
  }

  const looks = new WeakMap<DieBody, PieceLook>()
  return {
    material: usualTheme.material,
    texture: usualTheme.texture,
    surface,
    readColor: read,
    arena: () => ({
      surface,
      floorColor: floorColor(),
      rimColor: read(props.rimColor) ?? read(SURFACES[surface].rim) ?? GREY,
    }),
    dice(body, roll) {
      const look = looks.get(body) ?? lookOf(body, roll)
      looks.set(body, look)
      return look
    },
  }
}
