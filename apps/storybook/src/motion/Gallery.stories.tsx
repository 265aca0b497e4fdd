import type { Meta, StoryObj } from '@storybook/react-vite'
import { type TwinName, twins } from 'pipkit/core'
import { type ReactElement, useState } from 'react'
import { expect } from 'storybook/test'
import { row, slider } from '../support/controls'
import { Demo } from './Demo'
import { TwinCard } from './TwinCard'

const NAMES = Object.keys(twins) as TwinName[]

function Gallery({ names, duration }: { names: TwinName[]; duration: number }): ReactElement {
  const [take, setTake] = useState(0)
  return (
    <Demo
      title="Twelve easings, each with a physical twin"
      about="A curve is a drawing with a fixed end. Its twin follows a law of motion, and can chase a moving target. Three pairs agree when they start from rest; the others are only alike."
      actions={
        <button type="button" className="main" onClick={() => setTake(take + 1)}>
          Race all
        </button>
      }
    >
      <div className="grid">
        {names.map((name) => (
          <TwinCard key={name} name={name} duration={duration} take={take} />
        ))}
      </div>
    </Demo>
  )
}

/** Every `motion` option takes these names. Each card has code to copy. */
const meta = {
  title: 'Motion/Easings',
  component: Gallery,
  parameters: { docs: { canvas: { sourceState: 'none' } } },
  args: { names: NAMES, duration: 1 },
  argTypes: {
    names: row('TwinName[]', 'all twelve', 'The easings to show', {
      control: 'check',
      options: NAMES,
    }),
    duration: slider(
      [0.2, 2, 0.1],
      1,
      'Seconds that the curve takes, and until the twin looks arrived',
    ),
  },
} satisfies Meta<typeof Gallery>
export default meta

export const TheTwelve: StoryObj<typeof meta> = {
  play: async ({ canvas }) => {
    await expect(canvas.getAllByRole('img', { name: /against time/ })).toHaveLength(24)
  },
}
