import type { Impact, Trajectory } from '@pipkit/physics-core'
import { lerp, scale } from '@pipkit/physics-core/internal'
import type { Rgb } from '../../appearance/color'
import { defineEffect, type StartEffect, type TableEffect } from '../model/effect'
import { SPOT_HEIGHT, type Sprite } from '../model/Frame'
import { keyOf, scatter } from './scatter'

// The effects of a die striking the floor.

interface Landing {
  impact: Impact
  /** Seconds since it happened. */
  age: number
  /** From 0 to 1, by its speed. */
  force: number
}

/** More in one roll would be a blur, and slow. */
const MOST_LANDINGS = 300
/** An impact at this speed, in u/s, or faster has the full effect. */
const HARD = 24

/** Returns a function that lists the floor impacts of the last `life` seconds. */
function recentLandings({ impacts }: Trajectory, life: number): (time: number) => Landing[] {
  // In a crowd only the hardest are kept, chosen once so that none vanishes early.
  const hardest = impacts
    .filter(({ against }) => against === 'floor')
    .sort((a, b) => b.speed - a.speed)
    .slice(0, MOST_LANDINGS)
  return (time) =>
    hardest
      .map((impact) => ({
        impact,
        age: time - impact.time,
        force: Math.min(1, impact.speed / HARD),
      }))
      .filter(({ age }) => age >= 0 && age < life)
}

/** Seconds for which the longest-lived mote hangs in the air. */
const DUST_LIFE = 1.1
const FEWEST_MOTES = 7
const MOST_MOTES = 17
/** How quickly the air stops a mote, in 1/s. */
const DRAG = 4.5
const DUST_COLOR: Rgb = [0.96, 0.92, 0.82]
/** With no tray the page behind may be white, so the dust is only this bright. */
const BRIGHTNESS_ON_PAGE = 0.6
/** One mote in so many is a wide, faint puff; the others are specks. */
const PUFF_EVERY = 3

function motesOf({ impact, age, force }: Landing, color: Rgb): Sprite[] {
  const [x, , z] = impact.position
  const drift = 1 - Math.exp(-DRAG * age)
  const count = Math.round(lerp(FEWEST_MOTES, MOST_MOTES, force))
  return Array.from({ length: count }, (_, mote) => {
    const [turn, far, high, large] = [0, 1, 2, 3].map((trait) =>
      scatter(keyOf(impact), mote, trait),
    )
    const angle = (2 * Math.PI * (mote + turn)) / count
    const out = 0.4 + drift * lerp(0.2, 1.5, force) * (0.25 + far)
    const lifeLeft = Math.max(0, 1 - age / lerp(DUST_LIFE / 2, DUST_LIFE, far))
    const puff = { radius: 0.16 + 0.3 * drift * (0.4 + force), opacity: 0.15 }
    const speck = { radius: lerp(0.025, 0.06, large), opacity: 0.8 }
    const { radius, opacity } = mote % PUFF_EVERY === 0 ? puff : speck
    return {
      kind: 'dot',
      position: [x + out * Math.cos(angle), 0.2 + drift * force * high, z + out * Math.sin(angle)],
      radius,
      color,
      opacity: opacity * lifeLeft * lerp(0.25, 1, force),
    }
  })
}

/** Each floor impact raises 7 to 17 motes of dust, more the harder it is. */
export function dust(): TableEffect {
  const start: StartEffect = (trajectory, { surface }) => {
    const landingsAt = recentLandings(trajectory, DUST_LIFE)
    const color = scale(DUST_COLOR, surface === 'transparent' ? BRIGHTNESS_ON_PAGE : 1)
    return {
      tail: DUST_LIFE,
      paint({ sprites }, time) {
        for (const landing of landingsAt(time)) sprites.push(...motesOf(landing, color))
      },
    }
  }
  return defineEffect(start, { shapes: ['sprites'] })
}

const SCUFF_LIFE = 3.6
const SCUFF_COLOR: Rgb = [0.02, 0.02, 0.02]

function scuffOf({ impact, age, force }: Landing): Sprite {
  const [x, , z] = impact.position
  return {
    kind: 'spot',
    position: [x, SPOT_HEIGHT, z],
    radius: lerp(0.14, 0.44, force),
    color: SCUFF_COLOR,
    opacity: lerp(0.08, 0.42, force) * (1 - age / SCUFF_LIFE),
  }
}

/** Each floor impact leaves a scuff that fades over 3.6 s. */
export function marks(): TableEffect {
  const start: StartEffect = (trajectory) => {
    const landingsAt = recentLandings(trajectory, SCUFF_LIFE)
    return {
      tail: SCUFF_LIFE,
      paint({ sprites }, time) {
        sprites.push(...landingsAt(time).map(scuffOf))
      },
    }
  }
  return defineEffect(start, { shapes: ['sprites'] })
}
