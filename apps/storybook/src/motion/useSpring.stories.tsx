import type { Meta, StoryObj } from '@storybook/react-vite'
import { sourceOf } from '../support/example'
import { Box } from './examples/Box'
import code from './examples/Box.tsx?raw'
import {
  byFeel,
  byPhysics,
  liveControls,
  remount,
  springControls,
  timingControls,
} from './hookControls'

/**
 * `useSpring(target, options)` springs a number, an array or an object of numbers, with no render
 * per frame. It returns a handle with `ref`, `get`, `set`, `jump`, `stop`, `impulse` and `velocity`.
 */
const meta: Meta<typeof Box> = {
  title: 'Motion/useSpring',
  render: (args) => <Box {...args} />,
  parameters: { docs: { source: sourceOf(code) } },
  decorators: [remount],
  args: { from: { width: 0, height: 0 } },
  argTypes: { ...springControls, ...timingControls, ...liveControls },
}
export default meta

export const ByPhysics: StoryObj<typeof Box> = {
  args: { stiffness: 170, damping: 14 },
  argTypes: byPhysics,
}

export const ByFeel: StoryObj<typeof Box> = {
  args: { duration: 0.4, bounce: 0.3 },
  argTypes: byFeel,
}
