import { easings, spring } from '@pipkit/physics-core'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { cdp } from 'vitest/browser'
import { EasedMenu, EasedMenuItem, EasedModal, EasedPanel } from '.'
import { mount } from './testing/mount'
import { find, progress, RULER, setUp, style } from './testing/panel'

const PATIENT = { timeout: 30_000, interval: 5 }

describe('motion', () => {
  test('every easing, as curve or by name, gets in and out', () => {
    const { set, finish } = setUp()
    for (const name of Object.keys(easings)) {
      for (const motion of [name, { curve: name }]) {
        set(true, { motion })
        expect(find().getAnimations()).toHaveLength(1)
        finish()
        set(false, { motion })
        finish()
        expect(find()).toBe(null)
      }
    }
  })

  test('enter and exit have a motion and a duration each', () => {
    const { set, advance, finish } = setUp({
      effect: RULER,
      motion: { curve: 'easeInQuad' },
      duration: 1,
      exitMotion: { curve: 'linear' },
      exitDuration: 2,
    })
    set(true)
    advance(0.5)
    expect(progress()).toBeCloseTo(0.25, 2)
    finish()
    set(false)
    advance(0.5)
    expect(progress()).toBeCloseTo(0.75, 2)
  })

  test("the provider's motion is the default", () => {
    const { set, advance } = setUp({ effect: RULER }, { motion: { curve: 'linear', duration: 4 } })
    set(true)
    advance(1)
    expect(progress()).toBeCloseTo(0.25, 2)
  })

  test.each([
    ['mass 0.01', { stiffness: 80, damping: 0.6, mass: 0.01 }, 0.004, 20],
    ['240 Hz', { stiffness: 120, damping: 2 }, 1 / 240, 120],
    ['a stall of a second', { stiffness: 120, damping: 2 }, 1, 2],
  ])('the exact curve with %s', (_, motion, step, steps) => {
    const { set, advance } = setUp({ effect: RULER, motion })
    const exact = spring({ from: 0, to: 1, ...motion })
    set(true)
    for (let index = 1; index <= steps; index++) {
      advance(step)
      expect(Math.abs(progress() - exact.at(index * step).value)).toBeLessThan(0.0015)
    }
  })

  test('closing 50 ms after opening keeps the position and the velocity', () => {
    const motion = { stiffness: 300, damping: 30 }
    const { set, advance } = setUp({ effect: RULER, motion })
    const { value, velocity } = spring({ from: 0, to: 1, ...motion }).at(0.05)
    set(true)
    advance(0.05)
    set(false)
    expect(progress()).toBeCloseTo(value, 2)
    advance(0.02)
    expect(progress()).toBeGreaterThan(value)
    expect(progress()).toBeCloseTo(
      spring({ from: value, to: 0, velocity, ...motion }).at(0.02).value,
      2,
    )
  })

  test('toggled 31 times fast, it never jumps and leaves nothing behind', () => {
    const onExited = vi.fn()
    const { set, advance, finish, container } = setUp({ effect: RULER, onExited })
    set(true)
    advance(0.1)
    for (let toggle = 1; toggle <= 31; toggle++) {
      const before = progress()
      set(toggle % 2 === 0)
      expect(Math.abs(progress() - before)).toBeLessThan(0.001)
      expect(find().getAnimations()).toHaveLength(1)
      advance(toggle % 2 ? 0.011 : 0.023)
    }
    finish()
    expect(container.innerHTML).toBe('')
    expect(onExited).toHaveBeenCalledOnce()
  })

  test.each(['easeOutElastic', 'easeOutBounce'])('%s leaves when it first vanishes', (motion) => {
    const { set, advance, finish } = setUp({ effect: RULER, motion })
    set(true)
    finish()
    set(false)
    let last = 1
    for (advance(0.004); find(); advance(0.004)) {
      expect(progress()).toBeLessThanOrEqual(last)
      last = progress()
    }
    expect(Math.abs(last)).toBeLessThan(0.1)
  })

  test('a duration of 0 is no animation', () => {
    const { set, clock } = setUp({ duration: 0 })
    set(true)
    expect([style().opacity, clock.idle]).toEqual(['1', true])
    set(false)
    expect(find()).toBe(null)
  })
})

describe('in real time', () => {
  const realTime = { clock: undefined }

  test('it enters and leaves by itself, and calls back at rest', async () => {
    const onEntered = vi.fn(() => style().transform)
    const { set } = setUp({ onEntered, duration: 0.05 }, realTime)
    set(true)
    await expect.poll(() => onEntered.mock.results, PATIENT).toMatchObject([{ value: 'none' }])
    set(false)
    await expect.poll(find, PATIENT).toBe(null)
  })

  test("it follows the provider's time scale, and turns back from where the browser has it", () => {
    const { set } = setUp({ effect: RULER }, { ...realTime, timeScale: 0 })
    set(true)
    const [animation] = find().getAnimations()
    expect(animation.playbackRate).toBe(0)
    animation.currentTime = 80
    const before = progress()
    expect(before).toBeGreaterThan(0.3)
    set(true, {}, { timeScale: 0.25 })
    expect(animation.playbackRate).toBe(0.25)
    set(false, {}, { timeScale: 0.25 })
    expect(progress()).toBeCloseTo(before, 2)
    expect(find().getAnimations()).toMatchObject([{ playbackRate: 0.25 }])
  })

  test('turning reduced motion on ends every movement at once', async () => {
    const prefer = (value) =>
      cdp().send('Emulation.setEmulatedMedia', {
        features: [{ name: 'prefers-reduced-motion', value }],
      })
    onTestFinished(() => prefer(''))
    const all = (open) => (
      <>
        <EasedPanel open={!open} />
        <EasedModal open={open} drawer="left">
          <EasedMenu open={open} appear trigger="More" stagger={0.1}>
            <EasedMenuItem>One</EasedMenuItem>
          </EasedMenu>
        </EasedModal>
      </>
    )
    const { show } = mount(all(false), { ...realTime, timeScale: 0 })
    show(all(true))
    expect(document.getAnimations()).toHaveLength(5)
    await prefer('reduce')
    await expect.poll(() => document.getAnimations(), PATIENT).toEqual([])
    expect(find()).toBe(null)
    show(all(false))
    expect(document.querySelector('dialog')).toBe(null)
    expect(document.getAnimations()).toEqual([])
  })
})
