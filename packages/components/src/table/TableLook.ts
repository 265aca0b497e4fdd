import type { Die } from '@pipkit/physics-core'
import { type Rgb, readableInk } from '../appearance/color'
import { canShowPips, DEFAULT_FONT } from '../appearance/marks'
import { mix } from '../appearance/space'
import type { DiceMaterial, DiceTheme, DiceThemeName } from '../appearance/themes'
import { checkChoice, resolveTheme } from '../appearance/themes'
import type { Piece } from './model/Scene'
import { readColor } from './readColor'

export type DiceColor =
  | string
  | readonly string[]
  | Readonly<Record<string, string>>
  | ((die: Die, index: number) => string | undefined)

export interface LookProps {
  /** A built-in theme by name, or your own as a plain object. Default `'ivory'`. */
  theme?: DiceThemeName | DiceTheme
  /**
   * The dice's CSS colour, in place of the theme's. A list goes round the dice in turn, an object
   * is looked up by label (`2d6[fire]`) and then by kind (`d20`), and a function decides per die.
   */
  color?: DiceColor
  /** The CSS colour of numerals and pips. By default, one that is readable on each die. */
  ink?: string
  /** A CSS font family for numerals. A web font is drawn as soon as the page has loaded it. */
  font?: string
  /** Pips on the d6, or numerals. Default `true`. */
  pips?: boolean
  /** Pictures for custom faces: a face's text, and the URL of the image that stands for it. */
  images?: Readonly<Record<string, string>>
  /** A felt or wooden tray, or only the shadows, to lay over a page. Default `'felt'`. */
  surface?: 'felt' | 'wood' | 'transparent'
  /** The CSS colour of the tray's floor. */
  surfaceColor?: string
  /** The CSS colour of the tray's rim. */
  rimColor?: string
  /** A glow under each die that shows its highest (gold) or lowest (red) value. */
  highlight?: boolean
}

/** What is written on one face. */
export interface Label {
  /** Equal for labels that look the same. */
  key: string
  text: string
  pips: boolean
  /** A bar under a 6 or a 9 says which way up it is. */
  underlined: boolean
  image?: string
}

export interface Dress {
  color: Rgb
  accent: Rgb
  ink: Rgb
  labels: Label[]
  glow?: Rgb
}

/** The look props, resolved for renderers. */
export interface TableLook {
  material: DiceMaterial
  roughness: number
  font: string
  surface: NonNullable<LookProps['surface']>
  surfaceColor: Rgb
  rimColor: Rgb
  dress(piece: Piece): Dress
}

const SURFACES = {
  felt: { floor: '#14604c', rim: '#5e3c27' },
  wood: { floor: '#bd9468', rim: '#4a3021' },
  transparent: { floor: '#808080', rim: '#4b2b1b' },
}
const HIGHEST: Rgb = [1, 0.8, 0.25]
const LOWEST: Rgb = [1, 0.2, 0.15]

const own = (record: Readonly<Record<string, string>> | undefined, key = ''): string | undefined =>
  record && Object.hasOwn(record, key) ? record[key] : undefined

function colorOf(color: DiceColor | undefined, { die, index }: Piece): string | undefined {
  if (typeof color === 'function') return color(die, index)
  if (typeof color !== 'object' || color === null) return color
  if (Array.isArray(color)) return color[index % color.length]
  const byName = color as Record<string, string>
  return own(byName, die.label) ?? own(byName, `d${die.sides}`)
}

function glowOf({ sides, value, face, kept }: Die): Rgb | undefined {
  if (!kept || face !== undefined || sides === 1) return undefined
  const [lowest, highest] = sides === 'F' ? [-1, 1] : [sides === 66 ? 11 : 1, sides]
  return value === highest ? HIGHEST : value === lowest ? LOWEST : undefined
}

/** `element` is where CSS variables and `currentColor` are looked up. Needs a browser. */
export function resolveLook(props: LookProps, element: Element): TableLook {
  const { surface = 'felt', pips = true, images } = props
  const theme = resolveTheme(props.theme)
  checkChoice('surface', surface, SURFACES)
  const known = new Map<string, Rgb | undefined>()
  const read = (css?: string): Rgb | undefined => {
    if (css && !known.has(css)) known.set(css, readColor(css, element))
    return css ? known.get(css) : undefined
  }
  const isClear = theme.material === 'gem' || theme.material === 'acrylic'
  const grey: Rgb = [0.5, 0.5, 0.5]

  function dress(piece: Piece): Dress {
    const { die } = piece
    const ownColor = read(colorOf(props.color, piece))
    const color = ownColor ?? read(theme.color) ?? grey
    // Light that has passed through a clear die is darker than the colour that it was given.
    const seen = isClear ? mix<Rgb>(color, [0, 0, 0], 0.2) : color
    const hasPips = pips && canShowPips(piece.shape, die)
    const labels = piece.labels.map((text): Label => {
      const image = die.face === undefined ? undefined : own(images, text)
      const label = { text, pips: hasPips, underlined: /^[69]$/.test(text), image }
      return { ...label, key: JSON.stringify(label) }
    })
    return {
      color,
      // A theme's accent belongs with its own colour; any other gets a paler shade of itself.
      accent:
        (ownColor ? undefined : read(theme.accent)) ??
        (color.map((part) => 0.45 + 0.55 * part) as Rgb),
      ink: read(props.ink) ?? readableInk(seen, read(theme.ink)),
      labels,
      glow: props.highlight ? glowOf(die) : undefined,
    }
  }

  const dressed = new WeakMap<Piece, Dress>()
  return {
    material: theme.material,
    roughness: theme.roughness,
    font: props.font || DEFAULT_FONT,
    surface,
    surfaceColor: read(props.surfaceColor) ?? read(SURFACES[surface].floor) ?? grey,
    rimColor: read(props.rimColor) ?? read(SURFACES[surface].rim) ?? grey,
    dress(piece) {
      const outfit = dressed.get(piece) ?? dress(piece)
      dressed.set(piece, outfit)
      return outfit
    },
  }
}
