import { useContext, useLayoutEffect, useState } from 'react'
import { SettingsContext } from '../../runtime/SettingsContext'
import { useReducedMotion } from '../../runtime/useReducedMotion'
import { type Actor, createStage, type Stage } from './createStage'
import type { LiveOptions, LiveValue } from './LiveValue'

/** Keeps one actor for the life of a component, on the provider's clock. */
export function useStage<T, Options extends LiveOptions<T>, Controls>(
  createActor: (stage: Stage<T, Options>) => Actor<T, Controls>,
  options: Options,
): LiveValue<T> & Controls {
  const { clock } = useContext(SettingsContext)
  const preference = useReducedMotion()
  const [staged] = useState(() => createStage(createActor, options, clock))
  useLayoutEffect(() => staged.update(options, options.reducedMotion ?? preference))
  useLayoutEffect(() => staged.connect(clock), [staged, clock])
  return staged.handle
}
