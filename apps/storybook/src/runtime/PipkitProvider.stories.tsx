import type { Meta, StoryObj } from '@storybook/react-vite'
import type { PipkitProviderProps } from 'pipkit'
import { codeOnly, data, motionSpec, slider, toggle } from '../support/controls'
import { example } from '../support/example'
import { Preference } from './examples/Preference'
import preferenceCode from './examples/Preference.tsx?raw'
import { Settings } from './examples/Settings'
import settingsCode from './examples/Settings.tsx?raw'
import { Stopwatch } from './examples/Stopwatch'
import stopwatchCode from './examples/Stopwatch.tsx?raw'

/**
 * Optional: changes the settings of every hook and component inside it. Providers nest, and the
 * nearest that gives a setting wins, so a control set here overrides the toolbar.
 */
const meta: Meta<PipkitProviderProps> = {
  title: 'Motion/PipkitProvider',
  argTypes: {
    spring: data(
      'SpringSettings',
      'stiffness 170, critical',
      'For spring hooks that describe none.',
    ),
    motion: motionSpec("each hook's own", 'For anything that takes a `motion` and is given none.'),
    timeScale: slider([0, 3, 0.05], 1, 'How fast time runs. 0 pauses.'),
    reducedMotion: toggle("the user's setting", 'Forces reduced motion on or off.'),
    clock: codeOnly(
      'Clock',
      'the frame loop',
      'The source of time. Tests pass `createManualClock()`.',
    ),
  },
}
export default meta

type Story = StoryObj<PipkitProviderProps>

export const Playground: Story = {
  ...example(Settings, settingsCode),
  args: { spring: { duration: 0.5, bounce: 0.4 }, motion: 'easeOutBack' },
}

/** `useClock()` gives `now()` and `subscribe(onFrame)`, in seconds, already scaled by `timeScale`. */
export const UseClock: Story = { ...example(Stopwatch, stopwatchCode), name: 'useClock' }

/** `useReducedMotion()` gives the provider's setting, or else the user's, and keeps it up to date. */
export const UseReducedMotion: Story = {
  ...example(Preference, preferenceCode),
  name: 'useReducedMotion',
}
