import type { DiceActions, DiceController, UseDiceOptions } from '@pipkit/hooks'
import type { Impact, NotationInput, Roll, SimulateOptions } from '@pipkit/physics-core'
import type { Ref } from 'react'
import type { TableEffect } from '../model/effect'
import type { TableLookProps } from '../model/look'
import type { TableFrame } from '../model/Playback'
import type { TableQuality } from '../model/quality'

/** What the `ref` of a table holds: the operations of `useDice`. */
export type DiceTableHandle = DiceActions & Pick<DiceController, 'reveal'>

/** The props that `DiceTable` and `DiceScene` share. */
export interface TableProps
  extends TableLookProps,
    SimulateOptions,
    Pick<
      UseDiceOptions,
      | 'seed'
      | 'faces'
      | 'inclusive'
      | 'variables'
      | 'dialect'
      | 'strict'
      | 'concurrent'
      | 'held'
      | 'onHeldChange'
    > {
  /** Receives the operations of `useDice`: `roll`, `play`, `reroll`, `clear` and the rest. */
  ref?: Ref<DiceTableHandle>
  /** What is rolled by default, such as `4d6kh3+1`, or named parts. Default `'2d6'`. */
  notation?: NotationInput
  /** Draws the dice of a `useDice`, whose notation, seed, faces and `held` then apply in place of these. */
  dice?: DiceController
  /** The solids to use besides the usual six. Default `'all'`; `[]` keeps to the six. */
  solids?: SimulateOptions['solids']
  /** Shows the notation's dice, highest face up, until the first roll. Default `true`. */
  preview?: boolean
  /** Held dice leave the tray for a row along its near side. Not with `concurrent`. */
  aside?: boolean
  /** Freezes the dice in mid-roll. The result waits. */
  paused?: boolean
  /** How richly WebGL draws. `'auto'`, the default, goes by the dice's size and the device's speed. */
  quality?: TableQuality
  /** Extras, such as `[dust(), sound()]`. They never alter a roll. Falsy entries are skipped. */
  effects?: readonly (TableEffect | false | null | undefined)[]
  /** Called with each roll when its dice rest. `actionOf(roll)` says what gave it. */
  onResult?: (roll: Roll) => void
  /** Called as a die strikes the floor, a wall or another die. */
  onImpact?: (impact: Impact) => void
  /** Called on each frame of a roll with the live poses. Write to refs here, not to state. */
  onFrame?: (frame: TableFrame) => void
  /** Called when a roll is refused. The table keeps its last roll. */
  onError?: (error: Error) => void
}

// A record, so that the compiler notices a prop that is missing here.
const TABLE_PROPS: Record<keyof TableProps, true> = {
  ref: true,
  notation: true,
  dice: true,
  seed: true,
  faces: true,
  inclusive: true,
  variables: true,
  dialect: true,
  strict: true,
  concurrent: true,
  held: true,
  onHeldChange: true,
  aside: true,
  tray: true,
  obstacles: true,
  physics: true,
  from: true,
  solids: true,
  preview: true,
  paused: true,
  quality: true,
  effects: true,
  onResult: true,
  onImpact: true,
  onFrame: true,
  onError: true,
  theme: true,
  color: true,
  ink: true,
  font: true,
  pips: true,
  images: true,
  surface: true,
  surfaceColor: true,
  rimColor: true,
  highlight: true,
}

/** The props that are left for the element or group that holds the table. */
export function omitTableProps<Props extends TableProps>(
  props: Props,
): Omit<Props, keyof TableProps> {
  return Object.fromEntries(
    Object.entries(props).filter(([name]) => !Object.hasOwn(TABLE_PROPS, name)),
  ) as Omit<Props, keyof TableProps>
}
