import type { Meta, StoryObj } from '@storybook/react-vite'
import { ResultChips, type ResultChipsProps } from 'pipkit'
import { type Controls, choice, numbers, slider, without } from '../support/controls'
import { LiveChips } from './examples/LiveChips'
import liveChipsCode from './examples/LiveChips.tsx?raw'

const TOTALS = [7, 11, 4, 8, 6, 12]

/** A row of recent results. Its colours come from the text's, so it suits light and dark pages. */
const meta: Meta = {
  title: 'Dice/ResultChips',
  component: ResultChips,
  parameters: { code: "import { ResultChips } from 'pipkit'" },
  argTypes: {
    results: numbers('Rolls or numbers, oldest first.', {
      type: '(Roll | number)[]',
      start: TOTALS,
    }),
    expected: choice('Results to compare with, place by place.', {
      type: '(Roll | number)[]',
      presets: { 'six totals': TOTALS, 'all sevens': TOTALS.map(() => 7) },
      otherwise: 'none',
    }),
    limit: slider('How many of the latest results are shown.', { min: 1, max: 24, usual: 12 }),
    slots: slider('Fills the row with empty places up to this many.', {
      min: 0,
      max: 24,
      usual: 0,
    }),
    text: choice('What a screen reader adds to a marked chip.', {
      type: '{ match?: string; mismatch?: string }',
      presets: { German: { match: 'stimmt', mismatch: 'stimmt nicht' } },
      otherwise: 'English',
    }),
  } satisfies Controls<ResultChipsProps>,
}
export default meta

export const Recent: StoryObj = {}

/** With `expected`, each chip gets a tick or a cross. */
export const Matches: StoryObj = {
  args: { results: [7, 11, 5, 8], expected: 'six totals', slots: 6 },
}

export const OnADarkPage: StoryObj = { ...Matches, globals: { scheme: 'dark' } }

/** Press the die. */
export const Live: StoryObj = {
  parameters: { component: LiveChips, code: liveChipsCode },
  args: { limit: 6, slots: 6 },
  argTypes: without('results'),
}
