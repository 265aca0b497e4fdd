import {
  type DiceController,
  type DiceView,
  useClock,
  useDice,
  useReducedMotion,
} from '@pipkit/hooks'
import { useClientLayoutEffect } from '@pipkit/hooks/internal'
import type { Roll } from '@pipkit/physics-core'
import { useImperativeHandle, useInsertionEffect, useMemo, useRef, useState } from 'react'
import { startEffect } from '../model/effect'
import { resolveLook, type TableLook, type TableLookProps } from '../model/look'
import { previewRoll } from '../model/previewRoll'
import { type DriverSettings, TableDriver } from '../model/TableDriver'
import { readColor } from './readColor'
import type { TableProps } from './TableProps'

/** What the component that holds a table says about itself. */
interface TableHost {
  /** The element in which CSS variables and `currentColor` are looked up. Keep it stable. */
  getColorScope(): Element | null
  /** It displays the reason why a roll was refused. */
  showsErrors?: boolean
}

/** Connects a table's props to a set of dice, its own or the caller's, and plays their rolls. */
export function useTable(
  props: TableProps,
  { getColorScope, showsErrors = false }: TableHost,
): { dice: DiceController; driver: TableDriver } {
  const { seed, faces, inclusive } = props
  const ownDice = useDice(props.notation, { seed, faces, inclusive, historyLimit: 1 })
  const dice = props.dice ?? ownDice
  // The dice of a preview all show their highest face, but have earned nothing.
  const highlight = dice.result !== null && Boolean(props.highlight)
  const look = useLook({ ...props, highlight }, getColorScope)
  const driver = useDriver(props, look)
  useConnection(driver, { props, dice, showsErrors })

  // biome-ignore lint/correctness/useExhaustiveDependencies: the operations change only with `connect`
  useImperativeHandle(props.ref, () => {
    const { roll, play, reroll, add, remove, hold, release, toggle, clear, reset } = dice
    return { roll, play, reroll, add, remove, hold, release, toggle, clear, reset }
  }, [dice.connect])

  return { dice, driver }
}

/** The look stays the same object until a prop really changes, even if that is written inline. */
function useLook(props: TableLookProps, getColorScope: TableHost['getColorScope']): TableLook {
  const { theme, color, ink, font, pips, images, highlight, surface, surfaceColor, rimColor } =
    props
  const diceJson = JSON.stringify({ theme, color, ink, font, pips, images, highlight })
  const arenaJson = JSON.stringify({ surface, surfaceColor, rimColor })
  const colorFunction = typeof color === 'function' ? color : undefined
  return useMemo(
    () =>
      resolveLook(
        { color: colorFunction, ...JSON.parse(diceJson), ...JSON.parse(arenaJson) },
        (css) => readColor(css, getColorScope() ?? document.body),
      ),
    [diceJson, arenaJson, colorFunction, getColorScope],
  )
}

/** One driver for the life of the component, kept up to date with the props. */
function useDriver(props: TableProps, look: TableLook): TableDriver {
  const { tray, physics, from, effects = [], paused = false, onImpact, onFrame } = props
  const { material, surface } = look
  const settings: DriverSettings = {
    clock: useClock(),
    reducedMotion: useReducedMotion(),
    paused,
    simulation: { tray, physics, from },
    startEffects: (trajectory, isFromHand) =>
      effects.flatMap((effect) =>
        effect ? startEffect(effect, trajectory, { material, surface, isFromHand }) : [],
      ),
    onImpact,
    onFrame,
  }
  const [driver] = useState(() => new TableDriver(settings, look))
  // Ahead of every layout effect, since one of those may roll.
  useInsertionEffect(() => driver.configure(settings))
  useClientLayoutEffect(() => driver.restyle(look), [driver, look])
  return driver
}

interface Connection {
  props: TableProps
  dice: DiceController
  showsErrors: boolean
}

/** The view by which a set of dice reaches the driver. It shows a preview until the first roll. */
function createView(driver: TableDriver, latest: { readonly current: Connection }): DiceView {
  let hasRolled = false
  function preview(): Roll | null {
    const { dice, props } = latest.current
    const { preview: isWanted = true } = props
    return isWanted && !hasRolled ? previewRoll(dice.notation, dice.faces) : null
  }
  return {
    animate: (roll, done, queued) => driver.play({ roll, done, queued }),
    show(roll) {
      if (roll) hasRolled = true
      driver.show(roll ?? preview())
    },
    onResult(roll) {
      hasRolled = true
      latest.current.props.onResult?.(roll)
    },
    // Absent when nobody would hear of the error, so that the promise's rejection is not hushed.
    get onError() {
      return latest.current.props.onError
    },
    get showsErrors() {
      return latest.current.showsErrors
    },
  }
}

/** Has the driver show the dice, and lays them out again when the props for that change. */
function useConnection(driver: TableDriver, connection: Connection): void {
  const latest = useRef(connection)
  useInsertionEffect(() => {
    latest.current = connection
  })
  const [view] = useState(() => createView(driver, latest))

  const { props, dice } = connection
  const { connect } = dice
  useClientLayoutEffect(() => {
    const disconnect = connect(view)
    return () => {
      disconnect()
      driver.detach()
    }
  }, [connect, driver, view])

  const { tray, physics, from, preview = true } = props
  const throwKey = JSON.stringify([tray, physics, from])
  const previewKey = JSON.stringify([dice.notation, dice.faces, preview])
  const applied = useRef({ throwKey, previewKey })
  useClientLayoutEffect(() => {
    const before = applied.current
    applied.current = { throwKey, previewKey }
    const { current } = latest.current.dice
    const hasNewPreview = current === null && previewKey !== before.previewKey
    if (throwKey === before.throwKey && !hasNewPreview) return
    if (driver.isBusy) driver.restart()
    else view.show(current)
  }, [throwKey, previewKey, driver, view])
}
