import type { Meta, StoryObj } from '@storybook/react-vite'
import { DiceTable, type DiceTableProps } from 'pipkit/table'
import { expect, waitFor } from 'storybook/test'
import { choice, codeOnly, section, text, toggle } from '../support/controls'
import { tableControls } from './diceControls'

const GERMAN = { roll: 'Würfeln', reroll: 'Den Rest würfeln', rolling: 'Die Würfel rollen…' }

/** A tray of 3D dice with a button and a result line. Press Roll, or drag the dice and flick them. */
const meta: Meta = {
  title: 'Dice/DiceTable',
  component: DiceTable,
  parameters: { code: "import { DiceTable } from 'pipkit/table'" },
  argTypes: {
    ...tableControls('pipkit/table'),
    ...section<DiceTableProps>('Look', {
      view: choice(
        "Where the tray is seen from. `'auto'` and `'top'` make every result stand out.",
        {
          type: "'auto' | 'top' | 'low' | { elevation?: number; bearing?: number }",
          of: ['auto', 'top', 'low'],
          presets: { 'from a corner': { elevation: Math.PI / 3, bearing: Math.PI / 6 } },
          usual: 'auto',
        },
      ),
      closeUp: toggle('Moves in on the dice once they rest.', { usual: false }),
      showValues: toggle("Puts each die's value on a label beside it.", { usual: false }),
      renderer: choice(
        "`'auto'` uses WebGL and falls back to 2D. `'canvas'` never fetches three.",
        {
          of: ['auto', 'webgl', 'canvas'],
          usual: 'auto',
        },
      ),
    }),
    ...section<DiceTableProps>('Rolling', {
      flick: choice("Drag and flick to throw. `'capture'` takes every touch, not only sideways.", {
        type: "boolean | 'capture'",
        of: [true, false, 'capture'],
        otherwise: 'as button',
      }),
      autoPlay: toggle('Rolls by itself. A number is the seconds between rolls.', {
        type: 'boolean | number',
        usual: false,
      }),
    }),
    ...section<DiceTableProps>('Callbacks', {
      onThrow: codeOnly('Called in place of rolling: to ask a server, say.', {
        type: '(flick?: Flick) => void',
      }),
    }),
    ...section<DiceTableProps>('Controls', {
      button: toggle('`false` hides the button, and a function draws your own.', {
        type: 'boolean | (props) => ReactNode',
        usual: true,
      }),
      output: toggle('`false` hides the result line, and a function words it.', {
        type: 'boolean | (roll: Roll) => ReactNode',
        usual: true,
      }),
      text: choice('Other words, or another language.', {
        type: '{ roll, reroll, rolling, dice, die, omitted }',
        presets: { German: GERMAN },
        otherwise: 'English',
      }),
      children: text('Shown between the button and the result.', { type: 'ReactNode' }),
      classNames: codeOnly('Your classes for the two, in place of their look.', {
        type: '{ button?: string; output?: string }',
      }),
    }),
  },
}
export default meta

const SET = 'd4+d6+d8+d10+d12+d20'

const colorLists = choice('A list goes round the dice, and an object is looked up by label.', {
  type: 'string[] | Record<string, string>',
  presets: {
    'by label': { fire: '#e0420e', frost: '#1580d8' },
    'in turn': ['#f8ecd6', '#c4202f', '#1f4fa3'],
  },
  otherwise: "the theme's",
})

export const Default: StoryObj = {}

/** `kh3` keeps the highest three. The die that is dropped dims. */
export const KeepHighest: StoryObj = {
  args: { notation: '4d6kh3', theme: 'casino', showValues: true },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Roll' }))
    await waitFor(
      () => expect(canvas.getByRole('status')).toHaveTextContent(/^4d6kh3: .* = \d+$/),
      {
        timeout: 60_000,
      },
    )
  },
}

/** Every solid, a coin and a percentile pair. A highest or lowest value glows. */
export const FullSet: StoryObj = {
  args: {
    notation: `${SET}+d%+d14+d16+d24+d30+1dc`,
    theme: 'marble',
    surface: 'wood',
    highlight: true,
  },
}

/** The camera moves in once the dice rest, and backs out for the next throw. Try `view` too. */
export const CloseUp: StoryObj = { args: { notation: '1d20', theme: 'marble', closeUp: true } }

/** Roll, hold dice by click or keyboard, and roll the rest. */
export const Holding: StoryObj = { args: { notation: '5d6', holdable: true, effects: ['sound'] } }

/** Held dice leave the tray, so that no throw can touch them. */
export const SettingAside: StoryObj = { args: { notation: '6d6', holdable: true, aside: true } }

/** Each 5 or 6 brings another die, thrown among those that lie there. */
export const Exploding: StoryObj = {
  args: { notation: '4d6!>=5', theme: 'obsidian', surfaceColor: '#7a2230' },
}

/** A flourish greets each 20, and a second one each 1. Most rolls of ten dice have one or the other. */
export const Flourish: StoryObj = {
  args: { notation: '10d20', effects: ['flourish', 'red flourish on a 1'] },
}

/** A label in the notation, such as `[fire]`, picks the colour of its dice. */
export const ColourByLabel: StoryObj = {
  args: {
    notation: '2d8[fire]+2d6[frost]+3',
    theme: 'gem',
    color: 'by label',
    surface: 'transparent',
  },
  argTypes: { color: colorLists },
}

/** Any values, text, emoji or pictures; Fate dice; and sizes that borrow a solid. */
export const CustomFaces: StoryObj = {
  args: {
    notation: 'd6[cube]+d3[sky]+d2[luck]+2dF+d7+d50',
    faces: 'cube sky and luck',
    images: 'a star',
  },
}

/** A theme is a plain object. */
export const OwnTheme: StoryObj = {
  args: {
    notation: SET,
    theme: 'an object for steel',
    font: 'Georgia, serif',
    pips: false,
    surfaceColor: '#23252b',
  },
}

/** Dice bounce off obstacles, which have no top to land on. */
export const RoundWithObstacles: StoryObj = {
  args: {
    notation: '3d6+1d20',
    tray: true,
    trayDepth: 12,
    trayShape: 'round',
    obstacles: 'a post and a box',
  },
}

/** The same throw in 2D, without fetching three. */
export const WithoutWebGL: StoryObj = {
  name: 'Without WebGL',
  args: { notation: SET, renderer: 'canvas' },
}

/** The tray grows with the number of dice. */
export const AHundredDice: StoryObj = {
  args: { notation: '100d6', color: 'in turn' },
  argTypes: { color: colorLists },
}
