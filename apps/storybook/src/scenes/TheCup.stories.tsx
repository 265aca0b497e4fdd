import type { Meta, StoryObj } from '@storybook/react-vite'
import { TheCup } from './examples/TheCup'
import code from './examples/TheCup.tsx?raw'

/** The dice rattle harder and harder for 1.3 s, then pour out into the ordinary throw. */
const meta: Meta<typeof TheCup> = {
  title: 'Scenes/7 The cup',
  component: TheCup,
  parameters: { docs: { source: { code, language: 'tsx' } } },
  args: { count: 3, volume: 0.7 },
  argTypes: {
    count: { description: 'How many dice.', control: { type: 'range', min: 1, max: 10, step: 1 } },
    volume: {
      description: 'From silent to full.',
      control: { type: 'range', min: 0, max: 1, step: 0.1 },
    },
  },
}
export default meta

export const Scene: StoryObj<typeof TheCup> = { name: '7 The cup' }
