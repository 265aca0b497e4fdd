import type { Meta, StoryObj } from '@storybook/react-vite'
import type { EasedModalProps } from 'pipkit'
import { callback, choice, codeOnly, toggle } from '../support/controls'
import { example, sourceOf } from '../support/example'
import { Checkout } from './examples/Checkout'
import checkoutCode from './examples/Checkout.tsx?raw'
import { Hoard } from './examples/Hoard'
import hoardCode from './examples/Hoard.tsx?raw'
import { Merchant } from './examples/Merchant'
import merchantCode from './examples/Merchant.tsx?raw'
import { onStage } from './onStage'
import { openBy } from './openBy'
import { overlayControls, SIDES } from './panelControls'

/** A modal `<dialog>`, centred or as a drawer. The page is live again as soon as it starts to leave. */
const meta: Meta<EasedModalProps> = {
  title: 'Panels/EasedModal',
  render: (args) => <Checkout {...args} />,
  parameters: { docs: { source: sourceOf(checkoutCode) } },
  decorators: [onStage],
  play: openBy('Open', 'dialog'),
  argTypes: {
    trigger: codeOnly('ReactElement', 'none', 'A button that opens it.'),
    drawer: choice(SIDES, 'centred', 'Makes it a drawer on this edge, whatever the `effect`.'),
    closeOnEscape: toggle(true, "Whether Escape, or a phone's back gesture, closes it."),
    closeOnOutsidePress: toggle(true, 'Whether a press on the backdrop closes it.'),
    closeOnDrag: toggle(true, 'Whether a drawer can be dragged shut.'),
    onResult: callback(
      'onResult',
      'value',
      'Receives the `value` of the button that submits a dialog form.',
    ),
    ...overlayControls,
    appear: toggle(true, 'Animates in when it is open at mount.'),
    style: { table: { disable: true } },
  },
}
export default meta

type Story = StoryObj<EasedModalProps>

export const Centred: Story = {}

export const Dark: Story = { globals: { scheme: 'dark' }, tags: ['!autodocs'] }

export const Dropped: Story = { args: { effect: 'drop' } }

export const Drawer: Story = { ...example(Hoard, hoardCode), args: { drawer: 'right' } }

export const ScrollingSheet: Story = {
  ...example(Hoard, hoardCode),
  args: { drawer: 'bottom', style: { maxHeight: '70%' } },
}

export const Nested: Story = { ...example(Merchant, merchantCode) }

/** A class overrides the properties that it sets, and leaves the rest of the look. */
export const WithAClass: Story = { args: { className: 'parchment' } }

/** The modal itself draws nothing, not even a backdrop: the look here is all the class's. */
export const Unstyled: Story = { args: { unstyled: true, className: 'scroll' } }
