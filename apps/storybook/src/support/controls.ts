import type { ArgTypes } from '@storybook/react-vite'
import { easings, type MotionSpec } from 'pipkit/core'

/** A row of the controls table, and how its value becomes a prop. */
export type Control = ArgTypes[string] & {
  /** Where the control starts, unless the story has an arg for it. */
  start?: unknown
  /** Pipkit's default. While the control is there, the prop is left out. */
  usual?: unknown
  /** The values that the names of its options stand for. */
  presets?: Map<unknown, unknown>
  /** It sets one field of an object prop. */
  field?: { prop: string; key: string }
  /** A change closes and reopens the example, or mounts it again, so that the change is seen. */
  shownBy?: 'reopening' | 'remounting'
}

/** Controls in the order of the table. Given `Props`, the compiler checks their names. */
export type Controls<Props = Record<string, unknown>> = { [Name in keyof Props]?: Control }

interface Options<Value> {
  /** Pipkit's default, where that is one value. The control starts there. */
  usual?: Value
  /** Pipkit's default in words, where it is not one value. */
  otherwise?: string
  /** Where the control starts, if not at the default. */
  start?: Value
  /** The prop's type, where it takes more than the control offers. */
  type?: string
}

/** The option of a choice that leaves its prop out. */
export const UNSET = 'unset'
const MOST_RADIO_BUTTONS = 4

const quote = (value: unknown): string => (typeof value === 'string' ? `'${value}'` : `${value}`)

function row<Value>(description: string, options: Options<Value>, input: Control): Control {
  const { usual, otherwise, start = usual, type } = options
  const summary = otherwise ?? (usual === undefined ? undefined : quote(usual))
  return {
    ...input,
    description,
    usual,
    start,
    table: { type: { summary: type }, defaultValue: { summary } },
  }
}

export function slider(
  description: string,
  options: Options<number> & { min: number; max: number; step?: number },
): Control {
  const { min, max, step = 1 } = options
  const control = { type: 'range', min, max, step } as const
  return row(description, { type: 'number', ...options }, { type: 'number', control })
}

export function toggle(description: string, options: Options<boolean> = {}): Control {
  return row(description, { type: 'boolean', ...options }, { type: 'boolean', control: 'boolean' })
}

export function text(description: string, options: Options<string> = {}): Control {
  const start = options.usual ?? ''
  const input: Control = { type: 'string', control: 'text' }
  return row(description, { type: 'string', start, ...options }, input)
}

export function color(description: string, options: Options<string>): Control {
  return row(description, { type: 'string', ...options }, { type: 'string', control: 'color' })
}

/** It must start from a list: an unset control of this kind turns into `{}` when it is pressed. */
export function numbers(
  description: string,
  options: Options<number[]> & { start: number[]; type: string },
): Control {
  const type = { name: 'array', value: { name: 'number' } } as const
  return row(description, options, { type, control: 'object' })
}

interface ChoiceOptions extends Options<string | number | boolean> {
  of?: readonly (string | number | boolean)[]
  /** Further options by name, for values such as objects. */
  presets?: Record<string, unknown>
}

/** One of several values. With `otherwise`, the first option leaves the prop out. */
export function choice(description: string, options: ChoiceOptions): Control {
  const { of = [], presets = {}, otherwise } = options
  const unset = otherwise ? [UNSET] : []
  const all = [...unset, ...of, ...Object.keys(presets)]
  const labels = otherwise ? { [UNSET]: `(${otherwise})` } : undefined
  return row(
    description,
    { type: of.map(quote).join(' | '), start: options.usual ?? unset[0], ...options },
    {
      type: { name: 'other', value: 'choice' },
      options: all,
      control: { type: all.length > MOST_RADIO_BUTTONS ? 'select' : 'inline-radio', labels },
      presets: new Map(Object.entries(presets)),
    },
  )
}

/** Any number of the presets, as a list. */
export function checklist(
  description: string,
  options: Options<string[]> & { presets: Record<string, unknown>; type: string },
): Control {
  return row(
    description,
    { start: [], ...options },
    {
      type: { name: 'array', value: { name: 'string' } },
      options: Object.keys(options.presets),
      control: 'inline-check',
      presets: new Map(Object.entries(options.presets)),
    },
  )
}

const MOTION_PRESETS: Record<string, MotionSpec> = {
  'easeOutBack as a curve': { curve: 'easeOutBack' },
  'easeOutBounce as a curve': { curve: 'easeOutBounce', duration: 0.7 },
  'a stiff spring': { stiffness: 900, damping: 30 },
}

export function motionSpec(description: string, options: Options<string>): Control {
  const of = Object.keys(easings)
  return choice(description, { type: 'MotionSpec', of, presets: MOTION_PRESETS, ...options })
}

/** For what only code can give, such as a ref or a function. */
export function codeOnly(description: string, options: Options<never> & { type: string }): Control {
  return row(description, options, { type: 'function', control: false })
}

/** A function whose calls show in the Actions panel. */
export function callback(description: string, name: string, parameters = ''): Control {
  return { ...codeOnly(description, { type: `(${parameters}) => void` }), action: name }
}

function changeEach(controls: Controls, change: (control: Control) => Control): Controls {
  const entries = Object.entries(controls)
  return Object.fromEntries(entries.map(([name, control = {}]) => [name, change(control)]))
}

/** Puts controls under a heading. Those with none come first. */
export function section<Props>(category: string, controls: Controls<Props>): Controls {
  return changeEach(controls, (control) => ({ ...control, table: { ...control.table, category } }))
}

/** For the motion of something that has an `open` control. */
export function reopening<Props>(controls: Controls<Props>): Controls {
  return changeEach(controls, (control) => ({ ...control, shownBy: 'reopening' }))
}

/** For what is read only on mount, and for the motion of an example that plays as it mounts. */
export function remounting<Props>(controls: Controls<Props>): Controls {
  return changeEach(controls, (control) => ({ ...control, shownBy: 'remounting' }))
}

/** A control for each field of an object prop. That of `tray.width` has the arg `trayWidth`. */
export function fields(prop: string, controls: Controls): Controls {
  return Object.fromEntries(
    Object.entries(controls).map(([key, control]) => [
      `${prop}${key[0].toUpperCase()}${key.slice(1)}`,
      { ...control, name: `${prop}.${key}`, field: { prop, key } },
    ]),
  )
}

/** For a story whose example sets these props itself, or has no use for them. */
export function without(...names: string[]): Controls {
  return Object.fromEntries(names.map((name) => [name, { table: { disable: true } }]))
}
