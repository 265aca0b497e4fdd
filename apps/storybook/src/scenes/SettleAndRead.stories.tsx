import type { Meta, StoryObj } from '@storybook/react-vite'
import { SettleAndRead } from './examples/SettleAndRead'
import code from './examples/SettleAndRead.tsx?raw'

/** Each bar is how far a face points up. The tallest at rest is the result. */
const meta: Meta<typeof SettleAndRead> = {
  title: 'Scenes/3 Settle and read',
  component: SettleAndRead,
  parameters: { docs: { source: { code, language: 'tsx' } } },
  args: { spinDamping: 0.1 },
  argTypes: {
    spinDamping: {
      description: 'The rate at which spin fades, in 1/s.',
      control: { type: 'range', min: 0, max: 20, step: 0.1 },
    },
  },
}
export default meta

export const Scene: StoryObj<typeof SettleAndRead> = { name: '3 Settle and read' }
