import type { Meta, StoryObj } from '@storybook/react-vite'
import type { EasedMenuItemProps } from 'pipkit'
import { callback, text, toggle } from '../support/controls'
import { sourceOf } from '../support/example'
import { FirstItem } from './examples/FirstItem'
import firstItemCode from './examples/FirstItem.tsx?raw'
import { onStage } from './onStage'
import { openBy } from './openBy'

/** One choice in an `EasedMenu`; the controls change the first. `EasedMenuSeparator` draws a line. */
const meta: Meta<EasedMenuItemProps> = {
  title: 'Panels/EasedMenuItem',
  render: (args) => <FirstItem {...args} />,
  parameters: { docs: { source: sourceOf(firstItemCode) } },
  decorators: [onStage],
  play: openBy('Actions', 'menu'),
  argTypes: {
    onSelect: callback('onSelect', '', 'Called when it is chosen by pointer or keyboard.'),
    disabled: toggle(false, 'It can still be reached and read out, but not chosen.'),
    closeOnSelect: toggle(true, 'Whether choosing it closes the menu.'),
    textValue: text('its text', 'What type-ahead matches.'),
    href: text('none', 'Makes it a link.'),
    target: text('the same tab', 'Where that link opens.'),
  },
}
export default meta

export const Playground: StoryObj<EasedMenuItemProps> = {}
