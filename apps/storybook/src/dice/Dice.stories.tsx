import type { Meta, StoryObj } from '@storybook/react-vite'
import { Dice, type DiceProps } from 'pipkit'
import { type Roll, roll } from 'pipkit/core'
import { writtenAs } from '../support/code'
import {
  type Controls,
  callback,
  choice,
  codeOnly,
  color,
  remounting,
  section,
  slider,
  toggle,
  without,
} from '../support/controls'
import { images, numeralControls, theme } from './diceControls'
import { EveryShape } from './examples/EveryShape'
import everyShapeCode from './examples/EveryShape.tsx?raw'
import { Following } from './examples/Following'
import followingCode from './examples/Following.tsx?raw'
import { RollHistory } from './examples/RollHistory'
import rollHistoryCode from './examples/RollHistory.tsx?raw'
import { Sentence } from './examples/Sentence'
import sentenceCode from './examples/Sentence.tsx?raw'

function seededRoll(notation: string): Roll {
  const code = `roll('${notation}', { seed: 3 })`
  return writtenAs(roll(notation, { seed: 3 }), { code, from: 'pipkit/core' })
}

const LUCKY = writtenAs(
  roll('1d2[luck]', { faces: { luck: ['star', 'miss'] }, values: ['star'] }),
  {
    code: "roll('1d2[luck]', { faces: { luck: ['star', 'miss'] }, values: ['star'] })",
    from: 'pipkit/core',
  },
)

const NOTATIONS = ['4d6kh3', '2d20kl1', '1d100', '4dF', '3d7']

/** One die that goes anywhere that text can, and needs no WebGL. */
const meta: Meta = {
  title: 'Dice/Dice',
  component: Dice,
  parameters: { code: "import { Dice } from 'pipkit'" },
  argTypes: {
    sides: choice("Any number of sides, or `'F'` for a Fate die.", {
      type: "number | 'F'",
      of: [2, 3, 4, 6, 7, 8, 10, 12, 14, 16, 20, 24, 30, 66, 100, 'F'],
      usual: 6,
    }),
    value: slider('What it shows, which must be one of its values. A change rolls it.', {
      min: 1,
      max: 20,
      otherwise: 'its highest face',
    }),
    theme,
    coin: toggle('Makes it a coin, whose value is 1 for heads and 0 for tails.', { usual: false }),
    size: slider('Pixels, or a CSS length. By default it suits the text round it.', {
      type: 'number | string',
      min: 16,
      max: 240,
      otherwise: "'1.6em'",
    }),
    variant: choice('A solid in perspective, or a flat shape that hops.', {
      of: ['solid', 'flat'],
      usual: 'solid',
    }),
    rollable: toggle('Makes it a button that rolls.', { usual: false }),
    float: toggle('Turns in the air. For the solid variant.', { usual: false }),
    ...section<DiceProps>('Look', {
      color: color("Its colour, in place of the theme's.", { otherwise: "the theme's" }),
      ...numeralControls,
      images,
    }),
    ...section<DiceProps>('Rolling', {
      rollKey: slider('Change it to roll again to the same value.', {
        type: 'string | number',
        min: 0,
        max: 10,
      }),
      ...remounting({ rollOnMount: toggle('Rolls when it first appears.', { usual: false }) }),
      paused: toggle('Freezes it in the air.', { usual: false }),
      roll: choice('A finished roll, one die of which is shown. It is not `rollable`.', {
        type: 'Roll',
        presets: {
          ...Object.fromEntries(NOTATIONS.map((notation) => [notation, seededRoll(notation)])),
          'custom faces': LUCKY,
        },
        otherwise: 'none',
      }),
      index: slider('Which die of `roll` or `dice`, from 0.', { min: 0, max: 3, usual: 0 }),
      dice: codeOnly('A `useDice` to follow.', { type: 'DiceController' }),
      ref: codeOnly('The span, or the button.', { type: 'Ref<HTMLElement>' }),
    }),
    ...section<DiceProps>('Callbacks', {
      onResult: callback('Called each time it lands.', 'onResult', 'value: number'),
      onFaceChange: callback(
        'Told what is on top while it floats.',
        'onFaceChange',
        'text: string',
      ),
      onThrow: codeOnly('Makes it a button, and is called in place of rolling.', {
        type: '() => void',
      }),
    }),
  } satisfies Controls<DiceProps>,
}
export default meta

/** Press the die to roll it. */
export const Rollable: StoryObj = {
  args: { sides: 20, theme: 'casino', size: 160, rollable: true },
}

/** Press the coin to toss it. */
export const Coin: StoryObj = {
  args: { coin: true, theme: 'metal', size: 160, rollable: true },
  argTypes: without('sides', 'value', 'roll', 'index', 'pips', 'font'),
}

/** `images` puts pictures on custom faces. Change `rollKey` to see it roll. */
export const Pictures: StoryObj = {
  args: { roll: 'custom faces', images: 'a star', size: 160 },
  argTypes: without('sides', 'coin', 'value', 'index', 'rollable', 'pips'),
}

/** With no `size`, it follows the text and leaves the lines as they were. */
export const InASentence: StoryObj = {
  parameters: { component: Sentence, code: sentenceCode },
  argTypes: without('sides', 'coin', 'value', 'roll', 'index'),
}

/** The usual dice and the rarer ones, in every theme. Press any of them. */
export const ShapesAndThemes: StoryObj = {
  parameters: { component: EveryShape, code: everyShapeCode },
  args: { size: 80, rollable: true },
  argTypes: without('sides', 'coin', 'value', 'theme', 'roll', 'index'),
}

/** Flat shapes that hop, and squash flat to change their face. */
export const Flat: StoryObj = {
  ...ShapesAndThemes,
  args: { size: 80, rollable: true, variant: 'flat' },
}

/** `roll` and `index` show the dice of a finished roll. Dropped dice fade, and a d100 is a pair. */
export const History: StoryObj = {
  parameters: { component: RollHistory, code: rollHistoryCode },
  args: { size: 36, theme: 'marble' },
  argTypes: without('sides', 'coin', 'value', 'rollable', 'roll', 'index'),
}

/** The roll settles when the dice land. */
export const FollowingUseDice: StoryObj = {
  name: 'Following useDice',
  parameters: { component: Following, code: followingCode },
  args: { size: 72, theme: 'obsidian' },
  argTypes: without('sides', 'coin', 'value', 'roll', 'index'),
}
