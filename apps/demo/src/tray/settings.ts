import { type ThemeName, themes } from 'pipkit'
import { isKeyOf, isWithin, readRecord } from '../site/checks'
import type { SaveFormat } from '../site/saves'

export const SURFACES = { felt: 'Felt', wood: 'Wood', transparent: 'None' }
export const VIEWS = { auto: 'Auto', top: 'Top', low: 'Low' }
export const QUALITIES = { auto: 'Auto', low: 'Low', medium: 'Medium', high: 'High' }
export const RANGES = {
  restitution: { min: 0.1, max: 0.8, step: 0.05 },
  gravity: { min: 20, max: 200, step: 10 },
}
export const SWITCHES = {
  closeUp: 'Move in on the result',
  highlight: 'Glow on highest and lowest',
  showValues: 'Label each die',
  dust: 'Dust',
  trails: 'Trails',
  cup: 'Shake in a cup',
  sound: 'Sound',
  flourish: 'Flourish on a natural 20',
}
export const SWITCH_NAMES = Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]

/** The settings that decide what a throw looks like, and so travel in a replay link. */
export interface Staging {
  theme: ThemeName
  surface: keyof typeof SURFACES
  restitution: number
  gravity: number
}

export interface TraySettings extends Staging, Record<keyof typeof SWITCHES, boolean> {
  view: keyof typeof VIEWS
  quality: keyof typeof QUALITIES
}

export const DEFAULT_SETTINGS: TraySettings = {
  theme: 'marble',
  surface: 'felt',
  restitution: 0.6,
  gravity: 70,
  view: 'auto',
  quality: 'auto',
  closeUp: false,
  highlight: false,
  showValues: false,
  dust: true,
  trails: false,
  cup: false,
  sound: false,
  flourish: true,
}

export function stagingOf({ theme, surface, restitution, gravity }: Staging): Staging {
  return { theme, surface, restitution, gravity }
}

export function readStaging(data: Record<string, unknown>): Staging {
  const { theme, surface, restitution, gravity } = data
  const isKnown = isKeyOf(themes, theme) && isKeyOf(SURFACES, surface)
  const isInRange = isWithin(restitution, RANGES.restitution) && isWithin(gravity, RANGES.gravity)
  if (!isKnown || !isInRange) throw new Error('Its table settings are unknown or out of range.')
  return { theme, surface, restitution, gravity }
}

/** These have no version: a setting that the text does not mention takes its default. */
export const savedSettings: SaveFormat<TraySettings> = {
  name: 'tray',
  noun: 'table setup',
  first: DEFAULT_SETTINGS,
  write: (settings) => JSON.stringify(settings),

  read(text) {
    const data = { ...DEFAULT_SETTINGS, ...readRecord(text, { holding: 'settings' }) }
    const { view, quality } = data
    if (!isKeyOf(VIEWS, view)) throw new Error('Its view is unknown.')
    if (!isKeyOf(QUALITIES, quality)) throw new Error('Its quality is unknown.')
    const settings = { ...DEFAULT_SETTINGS, ...readStaging(data), view, quality }
    for (const name of SWITCH_NAMES) {
      if (typeof data[name] !== 'boolean') {
        throw new Error(`Its setting “${SWITCHES[name]}” is neither on nor off.`)
      }
      settings[name] = data[name]
    }
    return settings
  },
}
