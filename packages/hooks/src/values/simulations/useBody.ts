import {
  type BodyOptions,
  type Coordinates,
  createBody,
  type ForceBody,
  type SameDimensions,
} from '@pipkit/physics-core'
import { BODY_OPTIONS, warnOfUnknownOptions } from '@pipkit/physics-core/internal'
import { type Driver, type Host, useDriver } from '../live/Host'
import type { LiveOptions, LiveValue } from '../live/LiveValue'
import { createRunner, pickOptions, type SimulationState, translate } from './createRunner'

export interface UseBodyOptions<V extends Coordinates>
  extends BodyOptions<V>,
    LiveOptions<SimulationState<SameDimensions<V>>> {}

/** What `useBody` returns. */
export interface LiveBody<V extends Coordinates>
  extends LiveValue<SimulationState<V>>,
    Pick<ForceBody<V>, 'addForce' | 'impulse' | 'place'> {}

type BodyDriver<V extends Coordinates> = Driver<
  SimulationState<V>,
  Omit<LiveBody<V>, keyof LiveValue<V>>
>

/** How far reduced motion looks ahead for a resting place, in seconds. */
const LOOK_AHEAD = 60
const FRAME_RATE = 60

function createBodyDriver<Start extends Coordinates>(
  host: Host<SimulationState<SameDimensions<Start>>, UseBodyOptions<Start>>,
): BodyDriver<SameDimensions<Start>> {
  type V = SameDimensions<Start>
  const body = createBody(pickOptions(host.options, BODY_OPTIONS))
  const read = (): SimulationState<V> => ({ position: body.interpolated, velocity: body.velocity })

  /** Goes straight to where it will rest, or waits if there is no such place. */
  function skipToRest(): void {
    const { position, velocity } = body
    for (let frame = 0; frame < LOOK_AHEAD * FRAME_RATE && !body.resting; frame++) {
      body.advance(1 / FRAME_RATE)
    }
    if (!body.resting) body.place(position, velocity)
  }

  const { frame, freeze, follow, change } = createRunner(host, {
    simulation: body,
    read,
    skipToRest,
  })
  return {
    initial: read(),
    frame,
    freeze,
    update: () =>
      follow(host.options, () => body.configure(pickOptions(host.options, BODY_OPTIONS))),
    controls: {
      impulse: (impulse) => change(() => body.impulse(impulse)),
      place: (position, velocity) => change(() => body.place(position, velocity)),
      addForce(force) {
        const remove = change(() => body.addForce(force))
        return () => change(remove)
      },
    },
  }
}

/**
 * A point mass under forces, impulses, gravity and drag. By default it translates its element;
 * in one dimension, that is downwards if it has `gravity` or a `floor`, and to the right if not.
 *
 * @example
 * const crate = useBody({ position: { x: 0, y: 0 }, mass: 4, drag: 2 })
 * return <button ref={crate.ref} onClick={() => crate.impulse({ x: 900, y: 0 })} />
 */
export function useBody<V extends Coordinates>(
  options: UseBodyOptions<V>,
): LiveBody<SameDimensions<V>> {
  type State = SimulationState<SameDimensions<V>>
  warnOfUnknownOptions('useBody', options, {
    ...BODY_OPTIONS,
    style: true,
    onChange: true,
    onRest: true,
    reducedMotion: true,
  })
  const axis = (options.gravity ?? options.floor) === undefined ? 'X' : 'Y'
  const { style = ({ position }: State) => translate(position, axis) } = options
  return useDriver(createBodyDriver<V>, { ...options, style })
}
