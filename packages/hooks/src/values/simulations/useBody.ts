import {
  type BodyOptions,
  type Coordinates,
  createBody,
  type ForceBody,
  type SameDimensions,
} from '@pipkit/physics-core'
import type { Actor, Stage } from '../live/createStage'
import type { LiveOptions, LiveValue } from '../live/LiveValue'
import { useStage } from '../live/useStage'
import { createRunner } from './createRunner'
import type { SimulationState } from './SimulationState'
import { translate } from './translate'

export interface UseBodyOptions<V extends Coordinates>
  extends BodyOptions<V>,
    LiveOptions<SimulationState<SameDimensions<V>>> {}

type BodyControls<V extends Coordinates> = Pick<ForceBody<V>, 'addForce' | 'impulse' | 'place'>

/** What `useBody` returns. */
export interface LiveBody<V extends Coordinates>
  extends LiveValue<SimulationState<V>>,
    BodyControls<V> {}

type BodyActor<V extends Coordinates> = Actor<SimulationState<V>, BodyControls<V>>

/** How far reduced motion looks ahead for a resting place, in seconds. */
const LOOK_AHEAD = 60

function createLiveBody<Start extends Coordinates>(
  stage: Stage<SimulationState<SameDimensions<Start>>, UseBodyOptions<Start>>,
): BodyActor<SameDimensions<Start>> {
  type V = SameDimensions<Start>
  const body = createBody(stage.options)
  const read = (): SimulationState<V> => ({ position: body.interpolated, velocity: body.velocity })

  /** Goes straight to where it will rest, or waits if there is no such place. */
  function skipToRest(): void {
    const { position, velocity } = body
    for (let frame = 0; frame < LOOK_AHEAD * 60 && !body.resting; frame++) body.advance(1 / 60)
    if (!body.resting) body.place(position, velocity)
  }

  const { frame, follow, change } = createRunner(stage, body, read, skipToRest)
  return {
    initial: read(),
    frame,
    update: () => follow(stage.options, () => body.configure(stage.options)),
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
  const axis = (options.gravity ?? options.floor) === undefined ? 'X' : 'Y'
  const { style = ({ position }: State) => translate(position, axis) } = options
  return useStage(createLiveBody<V>, { ...options, style })
}
