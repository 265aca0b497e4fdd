import type { Meta, StoryObj } from '@storybook/react-vite'
import { slider } from '../support/controls'
import { sourceOf } from '../support/example'
import { Score } from './examples/Score'
import code from './examples/Score.tsx?raw'

/**
 * `useLiveValue(handle, select?)` gives the value of any motion hook as React state. With `select`
 * it renders only when the selected result changes: here, once for each whole number.
 */
const meta: Meta<typeof Score> = {
  title: 'Motion/useLiveValue',
  render: (args) => <Score {...args} />,
  parameters: { docs: { source: sourceOf(code) } },
  args: { score: 120 },
  argTypes: { score: slider([0, 1000, 10], 'required', "The target of this example's spring.") },
}
export default meta

export const Playground: StoryObj<typeof Score> = {}
