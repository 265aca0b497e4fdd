import type { Meta, StoryObj } from '@storybook/react-vite'
import { data, slider } from '../support/controls'
import { sourceOf } from '../support/example'
import { Crate } from './examples/Crate'
import code from './examples/Crate.tsx?raw'
import { liveControls, particleControls, remount } from './hookControls'

/**
 * `useBody(options)` is a mass under forces, gravity and drag. Its handle has `ref`, `impulse`,
 * `addForce` and `place`.
 */
const meta: Meta<typeof Crate> = {
  title: 'Motion/useBody',
  render: (args) => <Crate {...args} />,
  parameters: { docs: { source: sourceOf(code) } },
  decorators: [remount],
  args: {
    position: { x: 20, y: 0 },
    velocity: { x: 0, y: 0 },
    force: { x: 0, y: 0 },
    mass: 2,
    gravity: 980,
    drag: 1,
    floor: 160,
  },
  argTypes: {
    mass: slider([0.1, 10, 0.1], 1, 'Divides forces and impulses, but not gravity or drag.'),
    force: data('number | { x, y }', 'none', 'A continuous force, in mass·px/s².'),
    gravity: slider([0, 4000, 20], 0, 'In px/s², along y.'),
    drag: slider([0, 10, 0.1], 0, 'A rate per second.'),
    floor: slider([0, 160, 5], 'none', 'The greatest y, in px.'),
    restitution: slider([0, 1, 0.05], 0.5, 'The share of its speed that the floor returns.'),
    restSpeed: slider([0.01, 10, 0.01], 0.01, 'Under drag alone it stops below this, in px/s.'),
    ...particleControls,
    ...liveControls,
  },
}
export default meta

export const Playground: StoryObj<typeof Crate> = {}
