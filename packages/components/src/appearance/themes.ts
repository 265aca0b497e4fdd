import { DiceError } from '@pipkit/physics-core'

/**
 * What dice are made of: how they take the light, and how they sound. `'glass'` is opaque, as
 * obsidian is; clear glass is `'crystal'`.
 */
export type DiceMaterial =
  | 'plastic'
  | 'ivory'
  | 'acrylic'
  | 'marble'
  | 'metal'
  | 'gem'
  | 'glass'
  | 'crystal'
  | 'frosted'
  | 'glitter'
  | 'pearl'
  | 'wood'
  | 'stone'
  | 'steel'

/** A look for dice. Colours are CSS colours. */
export interface DiceTheme {
  /** Default `'plastic'`. */
  material?: DiceMaterial
  color: string
  /** For numerals and pips. Where it would be hard to read, black or white stands in. */
  ink?: string
  /** The second colour: veins, grain, crystals, flakes, a sheen, or the fire in a gem. */
  accent?: string
  /** From 0, a mirror, to 1, chalk. By default it suits the material. */
  roughness?: number
  /** The URL of an image that covers the die. Its transparent parts show the die beneath. */
  texture?: string
}

/** Six of the themes. It never grows, so a record with these keys stays complete. */
export type DiceThemeName = 'ivory' | 'casino' | 'marble' | 'metal' | 'gem' | 'obsidian'

/** The name of any built-in theme. */
export type ThemeName =
  DiceThemeName | 'glass' | 'frosted' | 'glitter' | 'pearl' | 'wood' | 'stone' | 'steel'

/** The built-in themes. Spread one to make a variation. */
export const themes: Readonly<Record<ThemeName, DiceTheme>> = {
  ivory: { material: 'ivory', color: '#f8ecd6', ink: '#231a17' },
  casino: { material: 'acrylic', color: '#cc1226', ink: '#ffffff' },
  marble: { material: 'marble', color: '#1f4fa3', ink: '#ffe2a0', accent: '#bfe0ff' },
  metal: { material: 'metal', color: '#e0b25e', ink: '#1d1408' },
  gem: { material: 'gem', color: '#7a30d6', ink: '#fff4d6', accent: '#ff8fe0' },
  obsidian: { material: 'glass', color: '#131218', ink: '#f4c469', accent: '#6a58c9' },
  glass: { material: 'crystal', color: '#d8f1f7', ink: '#10222b' },
  frosted: { material: 'frosted', color: '#86d0f5', ink: '#0a2540' },
  glitter: { material: 'glitter', color: '#7a1258', ink: '#ffffff', accent: '#ffd98a' },
  pearl: { material: 'pearl', color: '#f0dde8', ink: '#43203c', accent: '#b5ece4' },
  wood: { material: 'wood', color: '#cf9a5c', ink: '#2a160a', accent: '#7c4a21' },
  stone: { material: 'stone', color: '#55585c', ink: '#ffffff', accent: '#b9aca0' },
  steel: { material: 'steel', color: '#c3c8ce', ink: '#12161b' },
}

const ROUGHNESS: Record<DiceMaterial, number> = {
  plastic: 0.3,
  ivory: 0.22,
  acrylic: 0.08,
  marble: 0.14,
  metal: 0.34,
  gem: 0.04,
  glass: 0.06,
  crystal: 0.06,
  frosted: 0.47,
  glitter: 0.06,
  pearl: 0.18,
  wood: 0.45,
  stone: 0.7,
  steel: 0.25,
}

export type ResolvedTheme = DiceTheme & Required<Pick<DiceTheme, 'material' | 'roughness'>>

/** Throws unless `name` is one of the keys of `choices`. */
export function checkChoice(prop: string, name: string, choices: object): void {
  if (Object.hasOwn(choices, name)) return
  const known = Object.keys(choices).join(', ')
  throw new DiceError('invalid-option', `There is no ${prop} "${name}"; choose from ${known}.`)
}

/** Looks a theme up by name, and fills in what a custom one leaves out. */
export function resolveTheme(theme: ThemeName | DiceTheme = 'ivory'): ResolvedTheme {
  if (typeof theme === 'string') checkChoice('theme', theme, themes)
  const given = typeof theme === 'string' ? themes[theme] : theme
  const material = given.material ?? 'plastic'
  checkChoice('material', material, ROUGHNESS)
  const color = given.color ?? themes.ivory.color
  const roughness = given.roughness ?? ROUGHNESS[material]
  // An empty URL would ask for the page itself.
  return { ...given, color, material, roughness, texture: given.texture || undefined }
}
