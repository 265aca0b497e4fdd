import type { Meta, StoryObj } from '@storybook/react-vite'
import { SeededSequence } from './examples/SeededSequence'
import code from './examples/SeededSequence.tsx?raw'

/** A seed fixes a whole sequence: the first row is computed ahead, and the second rolled live. */
const meta: Meta<typeof SeededSequence> = {
  title: 'Scenes/4 Seeded sequence',
  component: SeededSequence,
  parameters: { docs: { source: { code, language: 'tsx' } } },
  args: { seed: 'pipkit' },
  argTypes: { seed: { description: 'Any text.', control: 'text' } },
}
export default meta

export const Scene: StoryObj<typeof SeededSequence> = {
  name: '4 Seeded sequence',
  render: (args) => <SeededSequence key={args.seed} {...args} />,
}
