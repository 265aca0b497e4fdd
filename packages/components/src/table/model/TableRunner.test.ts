import { createManualClock, roll } from '@pipkit/physics-core'
import { expect, test, vi } from 'vitest'
import { BROKEN, collectReports, fail } from '../../../../physics-core/src/testing/mistakes'
import { distance, lookOf } from '../testing/frames'
import { floorScale } from './camera'
import { HAND_HEIGHT } from './Hand'
import { TableRunner } from './TableRunner'

function setUp(settings = {}) {
  const clock = createManualClock()
  const usual = { reducedMotion: false, paused: false, simulation: {}, startEffects: () => [] }
  const runner = new TableRunner({ ...usual, clock, ...settings }, lookOf())
  runner.isRendererReady = true
  runner.show(roll('2d8', { seed: 1 }))
  const done = vi.fn()
  const play = (notation, queued = false) =>
    runner.play({ roll: roll(notation, { seed: 1 }), done, queued })
  const shapesSeen = () =>
    runner.frame().pieces.flatMap(({ shape, size }) => (size > 0 ? shape : []))
  return { clock, runner, done, play, shapesSeen }
}

test('50 dice land on a device that draws one frame a second', async () => {
  const { clock, runner, done, play } = setUp()
  play('50d6')
  expect(runner.isBusy).toBe(true)
  await vi.waitFor(() => expect(clock.idle).toBe(false), { timeout: 60_000 })
  for (let frame = 0; frame < 7; frame++) clock.advance(1)
  expect([done.mock.calls, runner.isBusy, clock.idle]).toEqual([[[]], false, true])
  const { pieces } = runner.frame()
  expect(pieces).toHaveLength(50)
  for (const { position } of pieces) expect(position[1]).toBeCloseTo(0.5, 2)
})

test('a throw waits for a renderer that is loading, but not for ever', () => {
  const { clock, runner, done, play, shapesSeen } = setUp()
  runner.isRendererReady = false
  play('d6')
  clock.advance(1.4)
  expect(shapesSeen()).toEqual(['d8', 'd8'])
  clock.advance(9)
  expect(done).toHaveBeenCalledTimes(1)
})

test.each([1, 0.01])(
  'a throw that waited %d s for its renderer shows in the first frame',
  (wait) => {
    const { clock, runner, play } = setUp()
    const opacity = () => runner.frame().pieces.find(({ shape }) => shape === 'd6').opacity
    runner.isRendererReady = false
    play('d6')
    clock.play(wait)
    expect(opacity()).toBeCloseTo(0)
    runner.isRendererReady = true
    clock.advance(1 / 60)
    expect(opacity()).toBeGreaterThan(0.02)
  },
)

test('dice that are cleared away keep the detail that they had', () => {
  const { clock, runner, play } = setUp()
  play('20d6')
  clock.finish()
  const { finalCamera } = runner.frame()
  runner.show(null)
  clock.advance(0.1)
  expect(runner.frame().pieces).toHaveLength(20)
  expect(floorScale(runner.frame().finalCamera)).toBeCloseTo(floorScale(finalCamera))
})

test('a result stays for a moment before a roll that was waiting sweeps it away', () => {
  const { clock, play, shapesSeen } = setUp()
  play('d6', true)
  clock.advance(0.4)
  expect(shapesSeen()).toEqual(['d8', 'd8'])
  clock.advance(0.4)
  expect(shapesSeen()).toEqual(['d6'])
})

test.each([
  ['cleared', null, []],
  ['changed for others', roll('d6', { seed: 1 }), ['d6']],
])('dice that are %s fade at their size, and then the clock stops', (_, next, shapes) => {
  const { clock, runner, shapesSeen } = setUp()
  runner.show(next)
  clock.advance(0.1)
  const seen = runner.frame().pieces.filter(({ size }) => size > 0)
  const halfGone = { shape: 'd8', size: 1, opacity: expect.closeTo(0.5) }
  expect(seen).toMatchObject([halfGone, halfGone])
  clock.advance(0.2)
  expect([shapesSeen(), clock.idle]).toEqual([shapes, true])

  const still = setUp({ reducedMotion: true })
  still.runner.show(next)
  expect([still.shapesSeen(), still.clock.idle]).toEqual([shapes, true])
})

test('the result does not wait for effects to fade, and each effect is stopped once', () => {
  const stop = vi.fn()
  const { clock, runner, done, play } = setUp({ startEffects: () => [{ tail: 100, stop }] })
  play('d6')
  clock.advance(9)
  expect([done.mock.calls.length, runner.isBusy, clock.idle]).toEqual([1, false, false])
  expect(stop).not.toHaveBeenCalled()
  play('d6')
  expect(stop).toHaveBeenCalledTimes(1)
  clock.advance(200)
  runner.detach()
  expect([stop.mock.calls.length, done.mock.calls.length, clock.idle]).toEqual([2, 2, true])
})

test('dice that are not held follow the hand, and go back if they are not thrown', () => {
  const { clock, runner } = setUp()
  const lying = runner.frame().pieces
  runner.carry([1, HAND_HEIGHT, 0], [0])
  clock.advance(1)
  const [held, carried] = runner.frame().pieces
  expect(held).toEqual(lying[0])
  expect(distance(carried.position, [1, HAND_HEIGHT, 0])).toBe(0)
  expect(clock.idle).toBe(true)

  runner.carry(undefined, [0])
  clock.advance(1)
  expect([runner.frame().pieces, clock.idle]).toEqual([lying, true])
})

test('a listener that throws is reported once, and costs the roll nothing', () => {
  const reports = collectReports()
  const { clock, runner, done, play } = setUp()
  runner.subscribe(fail)
  play('d6')
  clock.finish()
  expect([reports, done.mock.calls]).toEqual([[BROKEN], [[]]])
})
