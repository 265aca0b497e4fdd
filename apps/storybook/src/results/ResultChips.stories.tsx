import type { Meta, StoryObj } from '@storybook/react-vite'
import { ResultChips } from 'pipkit'
import { example } from '../support/example'
import { Chips } from './examples/Chips'
import chipsCode from './examples/Chips.tsx?raw'
import { LiveChips } from './examples/LiveChips'
import liveChipsCode from './examples/LiveChips.tsx?raw'

const meta: Meta<typeof ResultChips> = {
  title: 'Dice/ResultChips',
  component: ResultChips,
  args: { results: [7, 11, 4, 8, 6, 12], limit: 12, slots: 0 },
  argTypes: {
    results: { description: 'Rolls or numbers, oldest first.', control: 'object' },
    expected: { description: 'Results to compare with, place by place.', control: 'object' },
    limit: {
      table: { defaultValue: { summary: '12' } },
      description: 'How many of the latest results are shown.',
      control: { type: 'range', min: 1, max: 24 },
    },
    slots: {
      table: { defaultValue: { summary: '0' } },
      description: 'Fills the row with empty places up to this many.',
      control: { type: 'range', min: 0, max: 24 },
    },
    text: {
      table: { defaultValue: { summary: 'English' } },
      description: 'What a screen reader adds: `{ match, mismatch }`.',
      control: 'object',
    },
  },
}
export default meta
type Story = StoryObj<typeof meta>

export const Recent: Story = { ...example(Chips, chipsCode) }

export const Matches: Story = {
  ...Recent,
  args: { results: [7, 11, 5, 8], expected: [7, 11, 4, 8, 6, 12], slots: 6 },
}

/** Its colours come from the text's. */
export const OnADarkPage: Story = {
  ...Matches,
  decorators: [
    (Story) => <div style={{ padding: 24, background: '#16181d', color: '#eee' }}>{Story()}</div>,
  ],
}

/** Press the die. */
export const Live: Story = {
  ...example(LiveChips, liveChipsCode),
  args: { limit: 6, slots: 6 },
  argTypes: { results: { control: false } },
}
