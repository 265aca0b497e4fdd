'use client'

export { cup } from './effects/cup'
export { dust } from './effects/dust'
export { marks } from './effects/marks'
export { sound } from './effects/sound'
export { trails } from './effects/trails'
export { DiceScene, type DiceSceneProps } from './react/DiceScene'
export type { DiceTableHandle } from './useTable'
