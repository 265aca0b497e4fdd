import type { Meta, StoryObj } from '@storybook/react-vite'
import { ResultHistogram } from 'pipkit'
import { roll } from 'pipkit/core'
import { example } from '../support/example'
import { GrowingHistogram } from './examples/GrowingHistogram'
import growingHistogramCode from './examples/GrowingHistogram.tsx?raw'
import { Histogram } from './examples/Histogram'
import histogramCode from './examples/Histogram.tsx?raw'

const totals = (notation: string, count: number): number[] =>
  Array.from({ length: count }, (_, seed) => roll(notation, { seed }).total)

const TWO_DICE = { 2: 1, 3: 2, 4: 3, 5: 4, 6: 5, 7: 6, 8: 5, 9: 4, 10: 3, 11: 2, 12: 1 }

const meta: Meta<typeof ResultHistogram> = {
  title: 'Dice/ResultHistogram',
  component: ResultHistogram,
  args: { results: totals('2d6', 60), expected: TWO_DICE },
  argTypes: {
    results: { description: 'Rolls or numbers, oldest first.', control: 'object' },
    expected: { description: 'A chance or weight for each total.', control: 'object' },
    text: {
      table: { defaultValue: { summary: 'English' } },
      description: 'Other words: `{ caption, total, rolled, expected }`.',
      control: 'object',
    },
  },
}
export default meta
type Story = StoryObj<typeof meta>

/** The bars close in on the expected counts as rolls are added. */
export const TwoDice: Story = { ...example(GrowingHistogram, growingHistogramCode) }

/** Over more than 40 totals, neighbours share a bar. */
export const WideRange: Story = {
  ...example(Histogram, histogramCode),
  args: { results: totals('1d100', 300), expected: undefined },
}

/** Its colours come from the text's. */
export const OnADarkPage: Story = {
  ...example(Histogram, histogramCode),
  decorators: [
    (Story) => <div style={{ padding: 24, background: '#16181d', color: '#eee' }}>{Story()}</div>,
  ],
}
