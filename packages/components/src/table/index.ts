'use client'

export type { TableView } from './model/view'
export { DiceOverlay, type DiceOverlayProps } from './overlay/DiceOverlay'
export type { AvoidTarget } from './overlay/watchPage'
export type { RollButtonProps } from './react/Controls'
export { DiceTable, type DiceTableProps } from './react/DiceTable'
export type { TableRendererName } from './render/Renderer'
export * from './shared'
