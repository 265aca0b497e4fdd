import { expect, test } from 'vitest'
import { drawBetween } from '../random/Random'
import { seededRandom } from '../random/seededRandom'
import { shapes } from '../solids/solids'
import { launch } from '../throw/launch'
import { resolvePhysics } from '../throw/Physics'
import { defaultTray } from '../throw/tray'
import { ASLEEP } from './Body'
import { addContact } from './Contact'
import { QUIET_SPEED, sleep } from './sleep'
import { step } from './step'
import { createWorld } from './World'

const cube = (start) => ({
  shape: 'd6',
  mass: 1,
  position: [0, 0.5, 0],
  quaternion: [0, 0, 0, 1],
  velocity: [0, 0, 0],
  spin: [0, 0, 0],
  ...start,
})
const settings = {
  width: 200,
  depth: 200,
  gravity: 70,
  restitution: 0,
  friction: 0,
  spinDamping: 0,
}
const worldOf = (starts, changes) => createWorld(starts, { ...settings, ...changes })

function run(world, seconds, onStep) {
  while (world.steps * world.dt < seconds - 1e-9) {
    step(world)
    onStep?.()
    sleep(world)
  }
}

function energy({ bodies, gravity }) {
  let total = 0
  for (const { y, vx, vy, vz, wx, wy, wz, inverseMass, inverseInertia } of bodies) {
    total += (Math.hypot(vx, vy, vz) ** 2 / 2 + gravity * y) / inverseMass
    total += Math.hypot(wx, wy, wz) ** 2 / 2 / inverseInertia
  }
  return total
}

test('a falling die follows the parabola exactly', () => {
  const world = worldOf([cube({ position: [0, 20, 0], velocity: [3, 5, 0] })])
  run(world, 0.5)
  expect(world.bodies[0].x).toBeCloseTo(1.5, 10)
  expect(world.bodies[0].y).toBeCloseTo(20 + 2.5 - 35 * 0.25, 10)
})

test.each([0.3, 0.45, 0.7, 0.9])('with restitution %f it bounces to e² of its drop', (e) => {
  for (const [gravity, drop] of [
    [20, 3],
    [70, 2],
    [70, 7.3],
    [1000, 5],
  ]) {
    const world = worldOf([cube({ position: [0, drop + 0.5, 0] })], { restitution: e, gravity })
    let bounced = false
    let peak = 0
    run(world, 3 * Math.sqrt((2 * drop) / gravity), () => {
      bounced ||= world.bodies[0].vy > 0
      if (bounced) peak = Math.max(peak, world.bodies[0].y - 0.5)
    })
    expect(Math.abs(peak / (e * e * drop) - 1)).toBeLessThan(0.02)
  }
})

test.each([0.1, 0.3, 0.6])('with friction %f it slides v² / 2μg, whichever way', (friction) => {
  for (const [x, z] of [
    [20, 0],
    [12, -16],
  ]) {
    const world = worldOf([cube({ velocity: [x, 0, z] })], { friction })
    run(world, 4)
    const distance = Math.hypot(world.bodies[0].x, world.bodies[0].z)
    expect(world.bodies[0].state).toBe(ASLEEP)
    expect(Math.abs(distance / (400 / (2 * friction * 70)) - 1)).toBeLessThan(0.03)
  }
})

test('spin fades at the damping rate', () => {
  const world = worldOf([cube({ position: [0, 99, 0], spin: [0, 10, 0] })], { spinDamping: 2 })
  run(world, 1)
  expect(world.bodies[0].wy / (10 * Math.exp(-2))).toBeCloseTo(1, 1)
})

test.each([0.2, 1, 5])('a die of mass %f shares its momentum with a sleeping one', (mass) => {
  const starts = [cube({ mass, position: [-4, 0.5, 0], velocity: [10, 0, 0] }), cube()]
  const world = worldOf(starts, { restitution: 0.5 })
  run(world, 0.2)
  expect(world.bodies[1].state).toBe(ASLEEP)
  run(world, 0.6)
  const [striker, struck] = [world.bodies[0].vx, world.bodies[1].vx]
  expect(mass * striker + struck).toBeCloseTo(mass * 10, 1)
  expect(struck - striker).toBeCloseTo(5, 0)
})

test('a wall returns a die at e times its speed', () => {
  const world = worldOf([cube({ velocity: [10, 0, 0] })], { width: 6, restitution: 0.5 })
  run(world, 0.4)
  expect(world.bodies[0].vx).toBeCloseTo(-5, 1)
})

test('a contact list that is too short grows, and loses nothing', () => {
  const world = worldOf([cube()])
  const [body] = world.bodies
  const gaps = Array.from({ length: 100 }, (_, at) => at)
  for (const gap of gaps) addContact(world, body, body, 'floor').gap = gap
  expect(world.contacts.slice(0, world.contactCount).map(({ gap }) => gap)).toEqual(gaps)
})

test('the grid lists every die once, in its own cell, all through a throw', () => {
  const tray = defaultTray(40)
  const physics = resolvePhysics({}, tray)
  const starts = launch(seededRandom(1, 'grid'), 40, tray, physics).map(cube)
  const world = createWorld(starts, { ...tray, ...physics })
  run(world, 2, () => {
    const listed = []
    world.cells.forEach((head, cell) => {
      for (let at = head; at >= 0; at = world.bodies[at].nextInCell) listed.push([at, cell])
    })
    expect(listed.sort((a, b) => a[0] - b[0])).toEqual(
      world.bodies.map(({ index, cell }) => [index, cell]),
    )
  })
})

test('a die that is balanced on an edge does not sleep', () => {
  const eighth = [0, 0, Math.sin(Math.PI / 8), Math.cos(Math.PI / 8)]
  const world = worldOf([cube({ position: [0, Math.SQRT1_2, 0], quaternion: eighth })], {
    friction: 0.7,
  })
  run(world, 0.1)
  expect(world.bodies[0].reach / world.dt).toBeLessThan(QUIET_SPEED)
  expect(world.awakeCount).toBe(1)
})

test('energy never grows', () => {
  const names = Object.keys(shapes)
  let worst = 0
  for (let seed = 0; seed < 150; seed++) {
    const random = seededRandom(seed, 'energy')
    const count = [1, 2, 6, 20][seed % 4]
    const tray = defaultTray(count)
    const physics = resolvePhysics(
      {
        restitution: drawBetween(random, 0, 1),
        friction: drawBetween(random, 0, 2),
        spinDamping: 0,
      },
      tray,
    )
    const starts = launch(random, count, tray, physics).map((start, at) => {
      const shape = names[(seed + at) % 6]
      return { ...start, shape, mass: physics.massOf(shape) }
    })
    const world = createWorld(starts, { ...tray, ...physics })
    const atLaunch = energy(world)
    let lowest = atLaunch
    run(world, 2.5, () => {
      worst = Math.max(worst, (energy(world) - lowest) / atLaunch)
      lowest = Math.min(lowest, energy(world))
    })
  }
  // Easing a motionless heap apart adds a trace of height that no speed can pay for.
  expect(worst).toBeLessThan(1e-5)
})
