/** What dice are made of: how they take the light, and how they sound. */
export type DiceMaterial = 'plastic' | 'ivory' | 'acrylic' | 'marble' | 'metal' | 'gem' | 'glass'

/** A look for dice. Colours are CSS colours. */
export interface DiceTheme {
  /** Default `'plastic'`. */
  material?: DiceMaterial
  color: string
  /** For numerals and pips. Where it would be hard to read, black or white stands in. */
  ink?: string
  /** The veins of marble, the sheen of glass, the fire in a gem. */
  accent?: string
  /** From 0, a mirror, to 1, chalk. By default it suits the material. */
  roughness?: number
}

export type DiceThemeName = 'ivory' | 'casino' | 'marble' | 'metal' | 'gem' | 'obsidian'

/** The built-in themes. Spread one to make a variation. */
export const themes: Readonly<Record<DiceThemeName, DiceTheme>> = {
  ivory: { material: 'ivory', color: '#f8ecd6', ink: '#231a17' },
  casino: { material: 'acrylic', color: '#cc1226', ink: '#ffffff' },
  marble: { material: 'marble', color: '#1f4fa3', ink: '#ffe2a0', accent: '#bfe0ff' },
  metal: { material: 'metal', color: '#e0b25e', ink: '#1d1408' },
  gem: { material: 'gem', color: '#7a30d6', ink: '#fff4d6', accent: '#ff8fe0' },
  obsidian: { material: 'glass', color: '#131218', ink: '#f4c469', accent: '#6a58c9' },
}
