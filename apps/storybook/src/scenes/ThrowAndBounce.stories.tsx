import type { Meta, StoryObj } from '@storybook/react-vite'
import { ThrowAndBounce } from './examples/ThrowAndBounce'
import code from './examples/ThrowAndBounce.tsx?raw'

/** A gravity arc, impulses at the corner that hits, and walls. Compare a restitution of 0.45 with 0.7. */
const meta: Meta<typeof ThrowAndBounce> = {
  title: 'Scenes/2 Throw and bounce',
  component: ThrowAndBounce,
  parameters: { docs: { source: { code, language: 'tsx' } } },
  args: { restitution: 0.45 },
  argTypes: {
    restitution: {
      description: 'The share of its speed that an impact gives back.',
      control: { type: 'range', min: 0, max: 1, step: 0.05 },
    },
  },
}
export default meta

export const Scene: StoryObj<typeof ThrowAndBounce> = { name: '2 Throw and bounce' }
