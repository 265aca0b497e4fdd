import type { Meta, StoryObj } from '@storybook/react-vite'
import { themes } from 'pipkit'
import { sourceOf } from '../support/example'
import { FloatingDie } from './examples/FloatingDie'
import code from './examples/FloatingDie.tsx?raw'

const meta: Meta<typeof FloatingDie> = {
  title: 'Scenes/1 Floating die',
  component: FloatingDie,
  parameters: {
    docs: {
      source: sourceOf(code),
      description: {
        component:
          'A die seen from above turns in the air. It is kicked about a new axis every 1.5 s, and when you press it.',
      },
    },
  },
  args: { sides: 20, theme: 'marble', size: 180 },
  argTypes: {
    sides: { description: 'The shape.', control: 'inline-radio', options: [4, 6, 8, 10, 12, 20] },
    theme: { description: 'The material.', control: 'select', options: Object.keys(themes) },
    size: { description: 'In pixels.', control: { type: 'range', min: 48, max: 200 } },
  },
}
export default meta

export const Scene: StoryObj<typeof meta> = { name: '1 Floating die' }
