import type { Meta, StoryObj } from '@storybook/react-vite'
import { slider } from '../support/controls'
import { Score } from './examples/Score'
import code from './examples/Score.tsx?raw'

/**
 * `useLiveValue(handle, select?)` gives the value of any motion hook as React state. With `select`
 * it renders only when the selected result changes: here, once for each whole number.
 */
const meta: Meta = {
  title: 'Motion/useLiveValue',
  component: Score,
  parameters: { code },
  argTypes: {
    score: slider("The target of this example's spring.", {
      min: 0,
      max: 1000,
      step: 10,
      start: 120,
    }),
  },
}
export default meta

export const Playground: StoryObj = {}
