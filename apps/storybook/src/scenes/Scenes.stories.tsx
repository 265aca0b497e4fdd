import type { Meta, StoryObj } from '@storybook/react-vite'
import { themes } from 'pipkit'
import { physicsControls } from '../dice/diceControls'
import { type Controls, choice, slider, text, toggle } from '../support/controls'
import { DustAndTrails } from './examples/DustAndTrails'
import dustAndTrailsCode from './examples/DustAndTrails.tsx?raw'
import { FlatTumble } from './examples/FlatTumble'
import flatTumbleCode from './examples/FlatTumble.tsx?raw'
import { FloatingDie } from './examples/FloatingDie'
import floatingDieCode from './examples/FloatingDie.tsx?raw'
import { HeroTable } from './examples/HeroTable'
import heroTableCode from './examples/HeroTable.tsx?raw'
import { SeededSequence } from './examples/SeededSequence'
import seededSequenceCode from './examples/SeededSequence.tsx?raw'
import { SettleAndRead } from './examples/SettleAndRead'
import settleAndReadCode from './examples/SettleAndRead.tsx?raw'
import { TheCup } from './examples/TheCup'
import theCupCode from './examples/TheCup.tsx?raw'
import { ThrowAndBounce } from './examples/ThrowAndBounce'
import throwAndBounceCode from './examples/ThrowAndBounce.tsx?raw'
import { TwoDiceAndSums } from './examples/TwoDiceAndSums'
import twoDiceAndSumsCode from './examples/TwoDiceAndSums.tsx?raw'

// A docs page would play all nine at once, and give controls only to the first.
const meta: Meta = { title: 'Dice/Scenes', tags: ['!autodocs'] }
export default meta

const dieControls: Controls = {
  sides: choice('The shape.', { of: [4, 6, 8, 10, 12, 20] }),
  theme: choice('The material.', { of: Object.keys(themes) }),
  size: slider('In pixels.', { min: 48, max: 200 }),
}

/** A die seen from above turns in the air. It is kicked about a new axis every 1.5 s, and when you press it. */
export const Floating: StoryObj = {
  name: '1 Floating die',
  parameters: { component: FloatingDie, code: floatingDieCode },
  args: { sides: 20, theme: 'marble', size: 180 },
  argTypes: dieControls,
}

/** A gravity arc, impulses at the corner that hits, and walls. Compare a `restitution` of 0.45 with 0.7. */
export const Bouncing: StoryObj = {
  name: '2 Throw and bounce',
  parameters: { component: ThrowAndBounce, code: throwAndBounceCode },
  argTypes: {
    restitution: slider('The share of its speed that an impact gives back.', {
      min: 0,
      max: 1,
      step: 0.05,
      start: 0.45,
    }),
  },
}

/** Each bar is how far a face points up. The tallest at rest is the result. */
export const Settling: StoryObj = {
  name: '3 Settle and read',
  parameters: { component: SettleAndRead, code: settleAndReadCode },
  argTypes: { spinDamping: physicsControls.spinDamping },
}

/** A seed fixes a whole sequence: the first row is computed ahead, and the second rolled live. */
export const Seeded: StoryObj = {
  name: '4 Seeded sequence',
  parameters: { component: SeededSequence, code: seededSequenceCode },
  argTypes: { seed: text('Any text.', { start: 'pipkit' }) },
}

/** Two dice are thrown at each other, and their sums pile up under the exact distribution. */
export const Sums: StoryObj = {
  name: '5 Two dice and their sums',
  parameters: { component: TwoDiceAndSums, code: twoDiceAndSumsCode },
  argTypes: {
    preloaded: slider('Rolls that are counted before the first throw.', {
      min: 0,
      max: 1000,
      step: 4,
      start: 24,
    }),
  },
}

/** Impacts raise dust and leave marks, and the path fades over 3.6 s. None of it alters the roll. */
export const Dust: StoryObj = {
  name: '6 Dust and trails',
  parameters: { component: DustAndTrails, code: dustAndTrailsCode },
  argTypes: {
    hasDust: toggle('Motes, by the speed of each impact.', { usual: true }),
    hasMarks: toggle('A scuff where a die lands.', { usual: true }),
    hasTrails: toggle('The path of each die.', { usual: true }),
  },
}

/** The dice rattle harder and harder for 1.3 s, then pour out into the ordinary throw. */
export const Cup: StoryObj = {
  name: '7 The cup',
  parameters: { component: TheCup, code: theCupCode },
  argTypes: {
    count: slider('How many dice.', { min: 1, max: 10, start: 3 }),
    volume: slider('From silent to full.', { min: 0, max: 1, step: 0.1, start: 0.7 }),
  },
}

/** Plain elements and Web Animations. The die hops four times, squashing flat to change its face, and the last face is the fair result. */
export const Flat: StoryObj = {
  name: '8 Flat tumble',
  parameters: { component: FlatTumble, code: flatTumbleCode },
  args: { sides: 6, theme: 'casino', size: 120 },
  argTypes: dieControls,
}

/** A page background that plays by itself, waits while off screen, and lets clicks and scrolling through. */
export const Hero: StoryObj = {
  name: '9 Hero table',
  parameters: { component: HeroTable, code: heroTableCode },
  argTypes: { pause: slider('Seconds between throws.', { min: 0, max: 5, step: 0.1, start: 0.6 }) },
}
