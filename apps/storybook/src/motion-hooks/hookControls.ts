import type { UseBodyOptions, UseSpringOptions } from 'pipkit'
import type { Vector2 } from 'pipkit/core'
import {
  type Controls,
  callback,
  codeOnly,
  fields,
  remounting,
  section,
  slider,
  toggle,
  without,
} from '../support/controls'

type SpringOptions = UseSpringOptions<number>

/** What every motion hook takes. */
export const liveControls: Controls = {
  reducedMotion: toggle('`false` is for motion that is the content.', {
    otherwise: "the user's setting",
  }),
  ...section<SpringOptions>('Callbacks', {
    style: codeOnly('Styles for the elements that have the `ref`.', {
      type: '(value) => CSSProperties',
    }),
    onChange: codeOnly('Called after each new value is drawn.', { type: '(value) => void' }),
    onRest: callback('Called once it has come to rest by itself.', 'onRest', 'value'),
  }),
}

export const timingControls = remounting<SpringOptions>({
  delay: slider('Seconds before it sets off.', { min: 0, max: 2, step: 0.05, usual: 0 }),
  stagger: slider('Further seconds for each later item, key or property.', {
    min: 0,
    max: 0.5,
    step: 0.01,
    usual: 0,
  }),
})

/** Sliders for the fields of `from`, given where each starts. */
export function fromControls(starts: Record<string, number>): Controls {
  const sliders = Object.entries(starts).map(([key, start]) => [
    key,
    slider('Starts here, and animates on mount.', { min: 0, max: 240, step: 10, start }),
  ])
  return remounting(fields('from', Object.fromEntries(sliders)))
}

export const springControls = remounting<SpringOptions>({
  stiffness: slider('Force per unit of stretch, in mass/s².', {
    min: 5,
    max: 1000,
    step: 5,
    usual: 170,
  }),
  damping: slider('Force per unit of speed, in mass/s.', {
    min: 0,
    max: 60,
    step: 0.5,
    otherwise: 'critical',
    start: 14,
  }),
  mass: slider('Heavier is slower, and swings for longer.', {
    min: 0.1,
    max: 8,
    step: 0.1,
    usual: 1,
  }),
  duration: slider('Seconds until it looks arrived.', {
    min: 0.05,
    max: 2,
    step: 0.05,
    start: 0.4,
  }),
  bounce: slider('From -0.99 (creeps) to 1 (swings for ever).', {
    min: -0.9,
    max: 1,
    step: 0.05,
    usual: 0,
    start: 0.3,
  }),
  precision: slider('It rests within this share of its travel.', {
    min: 0.0001,
    max: 0.05,
    step: 0.0001,
    usual: 0.0005,
  }),
})

// The two ways to describe a spring do not mix, so each story offers one.
export const byPhysics = without('duration', 'bounce')
export const byFeel = without('stiffness', 'damping')

/** What `useBody` and `useMover` share, given where the example starts. */
export function particleControls(position: Vector2): Controls {
  const speed = { min: -600, max: 600, step: 20, start: 0 }
  return section(
    'Start',
    remounting<UseBodyOptions<Vector2>>({
      ...fields('position', {
        x: slider('Where it starts, in px. Required.', { min: 0, max: 240, start: position.x }),
        y: slider('Downwards.', { min: 0, max: 160, start: position.y }),
      }),
      ...fields('velocity', {
        x: slider('How fast it starts, in px/s.', speed),
        y: slider('Downwards.', speed),
      }),
      step: slider('Seconds in one step.', {
        min: 0.001,
        max: 0.1,
        step: 0.001,
        otherwise: '1/120',
      }),
      maxElapsed: slider('The most seconds that one frame may simulate.', {
        min: 0.1,
        max: 1,
        step: 0.05,
        usual: 0.25,
      }),
    }),
  )
}
