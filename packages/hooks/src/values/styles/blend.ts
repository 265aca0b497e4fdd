// A slot on its way from one unit or colour to another is a blend: so much of each, in a channel
// for each. The browser does the mixing, so every unit and colour that it knows works, variables
// included.

import type { Motion, MotionModel } from '@pipkit/physics-core'
import type { Leg } from '../animator/Channel'

/** So much of a unit, or such a share of a colour. */
export interface Ingredient {
  unit: string
  amount: number
}

export function blendLengths(ingredients: Ingredient[]): string {
  const [first = ingredients[0], ...others] = ingredients.filter(({ amount }) => amount !== 0)
  const sum = [first, ...others].map(({ unit, amount }) => amount + unit).join(' + ')
  // A negative width is invalid and would be ignored, but inside calc() it is clamped.
  return others.length > 0 || first.amount < 0 ? `calc(${sum})` : sum
}

export function blendColours(ingredients: Ingredient[]): string {
  // color-mix() cannot go past either colour, so an overshoot holds at the target.
  const [first = ingredients[0], ...others] = ingredients.filter(({ amount }) => amount > 0)
  let mixed = first.unit
  let total = first.amount
  for (const { unit: colour, amount } of others) {
    total += amount
    const percent = Number(((100 * amount) / total).toFixed(3))
    mixed = `color-mix(in oklab, ${mixed}, ${colour} ${percent}%)`
  }
  return mixed
}

/**
 * Moves the parts of a blend so that they keep adding up to a whole. Springs do that by themselves.
 * Other motions, each aimed from where it is, do not: one colour would be gone before the next had
 * come. So each part carries on along its old leg, and the same step from 0 to 1 is laid on top.
 */
export function layered(model: MotionModel): (leg: Leg, start: number, to: number) => Motion {
  return (leg, start, to) => {
    const below = leg.motion
    const elapsed = start - leg.start
    const change = to - leg.to
    const step = model({ from: 0, to: 1, velocity: 0, span: 1 })
    const duration = Math.max(step.duration, below.duration - elapsed)
    return {
      duration,
      at(time) {
        if (time >= duration) return { value: to, velocity: 0 }
        const old = below.at(elapsed + time)
        const added = step.at(time)
        return {
          value: old.value + change * added.value,
          velocity: old.velocity + change * added.velocity,
        }
      },
    }
  }
}
