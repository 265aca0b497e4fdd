import type { Meta, StoryObj } from '@storybook/react-vite'
import type { EasedMenuProps } from 'pipkit'
import { choice, row, slider } from '../support/controls'
import { example, sourceOf } from '../support/example'
import { Actions } from './examples/Actions'
import actionsCode from './examples/Actions.tsx?raw'
import { Rename } from './examples/Rename'
import renameCode from './examples/Rename.tsx?raw'
import { Turn } from './examples/Turn'
import turnCode from './examples/Turn.tsx?raw'
import { onStage } from './onStage'
import { openBy } from './openBy'
import { overlayControls, SIDES } from './panelControls'

/** A button and its menu, following the WAI-ARIA pattern. Other props go to the menu. */
const meta: Meta<EasedMenuProps> = {
  title: 'Panels/EasedMenu',
  render: (args) => <Actions {...args} />,
  parameters: { docs: { source: sourceOf(actionsCode) } },
  decorators: [onStage],
  play: openBy('Actions', 'menu'),
  args: { trigger: 'Actions' },
  argTypes: {
    trigger: row(
      'string | ReactElement',
      'required',
      'The words on its button, or your own button.',
      { control: 'select', options: ['Actions', 'More', 'What will you do?'] },
    ),
    placement: choice(
      SIDES.flatMap((side) => [side, `${side}-start`, `${side}-end`]),
      "'bottom-start'",
      'Where it opens if there is room. Start and end follow the text.',
    ),
    gap: slider([0, 32, 1], 6, 'Pixels between the button and the menu.'),
    ...overlayControls,
    side: choice(
      SIDES,
      'facing the button',
      'Where a slide comes from, and where a swing has its hinge.',
    ),
    duration: slider([0, 2, 0.01], 0.22, 'Seconds until it looks arrived. 0 is no animation.'),
    dir: { table: { disable: true } },
  },
}
export default meta

type Story = StoryObj<EasedMenuProps>

export const Playground: Story = {}

export const Dark: Story = { globals: { scheme: 'dark' }, tags: ['!autodocs'] }

export const Swinging: Story = { args: { effect: 'swing', duration: 0.35, stagger: 0.03 } }

export const RightToLeft: Story = { args: { dir: 'rtl' } }

export const InsideAModal: Story = {
  ...example(Turn, turnCode),
  args: { placement: 'bottom-end' },
  play: async (context) => {
    await openBy('Your turn', 'dialog')(context)
    await openBy('Actions', 'menu')(context)
  },
}

export const OpeningAModal: Story = { ...example(Rename, renameCode) }
