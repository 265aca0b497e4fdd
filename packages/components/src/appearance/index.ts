export { type DiceTheme, type DiceThemeName, themes } from './themes'
