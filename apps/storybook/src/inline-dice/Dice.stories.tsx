import type { Meta, StoryObj } from '@storybook/react-vite'
import { Dice, type DiceThemeName, themes } from 'pipkit'
import { roll } from 'pipkit/core'
import { fn } from 'storybook/test'
import { example } from '../support/example'
import { EveryShape } from './examples/EveryShape'
import everyShapeCode from './examples/EveryShape.tsx?raw'
import { Following } from './examples/Following'
import followingCode from './examples/Following.tsx?raw'
import { OneDie } from './examples/OneDie'
import oneDieCode from './examples/OneDie.tsx?raw'
import { RollHistory } from './examples/RollHistory'
import rollHistoryCode from './examples/RollHistory.tsx?raw'
import { Sentence } from './examples/Sentence'
import sentenceCode from './examples/Sentence.tsx?raw'

const THEMES = Object.keys(themes) as DiceThemeName[]
const ROLLS = {
  '4d6kh3': roll('4d6kh3', { seed: 3 }),
  '2d20kl1': roll('2d20kl1', { seed: 4 }),
  '1d100': roll('1d100', { seed: 1 }),
  '4dF': roll('4dF', { seed: 1 }),
  '1d3+1d7+1d30': roll('1d3+1d7+1d30', { seed: 2 }),
}

const meta: Meta<typeof Dice> = {
  title: 'Dice/Dice',
  component: Dice,
  args: { size: 120, onResult: fn(), onFaceChange: fn() },
  decorators: [(Story) => <div style={{ padding: 24, font: '1rem/1.6 system-ui' }}>{Story()}</div>],
  argTypes: {
    sides: {
      table: { defaultValue: { summary: '6' } },
      description: 'Any number of sides, or `F` for a Fate die.',
      control: 'select',
      options: [2, 3, 4, 6, 7, 8, 10, 12, 20, 30, 66, 100, 'F'],
    },
    value: {
      table: { defaultValue: { summary: 'its highest face' } },
      description: 'What it shows, which must be one of its values. A change rolls it.',
      control: { type: 'number', min: -1, max: 100 },
    },
    rollKey: { description: 'Change it to roll again to the same value.', control: 'number' },
    rollOnMount: {
      table: { defaultValue: { summary: 'false' } },
      description: 'Rolls when it first appears.',
      control: 'boolean',
    },
    roll: {
      description: 'A finished roll, one die of which is shown.',
      control: 'select',
      options: Object.keys(ROLLS),
      mapping: ROLLS,
    },
    dice: { description: 'A `useDice` to follow: see “Following useDice”.', control: false },
    index: {
      table: { defaultValue: { summary: '0' } },
      description: 'Which die of `roll` or `dice`, from 0.',
      control: { type: 'number', min: 0, max: 3 },
    },
    rollable: {
      table: { defaultValue: { summary: 'false' } },
      description: 'Makes it a button that rolls.',
      control: 'boolean',
    },
    onThrow: {
      description: 'Makes it a button, and is called in place of rolling.',
      control: false,
    },
    onResult: { description: 'Called with the value when it lands.', control: false },
    float: {
      table: { defaultValue: { summary: 'false' } },
      description: 'Turns in the air. For the solid variant.',
      control: 'boolean',
    },
    onFaceChange: { description: 'Told which face is on top while it floats.', control: false },
    paused: {
      table: { defaultValue: { summary: 'false' } },
      description: 'Freezes it in the air.',
      control: 'boolean',
    },
    variant: {
      table: { defaultValue: { summary: "'solid'" } },
      description: 'A solid in perspective, or a flat shape that hops.',
      control: 'inline-radio',
      options: ['solid', 'flat'],
    },
    size: {
      table: { defaultValue: { summary: "'1.6em'" } },
      description: 'Pixels, or a CSS length. By default it suits the text round it.',
      control: { type: 'range', min: 16, max: 240 },
    },
    theme: {
      table: { defaultValue: { summary: "'ivory'" } },
      description: 'A theme’s name, or your own object.',
      control: 'select',
      options: THEMES,
    },
    color: {
      table: { defaultValue: { summary: 'the theme’s' } },
      description: 'Its colour, in place of the theme’s.',
      control: 'color',
    },
    ink: {
      table: { defaultValue: { summary: 'a readable one' } },
      description: 'The colour of numerals and pips.',
      control: 'color',
    },
    font: {
      table: { defaultValue: { summary: 'a system font' } },
      description: 'A CSS font family for numerals.',
      control: 'text',
    },
    pips: {
      table: { defaultValue: { summary: 'true' } },
      description: 'Pips on a d6, or numerals.',
      control: 'boolean',
    },
    ref: { description: 'The span, or the button.', control: false },
  },
}
export default meta
type Story = StoryObj<typeof meta>

/** Press it. */
export const Rollable: Story = {
  ...example(OneDie, oneDieCode),
  args: { sides: 20, theme: 'casino', rollable: true },
}

/** With no `size`, it follows the text and leaves the lines as they were. */
export const InASentence: Story = { ...example(Sentence, sentenceCode), args: { size: undefined } }

export const ShapesAndThemes: Story = {
  ...example(EveryShape, everyShapeCode),
  args: { size: 80, rollable: true },
}

export const Flat: Story = {
  ...ShapesAndThemes,
  args: { ...ShapesAndThemes.args, variant: 'flat' },
}

/** Dropped dice fade, and a percentile die is a pair. */
export const History: Story = {
  ...example(RollHistory, rollHistoryCode),
  args: { size: 36, theme: 'marble' },
}

/** The roll settles when the dice land. */
export const FollowingUseDice: Story = {
  ...example(Following, followingCode),
  name: 'Following useDice',
  args: { size: 72, theme: 'obsidian' },
}
