import {
  type Coordinates,
  createMover,
  type Mover,
  type MoverOptions,
  type SameDimensions,
} from '@pipkit/physics-core'
import { MOVER_OPTIONS, warnOfUnknownOptions } from '@pipkit/physics-core/internal'
import { type RefObject, useEffect } from 'react'
import { type Driver, type Host, useDriver } from '../live/Host'
import type { LiveOptions, LiveValue } from '../live/LiveValue'
import { createRunner, pickOptions, type SimulationState, translate } from './createRunner'
import { type KeySet, listenToKeys } from './listenToKeys'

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

/** What `useMover` returns. */
export interface LiveMover<V extends Coordinates>
  extends LiveValue<MoverState<V>>,
    Pick<Mover<V>, 'setInput' | 'place'> {}

type MoverDriver<V extends Coordinates> = Driver<
  MoverState<V>,
  Omit<LiveMover<V>, keyof LiveValue<V>>
>

/** Under reduced motion it must still go where it is steered, but it does not ease or slide. */
const NO_INERTIA = { acceleration: 1e15, friction: 1e15 }

function createMoverDriver<Start extends Coordinates>(
  host: Host<MoverState<SameDimensions<Start>>, UseMoverOptions<Start>>,
): MoverDriver<SameDimensions<Start>> {
  type V = SameDimensions<Start>
  const mover = createMover(pickOptions(host.options, MOVER_OPTIONS))
  const read = (): MoverState<V> => ({
    position: mover.interpolated,
    velocity: mover.velocity,
    stoppingDistance: mover.stoppingDistance,
  })
  const { frame, freeze, follow, change } = createRunner(host, { simulation: mover, read })
  return {
    initial: read(),
    frame,
    freeze,
    update() {
      const settings = host.reducedMotion ? { ...host.options, ...NO_INERTIA } : host.options
      follow(settings, () => mover.configure(pickOptions(settings, MOVER_OPTIONS)))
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
  warnOfUnknownOptions('useMover', options, {
    ...MOVER_OPTIONS,
    keys: true,
    keysWithin: true,
    style: true,
    onChange: true,
    onRest: true,
    reducedMotion: true,
  })
  const { keys, keysWithin, ...settings } = options
  const { style = ({ position }: State) => translate(position, 'X') } = options
  const handle = useDriver(createMoverDriver<V>, { ...settings, style })

  useEffect(() => {
    if (!keys) return
    const isOneDimensional = typeof handle.initial.position === 'number'
    return listenToKeys({
      keys,
      within: keysWithin,
      horizontalOnly: isOneDimensional,
      onDirection(direction) {
        handle.setInput((isOneDimensional ? direction.x : direction) as SameDimensions<V>)
      },
    })
  }, [handle, keys, keysWithin])
  return handle
}
