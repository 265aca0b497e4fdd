import type { Meta, StoryObj } from '@storybook/react-vite'
import { motionSpec, slider } from '../support/controls'
import { sourceOf } from '../support/example'
import { Token } from './examples/Token'
import code from './examples/Token.tsx?raw'
import { liveControls, remount, timingControls } from './hookControls'

/** `useMotion(target, options)` is `useSpring` with any curve or physical twin. */
const meta: Meta<typeof Token> = {
  title: 'Motion/useMotion',
  render: (args) => <Token {...args} />,
  parameters: { docs: { source: sourceOf(code) } },
  decorators: [remount],
  args: { motion: 'easeOutBack', duration: 0.5, from: { x: 80, y: 0 } },
  argTypes: {
    motion: motionSpec(
      "the provider's, or 'easeInOutCubic'",
      "An easing's name, a spring or your own.",
    ),
    duration: slider(
      [0, 3, 0.05],
      0.5,
      'Seconds that a curve takes, or until a twin looks arrived.',
    ),
    ...timingControls,
    ...liveControls,
  },
}
export default meta

export const Playground: StoryObj<typeof Token> = {}
