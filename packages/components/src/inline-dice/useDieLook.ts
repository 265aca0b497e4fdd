import { DiceError } from '@pipkit/physics-core'
import { useEffect, useMemo, useRef, useSyncExternalStore } from 'react'
import { createCache } from '../appearance/createCache'
import { DEFAULT_FONT } from '../appearance/marks'
import { type Finish, finishOf } from '../appearance/projection/finishes'
import { type DiceMaterial, type ResolvedTheme, resolveTheme } from '../appearance/themes'
import { isFontList, isOneColor, isPlainValue } from './cssValues'
import type { DiceProps } from './DiceProps'
import { legibleFinish } from './legibleFinish'
import { isHex, type Palette, paletteOf, readHex, relativeInk } from './palette'
import { useTexture } from './useImages'

/** The props that say how a die looks, resolved. Dice that look alike share one. */
export interface DieLook extends Palette {
  /** Tells it from any other look, in the key of a cached drawing. */
  id: number
  finish: Finish
  roughness: number
  /** The URL of the theme's texture, unless that has failed to load. */
  texture?: string
  font: string
  pips: boolean
  /** Roughly how many CSS pixels wide it is, which decides how much detail it gets. */
  pixels: number
}

/** Under this many pixels, only the result is written at rest. */
const SMALL_PIXELS = 44

export const isSmall = (look: Pick<DieLook, 'pixels'>): boolean => look.pixels < SMALL_PIXELS

type LookProps = Pick<DiceProps, 'theme' | 'color' | 'ink' | 'font'> & {
  size: number | string
  pips: boolean
}

/** All that a look depends on, checked, as plain data. */
interface Recipe extends Pick<DieLook, 'roughness' | 'texture' | 'font' | 'pips' | 'pixels'> {
  material: DiceMaterial
  themeColors: { color: string; ink?: string; accent?: string }
  ownColors: { color?: string; ink?: string }
  hasRelativeColors: boolean
  /** A message for each value that was left out. */
  refusals: string[]
}

const PIXELS_PER_EM = 16
/** A length that only layout can work out, such as `30vw`, is taken to be large. */
const UNKNOWN_PIXELS = 160
/** Stands in for a theme's colour that the browser does not know. */
const GREY = '#808080'

function pixelsOf(size: number | string): number {
  const isValid =
    typeof size === 'number' ? size > 0 && size < Infinity : isPlainValue(String(size))
  if (!isValid) {
    throw new DiceError('invalid-option', `size must be above 0, or a CSS length, not ${size}.`)
  }
  if (typeof size === 'number') return size
  const [, amount, unit] = /^([\d.]+)(px|r?em)$/.exec(size) ?? []
  const pixels = Number(amount) * (unit === 'px' ? 1 : PIXELS_PER_EM)
  return pixels > 0 ? pixels : UNKNOWN_PIXELS
}

type ColorCheck = (css: string) => boolean

const isKnownToBrowser: ColorCheck = (css) => globalThis.CSS?.supports?.('color', css) ?? true
/** With no browser to ask, a colour is taken to be known. */
const isKnownToServer: ColorCheck = () => true

function recipeOf(props: LookProps, theme: ResolvedTheme, isKnown: ColorCheck): Recipe {
  const refusals: string[] = []
  function refuse(given: unknown, wanted: string): undefined {
    if (!given) return
    const shown = JSON.stringify(given)
    refusals.push(`Pipkit: ${shown} is not a CSS ${wanted}, so the default is used.`)
  }
  function checked(css: string | undefined): string | undefined {
    const isColor = typeof css === 'string' && (isHex(css) || (isOneColor(css) && isKnown(css)))
    return isColor ? css : refuse(css, 'colour')
  }

  const ownColors = { color: checked(props.color), ink: checked(props.ink) }
  const themeColors = {
    color: checked(theme.color) ?? GREY,
    ink: checked(theme.ink),
    accent: checked(theme.accent),
  }
  const font = isFontList(props.font) ? props.font : refuse(props.font, 'font list')
  const body = ownColors.color ?? themeColors.color
  return {
    material: theme.material,
    roughness: theme.roughness,
    texture: theme.texture,
    themeColors,
    ownColors,
    // A browser says yes to anything that holds a variable, so a name stands in for one.
    hasRelativeColors: isHex(body) || isKnown(relativeInk(/var\(/i.test(body) ? 'red' : body)),
    font: font || DEFAULT_FONT,
    pips: props.pips,
    pixels: pixelsOf(props.size),
    refusals,
  }
}

const MOST_LOOKS = 200
const looks = /* @__PURE__ */ createCache<{ look: DieLook; refusals: string[] }>(MOST_LOOKS)
let lastId = 0

function lookOf(recipe: Recipe): DieLook {
  const { roughness, texture, font, pips, pixels } = recipe
  const palette = paletteOf(recipe.themeColors, recipe.ownColors, recipe.hasRelativeColors)
  const color = readHex(recipe.ownColors.color ?? recipe.themeColors.color)
  const finish = legibleFinish(finishOf(recipe.material, color), {
    color,
    isSmall: isSmall(recipe),
  })
  // The ink was chosen to stand out from the die's colour, and a texture may be any colour.
  const inkOutline = palette.inkOutline ?? (texture && palette.body)
  lastId++
  return { ...palette, inkOutline, id: lastId, finish, roughness, texture, font, pips, pixels }
}

const neverChanges = (): (() => void) => () => {}

/** The look stays the same object until one of its props really changes. */
export function useDieLook(props: LookProps): DieLook {
  const given = resolveTheme(props.theme)
  const theme = { ...given, texture: useTexture(given.texture) }
  // After hydration, this renders again only if the browser disagrees with the server.
  const recipeJson = useSyncExternalStore(
    neverChanges,
    () => JSON.stringify(recipeOf(props, theme, isKnownToBrowser)),
    () => JSON.stringify(recipeOf(props, theme, isKnownToServer)),
  )
  const { look, refusals } = useMemo(() => {
    return looks(recipeJson, () => {
      const recipe: Recipe = JSON.parse(recipeJson)
      return { look: lookOf(recipe), refusals: recipe.refusals }
    })
  }, [recipeJson])
  useLog(refusals)
  return look
}

/** Logs each message once, though StrictMode and Activity run an effect again. */
function useLog(messages: string[]): void {
  const logged = useRef<string[]>([])
  useEffect(() => {
    for (const message of messages) {
      if (!logged.current.includes(message)) console.error(message)
    }
    logged.current = messages
  }, [messages])
}
