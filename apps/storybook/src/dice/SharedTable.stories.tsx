import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { choice, toggle } from '../support/controls'
import { Party } from './examples/Party'
import code from './examples/Party.tsx?raw'

/** With `concurrent`, each roll starts at once among the others. Press several buttons quickly. */
const meta: Meta = {
  title: 'Dice/Shared table',
  component: Party,
  parameters: { code },
  argTypes: {
    showValues: toggle("Puts each die's value on a label beside it.", { usual: false }),
    renderer: choice("`'auto'` uses WebGL and falls back to 2D.", {
      of: ['auto', 'canvas'],
      usual: 'auto',
    }),
  },
}
export default meta

export const AWholeParty: StoryObj = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^Bo/ }))
    await userEvent.click(canvas.getByRole('button', { name: 'Roll in secret' }))
    await expect(await canvas.findByRole('button', { name: 'Reveal' })).toBeVisible()
  },
}
