// What both `pipkit/table` and `pipkit/fiber` export.

export { cup } from './effects/cup'
export { type FlourishOptions, flourish } from './effects/flourish'
export { dust, marks } from './effects/landings'
export { type SoundOptions, sound } from './effects/sound'
export { trails } from './effects/trails'
export type { TableEffect } from './model/effect'
export type { DiceColor, TableLookProps, TableSurface, TableTheme } from './model/look'
export type { TableFrame } from './model/Playback'
export type { TableQuality } from './model/quality'
export type { HoldingProps } from './react/holding'
export type { DiceTableHandle, TableProps } from './react/TableProps'
export type { TableText } from './react/TableText'
