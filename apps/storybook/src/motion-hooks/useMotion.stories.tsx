import type { Meta, StoryObj } from '@storybook/react-vite'
import { motionSpec, remounting, slider } from '../support/controls'
import { Token } from './examples/Token'
import code from './examples/Token.tsx?raw'
import { fromControls, liveControls, timingControls } from './hookControls'

/** `useMotion(target, options)` is `useSpring` with any curve or physical twin. */
const meta: Meta = {
  title: 'Motion/useMotion',
  component: Token,
  parameters: { code },
  argTypes: {
    ...remounting({
      motion: motionSpec("An easing's name, a spring or your own.", {
        otherwise: "the provider's, or 'easeInOutCubic'",
        start: 'easeOutBack',
      }),
      duration: slider('Seconds that a curve takes, or until a twin looks arrived.', {
        min: 0,
        max: 3,
        step: 0.05,
        usual: 0.5,
      }),
    }),
    ...timingControls,
    ...fromControls({ x: 170, y: 50 }),
    ...liveControls,
  },
}
export default meta

export const Playground: StoryObj = {}
