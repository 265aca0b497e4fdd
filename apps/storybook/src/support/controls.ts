import type { ArgTypes } from '@storybook/react-vite'
import { easings } from 'pipkit/core'

type Row = ArgTypes[string]

/** A row of the controls table. `usual` is the default, in words or as code. */
export const row = (type: string, usual: string, description: string, control: Row): Row => ({
  ...control,
  description,
  table: { type: { summary: type }, defaultValue: { summary: usual } },
})

export const slider = (
  [min, max, step]: [number, number, number],
  usual: string | number,
  description: string,
): Row => row('number', `${usual}`, description, { control: { type: 'range', min, max, step } })

export const toggle = (usual: string | boolean, description: string): Row =>
  row('boolean', `${usual}`, description, { control: 'boolean' })

export const choice = (options: string[], usual: string, description: string): Row =>
  row(options.map((option) => `'${option}'`).join(' | '), usual, description, {
    control: options.length > 4 ? 'select' : 'inline-radio',
    options,
  })

export const text = (usual: string, description: string): Row =>
  row('string', usual, description, { control: 'text' })

export const data = (type: string, usual: string, description: string): Row =>
  row(type, usual, description, { control: 'object' })

/** For what only code can give, such as a ref or a function. */
export const codeOnly = (type: string, usual: string, description: string): Row =>
  row(type, usual, description, { control: false })

/** Its calls show in the Actions panel. */
export const callback = (action: string, parameters: string, description: string): Row =>
  row(`(${parameters}) => void`, 'none', description, { action, control: false })

const CUSTOM_MOTIONS = {
  'easeOutBack, as a curve': { curve: 'easeOutBack' },
  'easeOutBounce, as a curve': { curve: 'easeOutBounce', duration: 0.7 },
  'a stiff spring': { stiffness: 900, damping: 30 },
}

export const motionSpec = (usual: string, description: string): Row =>
  row('MotionSpec', usual, description, {
    control: 'select',
    options: [...Object.keys(easings), ...Object.keys(CUSTOM_MOTIONS)],
    mapping: CUSTOM_MOTIONS,
  })
