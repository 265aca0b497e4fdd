import type { Meta, StoryObj } from '@storybook/react-vite'
import { twins } from 'pipkit/core'
import { expect, waitFor } from 'storybook/test'
import { checklist, choice, remounting, slider, toggle } from '../support/controls'
import { Character } from './examples/Character'
import { Easings, OneEasing } from './examples/Easings'
import { Forces } from './examples/Forces'
import { Slime } from './examples/Slime'
import { Chase, HealthBar } from './examples/Springs'
import { Swing } from './examples/Swing'
import { Throw } from './examples/Throw'

// These are drawings to watch. The hooks' own pages have the options, and code to copy.
const meta: Meta = {
  title: 'Motion/Gallery',
  tags: ['!autodocs'],
}
export default meta

const TWIN_NAMES = Object.keys(twins)

const raceDuration = slider('Seconds that the curve takes, and until the twin looks arrived.', {
  min: 0.2,
  max: 2,
  step: 0.1,
  start: 1,
})

export const CurveAndTwin: StoryObj = {
  name: 'Curve and twin',
  parameters: { component: OneEasing },
  argTypes: remounting({
    name: choice('The easing.', { of: TWIN_NAMES, start: 'easeOutBack' }),
    duration: raceDuration,
  }),
}

export const AllEasings: StoryObj = {
  name: 'Easings',
  parameters: { component: Easings },
  argTypes: remounting({
    duration: raceDuration,
    names: checklist('The easings to show.', {
      type: 'TwinName[]',
      presets: Object.fromEntries(TWIN_NAMES.map((name) => [name, name])),
      start: TWIN_NAMES,
    }),
  }),
  async play({ canvas }) {
    await expect(canvas.getAllByRole('img', { name: /against time/ })).toHaveLength(24)
  },
}

const springControls = remounting({
  stiffness: slider('Force per px of stretch.', { min: 5, max: 600, step: 5 }),
  damping: slider('Force per px/s of speed. 0 swings for ever.', { min: 0, max: 60, step: 0.5 }),
  mass: slider('Heavier is slower, and swings for longer.', { min: 0.1, max: 8, step: 0.1 }),
})

export const Spring: StoryObj = {
  parameters: { component: Chase },
  args: { stiffness: 80, damping: 8, mass: 1 },
  argTypes: springControls,
}

export const SpringStyles: StoryObj = {
  name: 'Spring styles',
  parameters: { component: HealthBar },
  args: { stiffness: 200, damping: 18, mass: 1 },
  argTypes: springControls,
}

export const Bounce: StoryObj = {
  parameters: { component: Slime },
  args: { gravity: 1600, restitution: 0.65, squash: 0.4 },
  argTypes: remounting({
    gravity: slider('In px/s².', { min: 100, max: 4000, step: 20 }),
    restitution: slider('The share of its speed that an impact leaves.', {
      min: 0,
      max: 1,
      step: 0.05,
    }),
    squash: slider('The share of its height that the hardest impacts take.', {
      min: 0,
      max: 0.9,
      step: 0.05,
    }),
  }),
}

export const TheThrow: StoryObj = {
  name: 'The throw',
  parameters: { component: Throw },
  args: { weapon: 'spear', flight: 'pointing', height: 100, duration: 1.2 },
  argTypes: remounting({
    weapon: choice('What is thrown.', { of: ['spear', 'arrow', 'axe', 'sword'] }),
    flight: choice('Along its path, or end over end.', { of: ['pointing', 'spinning'] }),
    height: slider('Of the arc above the straight line, in px.', { min: 0, max: 110, step: 5 }),
    duration: slider('Seconds of flight.', { min: 0.3, max: 3, step: 0.1 }),
  }),
}

export const SpinningThrow: StoryObj = {
  ...TheThrow,
  name: 'The throw, spinning',
  args: { ...TheThrow.args, weapon: 'axe', flight: 'spinning' },
}

export const TheSwing: StoryObj = {
  name: 'The swing',
  parameters: { component: Swing },
  args: { weapon: 'sword', kind: 'twin', duration: 0.6 },
  argTypes: remounting({
    weapon: choice('What is swung.', { of: ['sword', 'axe'] }),
    kind: choice('A law of motion, or the curve of the same name.', { of: ['twin', 'curve'] }),
    duration: slider('Seconds until it looks arrived.', { min: 0.2, max: 2, step: 0.1 }),
  }),
}

export const SwingOnCurves: StoryObj = {
  ...TheSwing,
  name: 'The swing, on curves',
  args: { ...TheSwing.args, weapon: 'axe', kind: 'curve' },
}

export const TwoMasses: StoryObj = {
  name: 'Forces',
  parameters: { component: Forces },
  args: { force: 400, lightMass: 1, heavyMass: 5, drag: 0.6 },
  argTypes: remounting({
    force: slider('In mass·px/s².', { min: 100, max: 1200, step: 50 }),
    lightMass: slider('Of the upper crate.', { min: 0.2, max: 4, step: 0.2 }),
    heavyMass: slider('Of the lower crate.', { min: 1, max: 20 }),
    drag: slider('A rate per second.', { min: 0, max: 5, step: 0.1 }),
  }),
}

const MOVER: StoryObj = {
  parameters: { component: Character },
  argTypes: {
    acceleration: slider('While a key is down, in px/s².', {
      min: 100,
      max: 5000,
      step: 50,
      start: 1200,
    }),
    maxSpeed: slider('In px/s.', { min: 10, max: 800, step: 10, start: 360 }),
    friction: slider('Once the keys are up, in px/s².', {
      min: 100,
      max: 5000,
      step: 50,
      start: 600,
    }),
    wholePixels: toggle('Moves by whole pixels only.', { start: false }),
    carryFraction: toggle('With whole pixels, keeps the fraction for the next step.', {
      start: true,
    }),
  },
}

export const Mover: StoryObj = {
  ...MOVER,
  async play({ canvas, userEvent }) {
    const position = canvas.getByText('Position').nextElementSibling
    const start = position?.textContent
    await userEvent.click(canvas.getByRole('button', { name: 'Floor' }))
    await userEvent.keyboard('{ArrowRight>}')
    await waitFor(() => expect(position?.textContent).not.toBe(start), { timeout: 30_000 })
    await userEvent.keyboard('{/ArrowRight}')
  },
}

export const WholePixels: StoryObj = {
  ...MOVER,
  name: 'Mover in whole pixels',
  args: { maxSpeed: 40, wholePixels: true },
}
