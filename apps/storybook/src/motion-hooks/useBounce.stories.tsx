import type { Meta, StoryObj } from '@storybook/react-vite'
import type { UseBounceOptions } from 'pipkit'
import { callback, remounting, section, slider } from '../support/controls'
import { Coin } from './examples/Coin'
import code from './examples/Coin.tsx?raw'
import { liveControls } from './hookControls'

/**
 * `useBounce(options)` bounces an element on the place where the page has put it. Its handle has
 * `ref`, `drop`, `kick` and `stop`.
 */
const meta: Meta = {
  title: 'Motion/useBounce',
  component: Coin,
  parameters: { code },
  args: { from: 140, squash: 0.3 },
  argTypes: {
    ...remounting<UseBounceOptions>({
      from: slider('Drops from this height on mount, in px.', { min: 0, max: 160, usual: 0 }),
      gravity: slider('In px/s².', { min: 100, max: 4000, step: 20, usual: 980 }),
      restitution: slider('The share of its speed that an impact leaves.', {
        min: 0,
        max: 1,
        step: 0.05,
        usual: 0.7,
      }),
      squash: slider('The share of its height that the hardest impacts take.', {
        min: 0,
        max: 0.9,
        step: 0.05,
        usual: 0,
      }),
    }),
    ...liveControls,
    ...section<UseBounceOptions>('Callbacks', {
      onBounce: callback('Called for each impact, in px/s.', 'onBounce', 'speed: number'),
    }),
  },
}
export default meta

export const Playground: StoryObj = {}
