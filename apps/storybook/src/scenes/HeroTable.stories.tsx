import type { Meta, StoryObj } from '@storybook/react-vite'
import { HeroTable } from './examples/HeroTable'
import code from './examples/HeroTable.tsx?raw'

/** A page background that plays by itself, waits while off screen, and lets clicks and scrolling through. */
const meta: Meta<typeof HeroTable> = {
  title: 'Scenes/9 Hero table',
  component: HeroTable,
  parameters: { docs: { source: { code, language: 'tsx' } } },
  args: { pause: 0.6 },
  argTypes: {
    pause: {
      description: 'Seconds between throws.',
      control: { type: 'range', min: 0, max: 5, step: 0.1 },
    },
  },
}
export default meta

export const Scene: StoryObj<typeof HeroTable> = { name: '9 Hero table' }
