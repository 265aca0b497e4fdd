import type { Codec, Goal } from '../springs/Codec'
import { heldAt, lastLeg, type Track } from '../springs/Track'
import { blendTerms, type Term } from './blendTerms'
import { type ParsedStyle, parseStyle, type Slot } from './parseStyle'
import type { StyleTarget } from './StyleTarget'

interface Property extends ParsedStyle {
  target: unknown
  /** For each slot, the units or colours that have a track. */
  units: Set<string>[]
}

/** These reject a negative number, which an overshoot past 0 would give them. */
const NEVER_NEGATIVE = /width|height|size|padding|radius|gap|flex/i

const keyOf = (name: string, slot: number, unit: string): string => `${name} ${slot} ${unit}`

function isHeldAtZero(track: Track): boolean {
  const { start, to } = lastLeg(track)
  return to === 0 && start === -Infinity
}

const outline = ({ text, slots }: ParsedStyle): string =>
  JSON.stringify([text, slots.map((slot) => slot.isColour)])

/**
 * For CSS values. Each unit or colour that a slot has held gets a track, and all but the target's
 * head for 0. Springs add up, so the blend is itself an exact spring, even from `px` to `%`.
 */
export function createStyleCodec(): Codec<StyleTarget> {
  const properties = new Map<string, Property>()

  function forget(name: string, tracks: Map<string, Track>): void {
    for (const [slot, units] of properties.get(name)?.units.entries() ?? []) {
      for (const unit of units) tracks.delete(keyOf(name, slot, unit))
    }
    properties.delete(name)
  }

  function aimAt(name: string, next: Property, order: number, tracks: Map<string, Track>): Goal[] {
    const before = properties.get(name)
    const blends = before && outline(before) === outline(next)
    if (blends) next.units = before.units
    else forget(name, tracks)
    properties.set(name, next)

    return next.slots.flatMap(({ unit: wanted, amount }, slot) => {
      const units = next.units[slot]
      for (const unit of units) {
        const key = keyOf(name, slot, unit)
        // What has come to rest at 0 is dropped, or every colour ever shown would keep a track.
        if (!isHeldAtZero(tracks.get(key) as Track)) continue
        units.delete(unit)
        tracks.delete(key)
      }
      if (!units.has(wanted)) tracks.set(keyOf(name, slot, wanted), heldAt(blends ? 0 : amount))
      units.add(wanted)
      return [...units].map(
        (unit): Goal => [keyOf(name, slot, unit), unit === wanted ? amount : 0, order],
      )
    })
  }

  function kick(name: string, speed: Slot | undefined): Goal {
    const slots = properties.get(name)?.slots ?? []
    if (!speed || slots.length !== 1 || slots[0].isColour) {
      throw new TypeError(`impulse.${name} needs an animated property that is a single number`)
    }
    return [keyOf(name, 0, slots[0].unit), speed.amount, 0]
  }

  function write(name: string, property: Property, amounts: Map<string, number>): unknown {
    const { target, text, slots, units } = property
    const terms = units.map((inUse, slot) =>
      [...inUse].map((unit): Term => [unit, amounts.get(keyOf(name, slot, unit)) ?? 0]),
    )
    const arrived = slots.every((slot, index) =>
      terms[index].every(([unit, amount]) => amount === (unit === slot.unit ? slot.amount : 0)),
    )
    if (arrived) return target
    if (typeof target === 'number' && terms[0].length === 1) {
      const [[, amount]] = terms[0]
      if (amount >= 0 || !NEVER_NEGATIVE.test(name)) return amount
    }
    const blended = slots.map((slot, index) => blendTerms(terms[index], slot.isColour))
    return text.map((piece, index) => piece + (blended[index] ?? '')).join('')
  }

  return {
    split(input, tracks, use) {
      if (!input || typeof input !== 'object') {
        throw new TypeError(`target must be an object of styles; got ${input}`)
      }
      const given = new Map<string, Property>()
      for (const [name, target] of Object.entries(input)) {
        if (target === undefined) continue
        const parsed = parseStyle(name, target)
        given.set(name, { ...parsed, target, units: parsed.slots.map(() => new Set()) })
      }
      if (use === 'impulse') return [...given].map(([name, { slots }]) => kick(name, slots[0]))
      if (use === 'whole') {
        for (const name of properties.keys()) if (!given.has(name)) forget(name, tracks)
      }
      return [...given].flatMap(([name, property], order) => aimAt(name, property, order, tracks))
    },
    join(tracks, read) {
      const amounts = new Map([...tracks].map(([key, track]) => [key, read(track)]))
      return Object.fromEntries(
        [...properties].map(([name, property]) => [name, write(name, property, amounts)]),
      ) as StyleTarget
    },
  }
}
