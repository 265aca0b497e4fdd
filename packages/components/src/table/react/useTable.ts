import { type DiceController, useClock, useDice, useReducedMotion } from '@pipkit/hooks'
import {
  rollsOf,
  SettingsContext,
  type SharedView,
  useClientLayoutEffect,
} from '@pipkit/hooks/internal'
import type { Roll } from '@pipkit/physics-core'
import {
  useCallback,
  useContext,
  useEffect,
  useImperativeHandle,
  useInsertionEffect,
  useMemo,
  useRef,
  useState,
} from 'react'
import { checkChoice, resolveTheme } from '../../appearance/themes'
import type { CameraOptions } from '../model/CameraRig'
import { prepareEffect, shapesOf, startEffects, type TableEffect } from '../model/effect'
import { resolveLook, type TableLook, type TableLookProps } from '../model/look'
import { previewRoll } from '../model/previewRoll'
import { QUALITIES } from '../model/quality'
import type { RunnerSettings } from '../model/RunnerSettings'
import { TableRunner } from '../model/TableRunner'
import { readColor } from './readColor'
import type { TableProps } from './TableProps'
import { useFallback } from './useFallback'

/** What the component that holds a table says about itself. */
interface TableHost {
  /** Where it is in the page: CSS variables and gestures are read there. Keep it stable. */
  getElement(): Element | null
  /** It displays the reason why a roll was refused. */
  showsErrors?: boolean
  floorFor?: RunnerSettings['floorFor']
  /** For a host that draws by the table's own camera. Keep it stable. */
  camera?: CameraOptions
}

/** Connects a table's props to a set of dice, its own or the caller's, and plays their rolls. */
export function useTable(
  props: TableProps,
  { getElement, showsErrors = false, floorFor, camera }: TableHost,
): { dice: DiceController; runner: TableRunner } {
  const { seed, faces, inclusive, variables, dialect, strict, concurrent, onResult, onError } =
    props
  // Its own dice call back for themselves, so a roll is heard of even if the table is hidden by then.
  const ownDice = useDice(props.notation, {
    seed,
    faces,
    inclusive,
    variables,
    dialect,
    strict,
    concurrent,
    held: props.held,
    onHeldChange: props.onHeldChange,
    onResult,
    onError,
    historyLimit: 1,
  })
  const dice = props.dice ?? ownDice
  // The dice of a preview all show their highest face, but have earned nothing.
  const hasResult = dice.result !== null || rollsOf(dice).some(({ result }) => result)
  const highlight =
    hasResult &&
    (typeof props.highlight === 'function' ? props.highlight : Boolean(props.highlight))
  const look = useLook({ ...props, highlight }, getElement)
  const aside = Boolean(props.aside) && !dice.concurrent
  const runner = useRunner(props, look, { concurrent: dice.concurrent, aside, floorFor })
  const { current, held } = dice
  // Before the dice are first shown, so that those which start aside do not travel there.
  useClientLayoutEffect(
    () => runner.setAside(aside ? { roll: current, held } : undefined),
    [runner, aside, current, held],
  )
  // So too the camera, which then starts where it is wanted.
  useClientLayoutEffect(() => camera && runner.setCamera(camera), [runner, camera])
  const preview = usePreview(dice, props.preview)
  useConnection(runner, { props, dice, preview, showsErrors })
  usePreparedEffects(props.effects, getElement)

  // biome-ignore lint/correctness/useExhaustiveDependencies: the operations change only with `connect`
  useImperativeHandle(props.ref, () => {
    const { roll, play, reveal, reroll, add, remove, hold, release, toggle, clear, reset } = dice
    return { roll, play, reveal, reroll, add, remove, hold, release, toggle, clear, reset }
  }, [dice.connect])

  return { dice, runner }
}

const noChoice = (): undefined => undefined

/** A theme function, if there is one. For a die where it fails, or names no theme, it gives none. */
function useThemeFunction(theme: TableLookProps['theme']): TableLookProps['theme'] {
  const own = typeof theme === 'function' ? theme : undefined
  const checked = useCallback<NonNullable<typeof own>>(
    (die, index, roll) => resolveTheme(own?.(die, index, roll) ?? undefined),
    [own],
  )
  const safe = useFallback(checked, noChoice)
  return own && safe
}

/** The look stays the same object until a prop really changes, even if that is written inline. */
function useLook(props: TableLookProps, getElement: TableHost['getElement']): TableLook {
  const { theme, color, ink, font, pips, images, highlight, surface, surfaceColor, rimColor } =
    props
  const diceJson = JSON.stringify({ theme, color, ink, font, pips, images, highlight })
  const arenaJson = JSON.stringify({ surface, surfaceColor, rimColor })
  const colorFunction = useFallback(typeof color === 'function' ? color : undefined, noChoice)
  const highlightFunction = useFallback(
    typeof highlight === 'function' ? highlight : undefined,
    noChoice,
  )
  const themeFunction = useThemeFunction(theme)
  return useMemo(
    () =>
      resolveLook(
        {
          color: colorFunction,
          theme: themeFunction,
          highlight: highlightFunction,
          ...JSON.parse(diceJson),
          ...JSON.parse(arenaJson),
        },
        (css) => readColor(css, getElement() ?? document.body),
      ),
    [diceJson, arenaJson, colorFunction, themeFunction, highlightFunction, getElement],
  )
}

/** Anything that is not a list counts as a list of one, so that a slip cannot unmount the table. */
const listed = (effects: TableProps['effects']): TableEffect[] =>
  [effects].flat().flatMap((effect) => effect || [])

/** Lets effects get ready before the first roll. Under reduced motion none will run. */
function usePreparedEffects(
  effects: TableProps['effects'],
  getElement: TableHost['getElement'],
): void {
  const reducedMotion = useReducedMotion()
  useEffect(() => {
    if (reducedMotion) return
    const page = getElement()?.ownerDocument ?? document
    const cleanUps = listed(effects).map((effect) => prepareEffect(effect, page))
    return () => {
      for (const cleanUp of cleanUps) cleanUp?.()
    }
  }, [effects, getElement, reducedMotion])
}

/** One runner for the life of the component, kept up to date with the props. */
function useRunner(
  props: TableProps,
  look: TableLook,
  { concurrent, aside, floorFor }: Pick<RunnerSettings, 'concurrent' | 'aside' | 'floorFor'>,
): TableRunner {
  const { tray, obstacles, physics, from, effects, paused = false, onImpact, onFrame } = props
  const { quality = 'auto' } = props
  checkChoice('quality', quality, QUALITIES)
  const settings: RunnerSettings = {
    clock: useClock(),
    reducedMotion: useReducedMotion(),
    paused,
    concurrent,
    aside,
    simulation: { tray, obstacles, physics, from, solids: props.solids ?? 'all' },
    floorFor,
    effectShapes: shapesOf(listed(effects)),
    startEffects({ roll, trajectory }, occasion) {
      // A throw sounds like its first die.
      const [first] = trajectory.bodies
      const { material } = first ? look.dice(first, roll) : look
      const setting = { roll, occasion, material, surface: look.surface, readColor: look.readColor }
      return startEffects(listed(effects), trajectory, setting)
    },
    onImpact,
    onFrame,
  }
  const [runner] = useState(() => new TableRunner(settings, look))
  // Ahead of every layout effect, since one of those may roll.
  useInsertionEffect(() => runner.configure(settings))
  const isRealTime = useContext(SettingsContext).customClock === undefined
  useClientLayoutEffect(() => runner.restyle(look), [runner, look])
  useClientLayoutEffect(
    () => runner.setQuality({ asked: quality, isRealTime }),
    [runner, quality, isRealTime],
  )
  return runner
}

/** The dice to show until the first roll, if any are wanted. */
function usePreview(dice: DiceController, isWanted = true): Roll | null {
  const { notation, faces, variables, dialect } = dice
  return useMemo(
    () => (isWanted ? previewRoll(notation, { faces, variables, dialect }) : null),
    [isWanted, notation, faces, variables, dialect],
  )
}

interface Connection {
  props: TableProps
  dice: DiceController
  preview: Roll | null
  showsErrors: boolean
}

/** The view by which a set of dice reaches the runner. It shows a preview until the first roll. */
function createView(runner: TableRunner, latest: { readonly current: Connection }): SharedView {
  let hasRolled = false
  /** Only the caller's dice reach the table's callbacks by way of the view. */
  function callbacks(): Pick<TableProps, 'onResult' | 'onError'> {
    const { props } = latest.current
    return props.dice ? props : {}
  }
  return {
    animate: (roll, done, queued) => runner.play({ roll, done, queued }),
    show(roll) {
      if (roll) hasRolled = true
      runner.show(roll ?? (hasRolled ? null : latest.current.preview))
    },
    showRolls(rolls, onProgress) {
      if (rolls.length > 0) hasRolled = true
      runner.share(rolls, onProgress)
    },
    reveal: (roll) => runner.reveal(roll),
    onConcealed() {
      hasRolled = true
    },
    onResult(roll) {
      hasRolled = true
      callbacks().onResult?.(roll)
    },
    // Absent when nobody would hear of the error, so that the promise's rejection is not hushed.
    get onError() {
      return callbacks().onError
    },
    get showsErrors() {
      return latest.current.showsErrors
    },
  }
}

/** Has the runner show the dice, and lays them out again when the props for that change. */
function useConnection(runner: TableRunner, connection: Connection): void {
  const latest = useRef(connection)
  useInsertionEffect(() => {
    latest.current = connection
  })
  const [view] = useState(() => createView(runner, latest))

  const { props, dice } = connection
  const { connect } = dice
  useClientLayoutEffect(() => {
    const disconnect = connect(view)
    return () => {
      disconnect()
      runner.detach()
    }
  }, [connect, runner, view])

  const { tray, obstacles, physics, from } = props
  const throwKey = JSON.stringify([tray, obstacles, physics, from])
  const previewKey = JSON.stringify([
    connection.preview?.dice,
    connection.preview?.faces,
    dice.concurrent,
  ])
  const applied = useRef({ throwKey, previewKey })
  useClientLayoutEffect(() => {
    const before = applied.current
    applied.current = { throwKey, previewKey }
    const current = rollsOf(latest.current.dice).at(-1)?.roll ?? latest.current.dice.current
    const hasNewPreview = current === null && !runner.isSharing && previewKey !== before.previewKey
    if (throwKey === before.throwKey && !hasNewPreview) return
    if (runner.isBusy || runner.isSharing) runner.restart()
    else view.show(current)
  }, [throwKey, previewKey, runner, view])
}
