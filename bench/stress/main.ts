import type { Roll, Trajectory } from '@pipkit/physics-core'
import { capacityOf } from '../../packages/physics-core/src/arena/places'
import { arenaOf, outlineOf } from '../../packages/physics-core/src/arena/tray'
import { USUAL_ROOM } from '../../packages/physics-core/src/solids/Solid'
import { faultsAtRest, isInside } from '../../packages/physics-core/src/testing/inspect'
import { MOST_BODIES } from '../../packages/physics-core/src/throw/layout'
import { stressTables } from '../browser/stress'
import { built } from '../built'
import { printTable } from '../printTable'
import { type Case, drawCase, KINDS } from './drawCase'

const USUAL_ROLLS = 100_000
/** The share of dice that may need the last resort at the defaults. */
const MOST_CARRIED = 0.001
const SAMPLES_IN_FLIGHT = 8

/** The longest that a roll may take, in seconds. Weak gravity slows everything down. */
function timeLimit({ dice }: Roll, { physics }: Case['options']): number {
  const oneThrow = dice.length <= 10 ? 5 : 7
  const usual = dice.some(({ wave }) => wave > 0) ? 20 : oneThrow
  return usual * Math.sqrt(Math.max(1, 70 / (physics?.gravity ?? 70)))
}

function rollCase({ notation, flick, rerolls = 0 }: Case, seed: number): Roll {
  let roll = built.roll(notation, { seed, flick })
  for (let done = 0; done < rerolls; done++) {
    const hold = [...roll.dice.keys()].filter((index) => index % 2 === done % 2)
    roll = built.reroll(roll, { hold, seed, flick })
  }
  return built.parseRoll(JSON.stringify(roll))
}

function findFaults(roll: Roll, trajectory: Trajectory, options: Case['options']): string[] {
  const { bodies, duration, tray, omitted, poseAt } = trajectory
  const outline = outlineOf(tray)
  const faults = faultsAtRest(trajectory)
  if (!(duration <= timeLimit(roll, options))) faults.push(`it takes ${duration} s`)
  if (bodies.length + omitted !== roll.dice.length) faults.push('its dice are miscounted')
  const places = Math.min(MOST_BODIES, capacityOf(arenaOf(tray), USUAL_ROOM))
  if (omitted > 0 && bodies.length < places) faults.push('it leaves out dice that would fit')
  for (const [body, { labels, face, die }] of bodies.entries()) {
    if (labels[face - 1] !== String(roll.dice[die].value))
      faults.push(`body ${body} is mislabelled`)
    for (let sample = 0; sample < SAMPLES_IN_FLIGHT; sample++) {
      const { position } = poseAt(body, (duration * sample) / SAMPLES_IN_FLIGHT)
      const inside = position[1] > 0 && isInside(outline, position)
      if (!inside) faults.push(`body ${body} escapes on the way`)
    }
  }
  return faults
}

const [rolls = USUAL_ROLLS, firstSeed = 0] = process.argv.slice(2).map(Number)
if (!Number.isInteger(rolls) || rolls < 1 || !Number.isInteger(firstSeed)) {
  console.error(
    'Give a whole number of rolls, then perhaps the first seed: npm run stress -- 2000 0',
  )
  process.exit(1)
}

const tallies = KINDS.map((kind) => {
  return { kind, rolls: 0, dice: 0, failed: 0, longest: 0, slide: 0, hop: 0, carry: 0 }
})
for (let seed = firstSeed; seed < firstSeed + rolls; seed++) {
  const drawn = drawCase(seed)
  const { kind, notation, options } = drawn
  const roll = rollCase(drawn, seed)
  const trajectory = built.simulate(roll, options)
  const faults = findFaults(roll, trajectory, options)
  const tally = tallies[KINDS.indexOf(kind)]
  tally.rolls++
  tally.dice += trajectory.bodies.length
  tally.longest = Math.max(tally.longest, trajectory.duration)
  for (const help of ['slide', 'hop', 'carry'] as const) {
    const helped = trajectory.nudges.filter((nudge) => nudge.kind === help)
    tally[help] += new Set(helped.map(({ body }) => body)).size
  }
  if (faults.length > 0) {
    tally.failed++
    console.error(`Seed ${seed}, ${notation}, ${JSON.stringify(options)}: ${faults.join('; ')}`)
  }
  if ((seed + 1) % 10_000 === 0) console.log(`${seed + 1 - firstSeed} of ${rolls} rolls`)
}

const percent = (part: number, whole: number): string =>
  `${((100 * part) / Math.max(1, whole)).toFixed(3)}%`
printTable(
  'Rolls that ended unreadable, and the share of dice that needed each kind of help',
  tallies.map(({ kind, rolls, dice, failed, longest, slide, hop, carry }) => ({
    Settings: kind,
    Rolls: rolls,
    Dice: dice,
    Failed: failed,
    'Longest s': longest.toFixed(1),
    Slide: percent(slide, dice),
    Hop: percent(hop, dice),
    'Last resort': percent(carry, dice),
  })),
)

const [defaults] = tallies
const carriesTooMany = defaults.carry > MOST_CARRIED * defaults.dice
if (carriesTooMany) console.error('At the defaults, over 0.1% of dice needed the last resort.')
const tableFaults = await stressTables()
for (const fault of tableFaults) console.error(fault)
if (carriesTooMany || tableFaults.length > 0 || tallies.some(({ failed }) => failed > 0))
  process.exit(1)
