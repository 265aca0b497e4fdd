import type { Meta, StoryObj } from '@storybook/react-vite'
import type { EasedPanelProps } from 'pipkit'
import { choice, toggle } from '../support/controls'
import { example, sourceOf } from '../support/example'
import { Gallery } from './examples/Gallery'
import galleryCode from './examples/Gallery.tsx?raw'
import { Toggled } from './examples/Toggled'
import toggledCode from './examples/Toggled.tsx?raw'
import { Treasure } from './examples/Treasure'
import treasureCode from './examples/Treasure.tsx?raw'
import { onStage } from './onStage'
import { panelControls } from './panelControls'

/** An element that enters and leaves with physical motion. It has no look of its own. */
const meta: Meta<EasedPanelProps> = {
  title: 'Panels/EasedPanel',
  render: (args) => <Toggled {...args} />,
  parameters: { docs: { source: sourceOf(toggledCode) } },
  decorators: [onStage],
  args: { open: true },
  argTypes: {
    open: toggle('required', 'Whether it is shown. It may change in mid-flight.'),
    as: choice(
      ['div', 'section', 'aside'],
      "'div'",
      'Any element, or a component that passes on its props and ref.',
    ),
    ...panelControls,
  },
}
export default meta

type Story = StoryObj<EasedPanelProps>

export const Playground: Story = {}

export const Effects: Story = {
  ...example(Gallery, galleryCode),
  argTypes: { effect: { control: false } },
}

export const DifferentWayOut: Story = {
  args: { effect: 'slide', side: 'left', motion: 'easeOutElastic', exitMotion: 'easeInBack' },
}

export const Staggered: Story = { args: { effect: 'fade', stagger: 0.06 } }

export const Collapse: Story = { ...example(Treasure, treasureCode), args: { effect: 'collapse' } }
