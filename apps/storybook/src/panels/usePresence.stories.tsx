import type { Meta, StoryObj } from '@storybook/react-vite'
import type { PresenceOptions } from 'pipkit'
import { example } from '../support/example'
import { RadixDialog } from './examples/RadixDialog'
import radixCode from './examples/RadixDialog.tsx?raw'
import { Toast } from './examples/Toast'
import toastCode from './examples/Toast.tsx?raw'
import { onStage } from './onStage'
import { openBy } from './openBy'
import { presenceControls } from './panelControls'

/**
 * `usePresence(open, options)` animates your own markup in and out. Render the element while
 * `isPresent` is true, and spread `props` on it.
 */
const meta: Meta<PresenceOptions> = {
  title: 'Panels/usePresence',
  decorators: [onStage],
  argTypes: presenceControls,
}
export default meta

export const YourOwnMarkup: StoryObj<PresenceOptions> = {
  ...example(Toast, toastCode),
  args: { effect: 'slide', side: 'bottom' },
  play: openBy('Toggle', 'status'),
}

export const WithRadixDialog: StoryObj<PresenceOptions> = {
  ...example(RadixDialog, radixCode),
  args: { motion: 'easeOutBack' },
  play: openBy('Open', 'dialog'),
}
