import type { ArgTypes } from '@storybook/react-vite'
import type { Physics } from 'pipkit/core'
import type { TableProps } from 'pipkit/table'
import { cup, dust, marks, sound, trails } from 'pipkit/table'
import { fn } from 'storybook/test'

const EFFECTS = { dust, marks, trails, cup, sound }

/** Physics options as sliders of their own, and effects by name. */
export type TableArgs<Props> = Omit<Props, 'effects'> &
  Physics & { effects?: (keyof typeof EFFECTS)[] }

const slider = (
  description: string,
  usual: string,
  min: number,
  max: number,
  step: number,
): ArgTypes[string] => ({
  description,
  control: { type: 'range', min, max, step },
  table: { category: 'physics', type: { summary: 'number' }, defaultValue: { summary: usual } },
})

export const about = (
  category: string,
  usual: string | undefined,
  more: ArgTypes[string] = {},
): ArgTypes[string] => ({
  ...more,
  table: { category, defaultValue: { summary: usual ?? 'none' } },
})

const PHYSICS = {
  gravity: slider('Downward acceleration, in d6 edges/s².', '70', 20, 1000, 10),
  restitution: slider('The share of its speed that an impact gives back.', '0.6', 0, 1, 0.05),
  friction: slider("The floor's friction coefficient.", '0.7', 0, 2, 0.05),
  spinDamping: slider('The rate at which spin fades, in 1/s.', '0.1', 0, 20, 0.1),
  throwSpeed: slider('Launch speed, in d6 edges/s.', 'about 10', 0, 60, 1),
  throwSpin: slider('Launch spin, in rad/s.', '22', 0, 60, 1),
}

export const tableArgTypes: ArgTypes = {
  notation: about('roll', "'2d6'", { control: 'text' }),
  seed: about('roll', undefined, {
    control: 'text',
    description: 'Makes the whole sequence of rolls repeatable.',
  }),
  faces: about('roll', undefined, {
    control: 'object',
    description: 'Custom faces by label, for `1d6[cube]`.',
  }),
  inclusive: about('roll', 'false', {
    control: 'boolean',
    description: 'Reads `>` as `>=`, as Roll20 does.',
  }),
  dice: about('roll', undefined, { control: false }),
  ref: about('roll', undefined, { control: false }),
  preview: about('roll', 'true', { control: 'boolean' }),
  paused: about('roll', 'false', { control: 'boolean' }),
  theme: about('look', "'ivory'", {
    control: 'select',
    options: ['ivory', 'casino', 'marble', 'metal', 'gem', 'obsidian'],
  }),
  color: about('look', "the theme's", { control: 'color' }),
  ink: about('look', 'a readable one', { control: 'color' }),
  font: about('look', 'a system font', { control: 'text' }),
  pips: about('look', 'true', { control: 'boolean' }),
  images: about('look', undefined, { control: 'object' }),
  surface: about('look', "'felt'", {
    control: 'inline-radio',
    options: ['felt', 'wood', 'transparent'],
  }),
  surfaceColor: about('look', "the surface's", { control: 'color' }),
  rimColor: about('look', 'walnut', { control: 'color' }),
  highlight: about('look', 'false', { control: 'boolean' }),
  effects: about('look', undefined, { control: 'inline-check', options: Object.keys(EFFECTS) }),
  tray: about('physics', 'grows with the dice', {
    control: 'object',
    description: "The floor's `width` and `depth`, in d6 edges.",
  }),
  from: about('physics', 'either end', {
    control: 'select',
    options: ['left', 'right', 'near', 'far', 'both'],
    description: 'The side that dice are thrown from.',
  }),
  physics: about('physics', undefined, {
    control: 'object',
    description: 'The options below, and `mass`, as one object.',
  }),
  ...PHYSICS,
  onResult: about('callbacks', undefined),
  onImpact: about('callbacks', undefined),
  onError: about('callbacks', undefined),
  onFrame: about('callbacks', undefined, { control: false }),
}

export const tableCallbacks: Pick<TableProps, 'onResult' | 'onImpact' | 'onError'> = {
  onResult: fn(),
  onImpact: fn(),
  onError: fn(),
}

function gatherPhysics<Props extends TableProps>(args: TableArgs<Props>): TableArgs<Props> {
  const given = Object.entries(args).filter(([, value]) => value !== undefined)
  const sliders = given.filter(([name]) => name in PHYSICS)
  const physics =
    sliders.length > 0 ? { ...args.physics, ...Object.fromEntries(sliders) } : args.physics
  return {
    ...Object.fromEntries(given.filter(([name]) => !(name in PHYSICS))),
    physics,
  } as TableArgs<Props>
}

export function toProps<Props extends TableProps>(args: TableArgs<Props>): Props {
  return { ...gatherPhysics(args), effects: args.effects?.map((name) => EFFECTS[name]()) } as Props
}

/** The props that the controls now stand for, as JSX attributes, one to a line. */
export function toAttributes(args: TableArgs<TableProps>, indent: string): string {
  const { effects = [], ...plain } = gatherPhysics(args)
  const attributes = Object.entries(plain)
    .filter(([, value]) => value !== undefined && typeof value !== 'function')
    .map(([name, value]) =>
      typeof value === 'string' && !value.includes('"')
        ? `${name}="${value}"`
        : `${name}={${JSON.stringify(value)}}`,
    )
  if (effects.length > 0)
    attributes.push(`effects={[${effects.map((name) => `${name}()`).join(', ')}]}`)
  return attributes.map((attribute) => `\n${indent}${attribute}`).join('')
}
