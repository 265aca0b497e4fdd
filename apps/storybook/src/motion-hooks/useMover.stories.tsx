import type { Meta, StoryObj } from '@storybook/react-vite'
import type { UseMoverOptions } from 'pipkit'
import type { Vector2 } from 'pipkit/core'
import { type Controls, choice, codeOnly, slider, toggle } from '../support/controls'
import { Hero } from './examples/Hero'
import code from './examples/Hero.tsx?raw'
import { liveControls, particleControls } from './hookControls'

const CORNER = { x: 0, y: 0 }

/**
 * `useMover(options)` is a character that input accelerates and friction stops. Its handle has
 * `ref`, `setInput` (for touch or a gamepad) and `place`.
 */
const meta: Meta = {
  title: 'Motion/useMover',
  component: Hero,
  parameters: { code },
  args: { keys: 'both', bounds: 'the whole floor' },
  argTypes: {
    acceleration: slider('With input, in px/s².', { min: 100, max: 5000, step: 50, usual: 1200 }),
    maxSpeed: slider('In px/s, diagonals included.', { min: 10, max: 800, step: 10, usual: 300 }),
    friction: slider('Without input, in px/s².', { min: 0, max: 5000, step: 50, usual: 1500 }),
    keys: choice('The keys that steer it.', { of: ['arrows', 'wasd', 'both'], otherwise: 'none' }),
    bounds: choice('Walls that stop it, in px.', {
      type: '{ min: Vector2; max: Vector2 }',
      presets: {
        'the whole floor': { min: CORNER, max: { x: 246, y: 166 } },
        'its left half': { min: CORNER, max: { x: 108, y: 166 } },
      },
      otherwise: 'none',
    }),
    wholePixels: toggle('Moves by whole pixels only.', { usual: false }),
    carryFraction: toggle('With whole pixels, keeps the fraction for the next step.', {
      usual: true,
    }),
    keysWithin: codeOnly('Keys count only while focus is in this element.', {
      type: 'RefObject<Element>',
      otherwise: 'the page',
    }),
    ...particleControls({ x: 20, y: 20 }),
    ...liveControls,
  } satisfies Controls<UseMoverOptions<Vector2>>,
}
export default meta

export const Playground: StoryObj = {}
