import type { Meta, StoryObj } from '@storybook/react-vite'
import { themes } from 'pipkit'
import { sourceOf } from '../support/example'
import { FlatTumble } from './examples/FlatTumble'
import code from './examples/FlatTumble.tsx?raw'

const meta: Meta<typeof FlatTumble> = {
  title: 'Scenes/8 Flat tumble',
  component: FlatTumble,
  parameters: {
    docs: {
      source: sourceOf(code),
      description: {
        component:
          'Plain elements and Web Animations. The die hops four times, squashing flat to change its face, and the last face is the fair result.',
      },
    },
  },
  args: { sides: 6, theme: 'casino', size: 120 },
  argTypes: {
    sides: { description: 'The shape.', control: 'inline-radio', options: [4, 6, 8, 10, 12, 20] },
    theme: { description: 'The colours.', control: 'select', options: Object.keys(themes) },
    size: { description: 'In pixels.', control: { type: 'range', min: 48, max: 200 } },
  },
}
export default meta

export const Scene: StoryObj<typeof meta> = { name: '8 Flat tumble' }
