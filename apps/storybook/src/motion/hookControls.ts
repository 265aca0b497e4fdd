import type { ArgTypes, Decorator } from '@storybook/react-vite'
import { createElement } from 'react'
import { callback, codeOnly, data, slider, toggle } from '../support/controls'

export const liveControls: ArgTypes = {
  style: codeOnly(
    '(value) => styles',
    "the hook's own, if any",
    'Styles for the elements that have the `ref`.',
  ),
  reducedMotion: toggle("the user's setting", '`false` is for motion that is the content.'),
  onChange: callback('onChange', 'value', 'Called after each new value is drawn.'),
  onRest: callback('onRest', 'value', 'Called once it has come to rest by itself.'),
}

export const timingControls: ArgTypes = {
  delay: slider([0, 2, 0.05], 0, 'Seconds before it sets off.'),
  stagger: slider([0, 0.5, 0.01], 0, 'Further seconds for each later item, key or property.'),
  from: data('like the target', 'the target', 'Starts here, and animates on mount.'),
}

export const springControls: ArgTypes = {
  stiffness: slider([5, 1000, 5], 170, 'Force per unit of stretch, in mass/s².'),
  damping: slider([0, 60, 0.5], 'critical', 'Force per unit of speed, in mass/s.'),
  mass: slider([0.01, 8, 0.01], 1, 'Heavier is slower, and swings for longer.'),
  duration: slider(
    [0.05, 2, 0.05],
    'none',
    'Seconds until it looks arrived. Not with `stiffness` or `damping`: see By Feel.',
  ),
  bounce: slider(
    [-0.9, 1, 0.05],
    0,
    'From -0.99 (creeps) to 1 (swings for ever). Goes with `duration`.',
  ),
  precision: slider([0.0001, 0.05, 0.0001], 0.0005, 'It rests within this share of its travel.'),
}

// The two ways to describe a spring do not mix, so each story offers one.
export const byPhysics: ArgTypes = { duration: { control: false }, bounce: { control: false } }
export const byFeel: ArgTypes = { stiffness: { control: false }, damping: { control: false } }

export const particleControls: ArgTypes = {
  position: data('number | { x, y }', 'required', 'Where it starts, in px.'),
  velocity: data('number | { x, y }', '0', 'How fast it starts, in px/s.'),
  step: slider([0.001, 0.1, 0.001], '1/120', 'Seconds in one step.'),
  maxElapsed: slider([0.1, 1, 0.05], 0.25, 'The most seconds that one frame may simulate.'),
}

/** Starts again when an option changes that hooks read only on mount. */
export const remount: Decorator = (Story, { args }) =>
  createElement(Story, {
    key: JSON.stringify([args.from, args.position, args.velocity, args.step, args.maxElapsed]),
  })
