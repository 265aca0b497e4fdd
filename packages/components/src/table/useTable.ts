import {
  type DiceActions,
  type DiceController,
  type DiceView,
  type UseDiceOptions,
  useClock,
  useDice,
  useReducedMotion,
} from '@pipkit/hooks'
import type { Impact, Roll, SimulateOptions } from '@pipkit/physics-core'
import {
  type Ref,
  useImperativeHandle,
  useInsertionEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react'
import { resolveTheme } from '../appearance/themes'
import { Player, type PlayerSettings, type TableFrame } from './model/Player'
import type { TableEffect } from './model/Scene'
import { previewRoll } from './previewRoll'
import type { LookProps } from './TableLook'

/** What the `ref` of a table holds: the operations of `useDice`. */
export type DiceTableHandle = DiceActions

/** The props that `DiceTable` and `DiceScene` share. */
export interface TableProps
  extends LookProps,
    SimulateOptions,
    Pick<UseDiceOptions, 'seed' | 'faces' | 'inclusive'> {
  /** Receives the operations of `useDice`: `roll`, `play`, `reroll`, `clear` and the rest. */
  ref?: Ref<DiceTableHandle>
  /** What is rolled by default, such as `4d6kh3+1`. Default `'2d6'`. */
  notation?: string
  /** Draws the dice of a `useDice`, whose notation, seed and faces then apply in place of these. */
  dice?: DiceController
  /** Shows the notation's dice, highest face up, until the first roll. Default `true`. */
  preview?: boolean
  /** Freezes the dice in mid-roll. The result waits. */
  paused?: boolean
  /** Extras, such as `[dust(), sound()]`. They never alter a roll. Falsy entries are skipped. */
  effects?: readonly (TableEffect | false | null | undefined)[]
  /** Called with each roll when its dice rest. */
  onResult?: (roll: Roll) => void
  /** Called as a die strikes the floor, a wall or another die. */
  onImpact?: (impact: Impact) => void
  /** Called on each frame of a roll with the live poses. Write to refs here, not to state. */
  onFrame?: (frame: TableFrame) => void
  /** Called when a roll is refused. The table keeps its last roll. */
  onError?: (error: Error) => void
}

/** Connects a table's props to a set of dice, its own or the caller's, and plays their rolls. */
export function useTable(
  props: TableProps,
  showsErrors = false,
): { dice: DiceController; player: Player } {
  const { seed, faces, inclusive, tray, physics, from, effects = [], preview = true } = props
  const ownDice = useDice(props.notation, { seed, faces, inclusive, historyLimit: 1 })
  const dice = props.dice ?? ownDice
  const { material } = resolveTheme(props.theme)
  const settings: PlayerSettings = {
    clock: useClock(),
    reducedMotion: useReducedMotion(),
    paused: props.paused ?? false,
    simulation: { tray, physics, from },
    startEffects: (trajectory, isFromHand) =>
      effects.flatMap((effect) =>
        effect
          ? effect.start(trajectory, { material, surface: props.surface ?? 'felt', isFromHand })
          : [],
      ),
    onImpact: props.onImpact,
    onFrame: props.onFrame,
  }
  const [player] = useState(() => new Player(settings))
  const latest = useRef({ props, dice, preview, showsErrors })
  useInsertionEffect(() => {
    latest.current = { props, dice, preview, showsErrors }
    player.configure(settings)
  })

  const hasRolled = useRef(false)
  const [show] = useState(() => (roll: Roll | null): void => {
    const { dice, preview } = latest.current
    hasRolled.current ||= roll !== null
    player.show(
      roll ?? (preview && !hasRolled.current ? previewRoll(dice.notation, dice.faces) : null),
    )
  })

  const [view] = useState<DiceView>(() => ({
    show,
    animate: (roll, done, queued) => player.animate(roll, done, queued),
    onResult(roll) {
      hasRolled.current = true
      latest.current.props.onResult?.(roll)
    },
    // Absent when nobody would hear of the error, so that the promise's rejection is not hushed.
    get onError() {
      return latest.current.props.onError
    },
    get showsErrors() {
      return latest.current.showsErrors
    },
  }))

  const { connect } = dice
  useLayoutEffect(() => {
    const disconnect = connect(view)
    return () => {
      disconnect()
      player.stop()
    }
  }, [connect, player, view])

  // Dice at rest follow these at once; a roll in the air finishes as it began.
  const throwing = JSON.stringify([tray, physics, from])
  const previewing = JSON.stringify([dice.notation, dice.faces, preview])
  const applied = useRef({ throwing, previewing })
  useLayoutEffect(() => {
    const before = applied.current
    applied.current = { throwing, previewing }
    const isEmpty = latest.current.dice.current === null
    if (throwing === before.throwing && (previewing === before.previewing || !isEmpty)) return
    player.reconsider(() => show(latest.current.dice.current))
  }, [throwing, previewing, player, show])

  // biome-ignore lint/correctness/useExhaustiveDependencies: the operations change only with `connect`
  useImperativeHandle(props.ref, () => {
    const { roll, play, reroll, add, remove, hold, release, toggle, clear, reset } = dice
    return { roll, play, reroll, add, remove, hold, release, toggle, clear, reset }
  }, [connect])

  return { dice, player }
}
