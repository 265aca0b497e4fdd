import type { Meta, StoryObj } from '@storybook/react-vite'
import { choice, codeOnly, data, slider, toggle } from '../support/controls'
import { sourceOf } from '../support/example'
import { Hero } from './examples/Hero'
import code from './examples/Hero.tsx?raw'
import { liveControls, particleControls, remount } from './hookControls'

/**
 * `useMover(options)` is a character that input accelerates and friction stops. Its handle has
 * `ref`, `setInput` (for touch or a gamepad) and `place`.
 */
const meta: Meta<typeof Hero> = {
  title: 'Motion/useMover',
  render: (args) => <Hero {...args} />,
  parameters: { docs: { source: sourceOf(code) } },
  decorators: [remount],
  args: {
    position: { x: 20, y: 20 },
    velocity: { x: 0, y: 0 },
    keys: 'both',
    bounds: { min: { x: 0, y: 0 }, max: { x: 244, y: 164 } },
  },
  argTypes: {
    acceleration: slider([100, 5000, 50], 1200, 'With input, in px/s².'),
    maxSpeed: slider([10, 800, 10], 300, 'In px/s, diagonals included.'),
    friction: slider([0, 5000, 50], 1500, 'Without input, in px/s².'),
    wholePixels: toggle(false, 'Moves by whole pixels only.'),
    carryFraction: toggle(true, 'With whole pixels, keeps the fraction for the next step.'),
    bounds: data('{ min, max }', 'none', 'Walls that stop it, in px.'),
    keys: choice(['arrows', 'wasd', 'both'], 'none', 'The keys that steer it.'),
    keysWithin: codeOnly(
      'RefObject',
      'the page',
      'Keys count only while focus is in this element.',
    ),
    ...particleControls,
    ...liveControls,
  },
}
export default meta

export const Playground: StoryObj<typeof Hero> = {}
