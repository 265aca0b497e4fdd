export {
  type DiceMaterial,
  type DiceTheme,
  type DiceThemeName,
  type ThemeName,
  themes,
} from './themes'
