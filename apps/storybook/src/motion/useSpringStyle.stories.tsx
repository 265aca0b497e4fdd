import type { Meta, StoryObj } from '@storybook/react-vite'
import { sourceOf } from '../support/example'
import { Tile } from './examples/Tile'
import code from './examples/Tile.tsx?raw'
import {
  byFeel,
  byPhysics,
  liveControls,
  remount,
  springControls,
  timingControls,
} from './hookControls'

const { style, ...sharedControls } = liveControls

/**
 * `useSpringStyle(styles, options)` springs lengths in any unit, colours, and `x`, `y`, `rotate`
 * and `scale`. Give its `ref` to an element.
 */
const meta: Meta<typeof Tile> = {
  title: 'Motion/useSpringStyle',
  render: (args) => <Tile {...args} />,
  parameters: { docs: { source: sourceOf(code) } },
  decorators: [remount],
  args: { from: { x: 80 } },
  argTypes: {
    ...springControls,
    ...timingControls,
    ...sharedControls,
  },
}
export default meta

export const ByPhysics: StoryObj<typeof Tile> = {
  args: { stiffness: 170, damping: 14 },
  argTypes: byPhysics,
}

export const ByFeel: StoryObj<typeof Tile> = {
  args: { duration: 0.4, bounce: 0.3 },
  argTypes: byFeel,
}
