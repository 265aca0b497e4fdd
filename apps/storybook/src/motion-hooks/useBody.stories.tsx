import type { Meta, StoryObj } from '@storybook/react-vite'
import type { UseBodyOptions } from 'pipkit'
import type { Vector2 } from 'pipkit/core'
import { fields, remounting, slider } from '../support/controls'
import { Crate } from './examples/Crate'
import code from './examples/Crate.tsx?raw'
import { liveControls, particleControls } from './hookControls'

const FORCE = { min: -1000, max: 1000, step: 50, start: 0 }

/**
 * `useBody(options)` is a mass under forces, gravity and drag. Its handle has `ref`, `impulse`,
 * `addForce` and `place`.
 */
const meta: Meta = {
  title: 'Motion/useBody',
  component: Crate,
  parameters: { code },
  args: { mass: 2, gravity: 980, drag: 1, floor: 160 },
  argTypes: {
    ...remounting<UseBodyOptions<Vector2>>({
      mass: slider('Divides forces and impulses, but not gravity or drag.', {
        min: 0.1,
        max: 10,
        step: 0.1,
        usual: 1,
      }),
      gravity: slider('In px/s², along y.', { min: 0, max: 4000, step: 20, usual: 0 }),
      drag: slider('A rate per second.', { min: 0, max: 10, step: 0.1, usual: 0 }),
      ...fields('force', {
        x: slider('A continuous force, in mass·px/s².', FORCE),
        y: slider('Downwards.', FORCE),
      }),
      floor: slider('The greatest y, in px.', { min: 0, max: 160, step: 5 }),
      restitution: slider('The share of its speed that the floor returns.', {
        min: 0,
        max: 1,
        step: 0.05,
        usual: 0.5,
      }),
      restSpeed: slider('Under drag alone it stops below this, in px/s.', {
        min: 0.01,
        max: 10,
        step: 0.01,
        usual: 0.01,
      }),
    }),
    ...particleControls({ x: 20, y: 0 }),
    ...liveControls,
  },
}
export default meta

export const Playground: StoryObj = {}
