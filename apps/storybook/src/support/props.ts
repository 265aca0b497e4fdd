import type { Args } from '@storybook/react-vite'
import { type Control, type Controls, UNSET } from './controls'

/** The values of a story's controls, with the controls themselves. */
export interface ControlledArgs {
  args: Args
  argTypes: Controls
}

/** Gives each control that the story leaves alone its starting value. */
export function startingArgs(story: { initialArgs: Args; argTypes: Controls }): Args {
  const starts: Args = {}
  for (const [name, control] of Object.entries(story.argTypes)) {
    if (control?.start !== undefined && !(name in story.initialArgs)) starts[name] = control.start
  }
  return starts
}

/** What a control's value stands for, or `undefined` if it leaves its prop out. */
function propValue(arg: unknown, { usual, presets, options }: Control): unknown {
  if (arg === usual || (options && arg === UNSET)) return undefined
  if (arg === '' && usual === undefined) return undefined
  if (presets && Array.isArray(arg)) {
    return arg.length > 0 ? arg.map((name) => presets.get(name)) : undefined
  }
  return presets?.get(arg) ?? arg
}

/** The props that the controls stand for. Both the example and its code are made from these. */
export function propsOf({ args, argTypes }: ControlledArgs): Args {
  const props: Args = {}
  for (const [name, control = {}] of Object.entries(argTypes)) {
    const isSwitchedOff = control.if && 'arg' in control.if && !args[control.if.arg]
    if (control.table?.disable || isSwitchedOff) continue
    const value = propValue(args[name], control)
    if (value === undefined) continue
    if (control.field) {
      const { prop, key } = control.field
      const otherFields = typeof props[prop] === 'object' ? props[prop] : {}
      props[prop] = { ...otherFields, [key]: value }
    } else {
      props[name] = value
    }
  }
  return props
}

/** Text that changes whenever a control that is shown in this way does. */
export function keyOf({ args, argTypes }: ControlledArgs, shownBy: Control['shownBy']): string {
  const names = Object.keys(argTypes).filter((name) => argTypes[name]?.shownBy === shownBy)
  return JSON.stringify(names.map((name) => args[name]))
}
