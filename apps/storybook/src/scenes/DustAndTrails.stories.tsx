import type { Meta, StoryObj } from '@storybook/react-vite'
import { DustAndTrails } from './examples/DustAndTrails'
import code from './examples/DustAndTrails.tsx?raw'

/** Impacts raise dust and leave marks, and the path fades over 3.6 s. None of it alters the roll. */
const meta: Meta<typeof DustAndTrails> = {
  title: 'Scenes/6 Dust and trails',
  component: DustAndTrails,
  parameters: { docs: { source: { code, language: 'tsx' } } },
  args: { hasDust: true, hasMarks: true, hasTrails: true },
  argTypes: {
    hasDust: { description: 'Motes, by the speed of each impact.' },
    hasMarks: { description: 'A scuff where a die lands.' },
    hasTrails: { description: 'The path of each die.' },
  },
}
export default meta

export const Scene: StoryObj<typeof DustAndTrails> = { name: '6 Dust and trails' }
