import { render } from '@testing-library/react'
import { afterEach, expect, test } from 'vitest'
import { userEvent } from 'vitest/browser'
import { useMover } from '..'
import { mountHook } from '../testing/mountHook'

function mount(options = {}, settings = {}) {
  const useHero = (props) => useMover({ position: { x: 0, y: 0 }, keys: 'both', ...props })
  const view = mountHook(useHero, options, settings)
  const settledVelocity = () => {
    view.clock.play(1)
    return view.handle.get().velocity
  }
  return { ...view, settledVelocity }
}
const STILL = { x: 0, y: 0 }
afterEach(() => userEvent.cleanup())

test('keys accelerate it, and letting go stops it in its stopping distance', async () => {
  const { settledVelocity, handle, clock, element } = mount()
  const start = element.getBoundingClientRect().x
  await userEvent.keyboard('{ArrowRight>}')
  expect(settledVelocity()).toEqual({ x: 300, y: 0 })
  expect(handle.get().stoppingDistance).toBe(30)
  await userEvent.keyboard('{/ArrowRight}')
  clock.finish()
  expect(element.getBoundingClientRect().x - start).toBeCloseTo(300 - 37.5 + 30, 3)
})

test('two keys for one way count once, and opposite keys cancel', async () => {
  const { settledVelocity } = mount()
  await userEvent.keyboard('{w>}{ArrowUp>}{/ArrowUp}')
  expect(settledVelocity()).toEqual({ x: 0, y: -300 })
  await userEvent.keyboard('{s>}')
  expect(settledVelocity()).toEqual(STILL)
})

test('typing in a field neither moves it nor loses a letter', async () => {
  const { clock } = mount()
  const field = render(<input aria-label="Name" />).getByRole('textbox')
  field.focus()
  await userEvent.keyboard('wa{d>}')
  expect([field.value, clock.idle]).toEqual(['wad', true])
})

test.each([
  ['the window blurs', () => window.dispatchEvent(new Event('blur'))],
  [
    'a field takes focus',
    () =>
      render(<textarea />)
        .getByRole('textbox')
        .focus(),
  ],
  ['its keys are turned off', (view) => view.update({ keys: undefined })],
])('it lets go when %s', async (_, interrupt) => {
  const view = mount()
  await userEvent.keyboard('{d>}')
  expect(view.settledVelocity().x).toBe(300)
  interrupt(view)
  expect([view.settledVelocity(), view.clock.idle]).toEqual([STILL, true])
})

test("shortcuts and the other player's keys are left alone, but movers may share keys", async () => {
  const [arrows, wasd, both] = ['arrows', 'wasd', 'both'].map((keys) => mount({ keys }))
  await userEvent.keyboard('{Control>}a{/Control}{ArrowDown>}')
  expect(wasd.clock.idle).toBe(true)
  expect([arrows.settledVelocity().y, both.settledVelocity().y]).toEqual([300, 300])
})

test('keysWithin takes keys only while focus is there', async () => {
  const arena = render(<button type="button">Arena</button>).getByRole('button')
  const { settledVelocity } = mount({ position: 0, keysWithin: { current: arena } })
  await userEvent.keyboard('{a>}')
  expect(settledVelocity()).toBe(0)
  arena.focus()
  await userEvent.keyboard('{/a}{a>}')
  expect(settledVelocity()).toBe(-300)
  arena.blur()
  expect(settledVelocity()).toBe(0)
})

test('under reduced motion it still goes where it is steered, without sliding', () => {
  const { handle, clock, update } = mount({ position: 0 })
  update({ position: 0 }, { reducedMotion: true })
  handle.setInput(1)
  clock.play(1)
  handle.setInput(0)
  clock.finish()
  expect(handle.get().position).toBeCloseTo(300, 6)
})
