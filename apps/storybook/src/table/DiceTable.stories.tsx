import type { Meta, StoryContext, StoryObj } from '@storybook/react-vite'
import { DiceTable, type DiceTableProps } from 'pipkit/table'
import { expect, waitFor } from 'storybook/test'
import {
  about,
  type TableArgs,
  tableArgTypes,
  tableCallbacks,
  toAttributes,
  toProps,
} from './tableControls'

type Args = TableArgs<DiceTableProps>
type Story = StoryObj<Args>

const sourceOf = (
  _: string,
  { args }: StoryContext<Args>,
): string => `import { ${['DiceTable', ...(args.effects ?? [])].join(', ')} } from 'pipkit/table'

export const Example = () => (
  <DiceTable${toAttributes(args, '    ')}
  />
)`

/** A tray of 3D dice with a button and a result line. Press Roll, or drag the dice and flick them. */
const meta: Meta<Args> = {
  title: 'Dice/DiceTable',
  component: DiceTable as Meta<Args>['component'],
  render: (args) => <DiceTable {...toProps<DiceTableProps>(args)} />,
  parameters: { docs: { source: { transform: sourceOf } } },
  args: tableCallbacks,
  argTypes: {
    ...tableArgTypes,
    renderer: about('look', "'auto'", {
      control: 'inline-radio',
      options: ['auto', 'webgl', 'canvas'],
    }),
    showValues: about('look', 'false', { control: 'boolean' }),
    button: about('controls', 'true', { control: 'boolean' }),
    output: about('controls', 'true', { control: 'boolean' }),
    text: about('controls', 'English', { control: 'object' }),
    classNames: about('controls', undefined, { control: 'object' }),
    holdable: about('controls', 'false', { control: 'boolean' }),
    flick: about('controls', 'as `button`', {
      control: 'inline-radio',
      options: [true, false, 'capture'],
    }),
    autoPlay: about('controls', 'false', { control: 'boolean' }),
    children: about('controls', undefined, { control: 'text' }),
    onThrow: about('callbacks', undefined, { control: false }),
  },
}
export default meta

const SET = 'd4+d6+d8+d10+d12+d20'

export const Default: Story = { args: { notation: '2d6' } }

/** `kh3` keeps the highest three. The die that is dropped dims. */
export const KeepHighest: Story = {
  args: { notation: '4d6kh3', theme: 'casino', showValues: true },
  async play({ canvas, userEvent, args }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Roll' }))
    await waitFor(() => expect(args.onResult).toHaveBeenCalled(), { timeout: 60_000 })
    await waitFor(() => expect(canvas.getByRole('status')).toHaveTextContent(/^4d6kh3: .* = \d+$/))
  },
}

export const FullSet: Story = {
  args: { notation: `${SET}+d%`, theme: 'marble', surface: 'wood', highlight: true },
}

/** Roll, hold dice by click or keyboard, and roll the rest. */
export const Holding: Story = { args: { notation: '5d6', holdable: true, effects: ['sound'] } }

/** Each 5 or 6 brings another die, thrown among those that lie there. */
export const Exploding: Story = {
  args: { notation: '4d6!>=5', theme: 'obsidian', surfaceColor: '#7a2230' },
}

export const ColourByLabel: Story = {
  args: {
    notation: '2d8[fire]+2d6[frost]+3',
    theme: 'gem',
    color: { fire: '#e0420e', frost: '#1580d8' },
    surface: 'transparent',
  },
  argTypes: { color: { control: 'object' } },
}

const STAR = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="96" height="96" viewBox="0 0 24 24"><path fill="#d9480f" d="m12 1 3.2 7.2 7.8.8-5.9 5.2 1.7 7.7L12 18l-6.8 3.9 1.7-7.7L1 9l7.8-.8z"/></svg>')}`

/** Any values, text, emoji or pictures; Fate dice; and sizes that borrow a solid. */
export const CustomFaces: Story = {
  args: {
    notation: 'd6[cube]+d3[sky]+d2[luck]+2dF+d7+d30',
    faces: { cube: [2, 4, 8, 16, 32, 64], sky: ['🌞', '🌈', '🌙'], luck: ['star', 'miss'] },
    images: { star: STAR },
  },
}

/** A theme is a plain object. */
export const OwnTheme: Story = {
  args: {
    notation: SET,
    theme: { material: 'metal', color: '#c9ced6', ink: '#14306e', roughness: 0.25 },
    font: 'Georgia, serif',
    pips: false,
    surfaceColor: '#23252b',
  },
  argTypes: { theme: { control: 'object' } },
}

/** The same throw in 2D, without fetching three. */
export const WithoutWebGL: Story = {
  name: 'Without WebGL',
  args: { notation: SET, renderer: 'canvas' },
}

export const AHundredDice: Story = {
  args: { notation: '100d6', color: ['#f8ecd6', '#c4202f', '#1f4fa3'] },
  argTypes: { color: { control: 'object' } },
}
