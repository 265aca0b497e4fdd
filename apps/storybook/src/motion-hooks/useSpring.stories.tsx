import type { Meta, StoryObj } from '@storybook/react-vite'

import { Box } from './examples/Box'
import code from './examples/Box.tsx?raw'
import {
  byFeel,
  byPhysics,
  fromControls,
  liveControls,
  springControls,
  timingControls,
} from './hookControls'

/**
 * `useSpring(target, options)` springs a number, an array or an object of numbers, with no render
 * per frame. It returns a handle with `ref`, `get`, `set`, `jump`, `stop`, `impulse` and `velocity`.
 */
const meta: Meta = {
  title: 'Motion/useSpring',
  component: Box,
  parameters: { code },
  argTypes: {
    ...springControls,
    ...timingControls,
    ...fromControls({ width: 200, height: 110 }),
    ...liveControls,
  },
}
export default meta

/** A spring by `stiffness` and `damping`. */
export const ByPhysics: StoryObj = { argTypes: byPhysics }

/** A spring by `duration` and `bounce`, which do not mix with `stiffness` and `damping`. */
export const ByFeel: StoryObj = { argTypes: byFeel }
