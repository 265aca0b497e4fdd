import { DiceError } from '@pipkit/physics-core'
import { type OptionNames, warnOfUnknownOptions } from '@pipkit/physics-core/internal'
import { useInsertionEffect, useMemo, useRef, useState, useSyncExternalStore } from 'react'
import { useClientLayoutEffect } from '../runtime/reactVersions'
import { createDiceStore } from './createDiceStore'
import type { DiceController, UseDiceOptions } from './DiceController'

const OPTIONS: OptionNames<UseDiceOptions> = {
  seed: true,
  faces: true,
  inclusive: true,
  initialRoll: true,
  historyLimit: true,
  onResult: true,
  onError: true,
}

/** An object would be a new notation on every render. Faulty text, or none, waits for a roll. */
function checkIsText(notation: unknown): void {
  if (typeof notation === 'string' || notation === null) return
  throw new DiceError(
    'invalid-option',
    `The notation must be text, and options come after it: useDice('2d6', { seed: 1 }).`,
  )
}

/**
 * Owns a set of dice: rolls, their queue, the result, history and held dice.
 * With no renderer a roll settles at once; drawn by `<DiceTable dice>`, when the dice rest.
 */
export function useDice(notation = '2d6', options: UseDiceOptions = {}): DiceController {
  checkIsText(notation)
  warnOfUnknownOptions('useDice', options, OPTIONS)
  const [store] = useState(() => createDiceStore({ ...options, notation }))
  // Insertion effects run before any child's effect can roll, and neither StrictMode nor Suspense
  // tears them down: only a real unmount does.
  useInsertionEffect(() => {
    store.setSettings({ ...options, notation })
  })
  useInsertionEffect(() => store.mount(), [store])
  // StrictMode runs this clean-up just before it runs every effect for the second time.
  useClientLayoutEffect(() => {
    return () => store.expectRepeats()
  }, [store])

  // Dice that were held for one notation must not keep the next from being rolled.
  const heldFor = useRef(notation)
  useClientLayoutEffect(() => {
    if (heldFor.current !== notation) store.actions.release()
    heldFor.current = notation
  }, [notation, store])

  const state = useSyncExternalStore(store.subscribe, store.getState, () => store.initialState)
  // Passed through JSON, faces that are written inline do not make a new controller on every render.
  const facesJson = JSON.stringify(options.faces)
  return useMemo(() => {
    const faces = facesJson ? JSON.parse(facesJson) : undefined
    return { ...state, ...store.actions, notation, faces }
  }, [state, store, notation, facesJson])
}
