import type { Meta, StoryObj } from '@storybook/react-vite'
import { TwoDiceAndSums } from './examples/TwoDiceAndSums'
import code from './examples/TwoDiceAndSums.tsx?raw'

/** Two dice are thrown at each other, and their sums pile up under the exact distribution. */
const meta: Meta<typeof TwoDiceAndSums> = {
  title: 'Scenes/5 Two dice and their sums',
  component: TwoDiceAndSums,
  parameters: { docs: { source: { code, language: 'tsx' } } },
  args: { preloaded: 24 },
  argTypes: {
    preloaded: {
      description: 'Rolls that are counted before the first throw.',
      control: { type: 'range', min: 0, max: 1000, step: 4 },
    },
  },
}
export default meta

export const Scene: StoryObj<typeof TwoDiceAndSums> = { name: '5 Two dice and their sums' }
