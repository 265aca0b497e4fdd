import { expect, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { EasedModal } from '..'
import { centreOf, mouse, touch } from '../testing/input'
import { mount } from '../testing/mount'

const PATIENT = { timeout: 30_000, interval: 5 }
const drawer = () => document.querySelector('dialog')
const box = () => drawer().getBoundingClientRect()

function setUp(props = {}) {
  const view = mount(
    <EasedModal defaultOpen drawer="bottom" {...props}>
      {props.children ?? <div style={{ height: 300 }} />}
    </EasedModal>,
  )
  view.finish()
  return { ...view, rest: box(), middle: centreOf(drawer()) }
}

test.each([
  ['top', 0, -1],
  ['right', 1, 0],
  ['bottom', 0, 1],
  ['left', -1, 0],
])('on the %s it follows the finger, and a flick closes it', async (side, x, y) => {
  const { rest, middle, finish } = setUp({ drawer: side })
  expect(rest[side]).toBe({ top: 0, left: 0, right: innerWidth, bottom: innerHeight }[side])
  const finger = await touch(middle)
  await finger.move([x * 80, y * 80], 0.04, 2)
  expect(box().x - rest.x).toBeCloseTo(x * 80, 0)
  expect(box().y - rest.y).toBeCloseTo(y * 80, 0)
  await finger.lift()
  expect(drawer().dataset.state).toBe('closed')
  finish()
  expect(drawer()).toBe(null)
})

test('the spring takes over at the speed of the finger', async () => {
  const exitMotion = vi.fn(({ from }) => ({
    duration: 1,
    at: () => ({ value: from, velocity: 0 }),
  }))
  const { rest, middle } = setUp({ exitMotion })
  const finger = await touch(middle)
  await finger.move([0, 80], 0.08)
  await finger.lift()
  const [{ from, velocity }] = exitMotion.mock.calls[0]
  expect(from * rest.height).toBeCloseTo(rest.height - 80, 0)
  expect(Math.abs(velocity * rest.height + 1000)).toBeLessThan(20)
})

test.each([
  ['a short drag that stops', (finger) => finger.lift(0.5)],
  ['a cancelled flick', (finger) => finger.cancel()],
])('after %s it springs back, and has not entered anew', async (_, end) => {
  const onEntered = vi.fn()
  const { rest, middle, advance } = setUp({ onEntered })
  const finger = await touch(middle)
  await finger.move([0, 80], 0.04, 2)
  await end(finger)
  // The browser may deliver the end of a touch a frame late.
  await vi.waitUntil(() => {
    advance(5)
    return box().y === rest.y
  }, PATIENT)
  expect([box(), getComputedStyle(drawer()).transform]).toEqual([rest, 'none'])
  expect(onEntered).toHaveBeenCalledOnce()
})

test('content scrolls down and up, and then the drawer drags', async () => {
  const { rest, middle } = setUp({ children: <div style={{ height: 2000 }} /> })
  const swipe = async (distance) => {
    const finger = await touch(middle)
    await finger.move([0, distance], 0.4)
    await finger.lift(0.5)
  }
  await swipe(-120)
  await expect.poll(() => drawer().scrollTop, PATIENT).toBeGreaterThan(50)
  await swipe(240)
  await expect.poll(() => drawer().scrollTop, PATIENT).toBe(0)
  expect(box()).toEqual(rest)

  const finger = await touch(middle)
  await finger.move([0, 160], 0.08)
  expect(box().y - rest.y).toBeCloseTo(160, 0)
  await finger.lift()
  expect(drawer().dataset.state).toBe('closed')
})

test('closed under a finger that goes on moving, it still leaves', async () => {
  const { middle, finish } = setUp()
  const finger = await touch(middle)
  await finger.move([0, 40], 0.2, 2)
  await userEvent.keyboard('{Escape}')
  await finger.move([0, 10], 0.1, 2)
  finish()
  expect(drawer()).toBe(null)
  await finger.lift()
})

test('a refused close springs back', async () => {
  const onOpenChange = vi.fn()
  const { rest, middle, finish } = setUp({ open: true, onOpenChange })
  const finger = await touch(middle)
  await finger.move([0, 160], 0.04, 2)
  await finger.lift()
  finish()
  expect([box(), onOpenChange.mock.calls]).toEqual([rest, [[false]]])
})

test.each([
  ['empty space', {}, 100],
  ['closeOnDrag={false}', { closeOnDrag: false }, 0],
  ['words', { children: <p style={{ lineHeight: '300px' }}>Words</p> }, 0],
  ['a field', { children: <textarea style={{ width: '90%', height: 300 }} /> }, 0],
  ['data-no-drag', { children: <div data-no-drag style={{ height: 300 }} /> }, 0],
])('a mouse on %s', async (_, props, expected) => {
  const { rest, middle } = setUp(props)
  const end = [middle[0], middle[1] + 100]
  await mouse.down(middle)
  await mouse.drag(end)
  await new Promise(requestAnimationFrame)
  expect(box().y - rest.y).toBeCloseTo(expected, 0)
  await mouse.up(end)
})

test('an overshoot opens no gap at the edge', () => {
  const { advance, clock } = mount(<EasedModal open drawer="left" motion="easeOutElastic" />)
  const lefts = []
  for (; !clock.idle; advance(0.02)) lefts.push(box().left)
  expect(Math.max(...lefts)).toBe(0)
})
