'use client'

export { DiceScene, type DiceSceneProps } from './react/DiceScene'
export * from './shared'
