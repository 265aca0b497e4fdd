import type { Meta, StoryObj } from '@storybook/react-vite'
import { callback, slider } from '../support/controls'
import { sourceOf } from '../support/example'
import { Coin } from './examples/Coin'
import code from './examples/Coin.tsx?raw'
import { liveControls, remount } from './hookControls'

/**
 * `useBounce(options)` bounces an element on the place where the page has put it. Its handle has
 * `ref`, `drop`, `kick` and `stop`.
 */
const meta: Meta<typeof Coin> = {
  title: 'Motion/useBounce',
  render: (args) => <Coin {...args} />,
  parameters: { docs: { source: sourceOf(code) } },
  decorators: [remount],
  args: { from: 140, squash: 0.3 },
  argTypes: {
    from: slider([0, 160, 5], 0, 'Drops from this height on mount, in px.'),
    gravity: slider([100, 4000, 20], 980, 'In px/s².'),
    restitution: slider([0, 1, 0.05], 0.7, 'The share of its speed that an impact leaves.'),
    squash: slider([0, 0.9, 0.05], 0, 'The share of its height that the hardest impacts take.'),
    onBounce: callback('onBounce', 'speed', 'Called for each impact with its speed, in px/s.'),
    ...liveControls,
  },
}
export default meta

export const Playground: StoryObj<typeof Coin> = {}
