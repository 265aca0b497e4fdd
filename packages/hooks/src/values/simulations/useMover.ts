import {
  type Coordinates,
  createMover,
  type Mover,
  type MoverOptions,
  type SameDimensions,
} from '@pipkit/physics-core'
import { type RefObject, useEffect } from 'react'
import type { Actor, Stage } from '../live/createStage'
import type { LiveOptions, LiveValue } from '../live/LiveValue'
import { useStage } from '../live/useStage'
import { createRunner } from './createRunner'
import { type KeySet, listenToKeys } from './listenToKeys'
import type { SimulationState } from './SimulationState'
import { translate } from './translate'

export interface MoverState<V extends Coordinates> extends SimulationState<V> {
  /** How far it would slide if the input ended now, in px. */
  stoppingDistance: number
}

export interface UseMoverOptions<V extends Coordinates>
  extends MoverOptions<V>,
    LiveOptions<MoverState<SameDimensions<V>>> {
  /** The keys that steer it; in one dimension, only left and right. Default none. */
  keys?: KeySet
  /** Takes the keys only while focus is in this element. Default: anywhere on the page. */
  keysWithin?: RefObject<Element | null>
}

type MoverControls<V extends Coordinates> = Pick<Mover<V>, 'setInput' | 'place'>

/** What `useMover` returns. */
export interface LiveMover<V extends Coordinates>
  extends LiveValue<MoverState<V>>,
    MoverControls<V> {}

type MoverActor<V extends Coordinates> = Actor<MoverState<V>, MoverControls<V>>

/** Under reduced motion it must still go where it is steered, but it does not ease or slide. */
const NO_INERTIA = { acceleration: 1e15, friction: 1e15 }

function createLiveMover<Start extends Coordinates>(
  stage: Stage<MoverState<SameDimensions<Start>>, UseMoverOptions<Start>>,
): MoverActor<SameDimensions<Start>> {
  type V = SameDimensions<Start>
  const mover = createMover(stage.options)
  const read = (): MoverState<V> => ({
    position: mover.interpolated,
    velocity: mover.velocity,
    stoppingDistance: mover.stoppingDistance,
  })
  const { frame, follow, change } = createRunner(stage, mover, read)
  return {
    initial: read(),
    frame,
    update() {
      const settings = { ...stage.options, ...(stage.reduced && NO_INERTIA) }
      follow(settings, () => mover.configure(settings))
    },
    controls: {
      setInput: (input) => change(() => mover.setInput(input)),
      place: (position, velocity) => change(() => mover.place(position, velocity)),
    },
  }
}

/**
 * A character that input accelerates and friction stops. By default it translates its element.
 *
 * @example
 * const hero = useMover({ position: { x: 0, y: 0 }, keys: 'both' })
 * return <img ref={hero.ref} src={sprite} alt="You" />
 */
export function useMover<V extends Coordinates>(
  options: UseMoverOptions<V>,
): LiveMover<SameDimensions<V>> {
  type State = MoverState<SameDimensions<V>>
  const { keys, keysWithin, ...settings } = options
  const { style = ({ position }: State) => translate(position, 'X') } = options
  const handle = useStage(createLiveMover<V>, { ...settings, style })

  useEffect(() => {
    if (!keys) return
    const flat = typeof handle.initial.position === 'number'
    // Read at each key, so that the element may mount late or be replaced.
    const scope = keysWithin && ((): Element | null => keysWithin.current)
    return listenToKeys(keys, !flat, scope, (direction) =>
      handle.setInput((flat ? direction.x : direction) as SameDimensions<V>),
    )
  }, [handle, keys, keysWithin])
  return handle
}
