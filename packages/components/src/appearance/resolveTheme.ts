import { DiceError } from '@pipkit/physics-core'
import { type DiceMaterial, type DiceTheme, type DiceThemeName, themes } from './themes'

const ROUGHNESS: Record<DiceMaterial, number> = {
  plastic: 0.3,
  ivory: 0.22,
  acrylic: 0.08,
  marble: 0.14,
  metal: 0.34,
  gem: 0.04,
  glass: 0.06,
}

export type ResolvedTheme = DiceTheme & Required<Pick<DiceTheme, 'material' | 'roughness'>>

/** Throws unless `name` is one of the keys of `choices`. */
export function checkChoice(prop: string, name: string, choices: object): void {
  if (Object.hasOwn(choices, name)) return
  const known = Object.keys(choices).join(', ')
  throw new DiceError('invalid-option', `There is no ${prop} "${name}"; choose from ${known}.`)
}

/** Looks a theme up by name, and fills in what a custom one leaves out. */
export function resolveTheme(theme: DiceThemeName | DiceTheme = 'ivory'): ResolvedTheme {
  if (typeof theme === 'string') checkChoice('theme', theme, themes)
  const given = typeof theme === 'string' ? themes[theme] : theme
  const material = given.material ?? 'plastic'
  checkChoice('material', material, ROUGHNESS)
  const color = given.color ?? themes.ivory.color
  return { ...given, color, material, roughness: given.roughness ?? ROUGHNESS[material] }
}
