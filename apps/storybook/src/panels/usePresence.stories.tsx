import type { Meta, StoryObj } from '@storybook/react-vite'
import { toggle } from '../support/controls'
import { RadixDialog } from './examples/RadixDialog'
import radixCode from './examples/RadixDialog.tsx?raw'
import { Toast } from './examples/Toast'
import toastCode from './examples/Toast.tsx?raw'
import { openBy } from './openBy'
import { presenceControls } from './panelControls'

/**
 * `usePresence(open, options)` animates your own markup in and out. Render the element while
 * `isPresent` is true, and spread `props` on it.
 */
const meta: Meta = {
  title: 'Panels/usePresence',
  component: Toast,
  parameters: { code: toastCode, docs: { story: { height: '16rem' } } },
  argTypes: {
    open: toggle('The first argument: whether it is shown.', { start: true }),
    ...presenceControls(),
  },
}
export default meta

export const YourOwnMarkup: StoryObj = { args: { effect: 'slide', side: 'bottom' } }

/** Radix owns the dialog, and `usePresence` decides when it goes. */
export const WithRadixDialog: StoryObj = {
  parameters: { component: RadixDialog, code: radixCode },
  args: { open: false, motion: 'easeOutBack' },
  play: openBy('Open', 'dialog'),
}
