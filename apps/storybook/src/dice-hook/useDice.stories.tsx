import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn } from 'storybook/test'
import { HeadlessDice } from './examples/HeadlessDice'
import code from './examples/HeadlessDice.tsx?raw'

const usually = (summary: string): { defaultValue: { summary: string } } => ({
  defaultValue: { summary },
})

/** `useDice(notation, options)` owns rolls, history and held dice. Here it has no renderer at all. */
const meta: Meta<typeof HeadlessDice> = {
  title: 'Dice/useDice',
  component: HeadlessDice,
  parameters: { docs: { source: { code, language: 'tsx' } } },
  args: { notation: '5d6', onResult: fn(), onError: fn() },
  argTypes: {
    notation: {
      description: 'What `roll()` throws by default.',
      control: 'text',
      table: usually("'2d6'"),
    },
    seed: {
      description: 'Makes the whole sequence of rolls repeatable.',
      control: 'text',
      table: usually('none'),
    },
    historyLimit: {
      description: 'How many results `history` keeps.',
      control: { type: 'range', min: 0, max: 100 },
      table: usually('100'),
    },
    faces: {
      description: 'Custom faces by label, for `1d6[cube]`.',
      control: 'object',
      table: usually('none'),
    },
    inclusive: {
      description: 'Reads `>` as `>=`, as Roll20 does.',
      control: 'boolean',
      table: usually('false'),
    },
    initialRoll: {
      description: 'A saved roll that is on the table from the start.',
      control: false,
      table: usually('none'),
    },
    onResult: { description: 'Called with each result.' },
    onError: { description: 'Called when a roll is refused.' },
  },
}
export default meta

export const WithoutARenderer: StoryObj<typeof HeadlessDice> = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Roll' }))
    await expect(await canvas.findAllByRole('checkbox')).toHaveLength(5)
  },
}
