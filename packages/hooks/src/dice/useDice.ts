import {
  useInsertionEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react'
import { createDiceStore } from './createDiceStore'
import type { DiceController, UseDiceOptions } from './DiceController'

/**
 * Owns a set of dice: rolls, their queue, the result, history and held dice.
 * With no renderer a roll settles at once; drawn by `<DiceTable dice>`, when the dice rest.
 */
export function useDice(notation = '2d6', options: UseDiceOptions = {}): DiceController {
  const [store] = useState(() => createDiceStore({ ...options, notation }))
  // Insertion effects run before any child's effect can roll, and neither StrictMode nor Suspense
  // tears them down: only a real unmount does.
  useInsertionEffect(() => {
    store.setSettings({ ...options, notation })
  })
  useInsertionEffect(() => store.mount(), [store])
  // StrictMode runs this clean-up just before it runs every effect for the second time.
  useLayoutEffect(() => {
    return () => store.expectRepeats()
  }, [store])

  // Dice that were held for one notation must not keep the next from being rolled.
  const heldFor = useRef(notation)
  useLayoutEffect(() => {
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
