import { median } from '../measure'

/** The pages of the tables that are compared. Pipkit's comes first. */
export const TABLES = {
  Pipkit: 'table/pipkit.tsx',
  'dice-box': 'table/diceBox.ts',
  'dice-box-threejs': 'table/diceBoxThree.ts',
}
export const ROUNDS = 5

/** The median of a table's figures, and how many times Pipkit's that is. */
export function besidePipkit(own: number[], pipkit: number[], digits = 0): string {
  return `${median(own).toFixed(digits)} (${(median(own) / median(pipkit)).toFixed(2)} ×)`
}
