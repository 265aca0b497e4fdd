export { type DiceMaterial, type DiceTheme, type DiceThemeName, themes } from './themes'
