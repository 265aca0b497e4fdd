import { usePresence } from '@pipkit/hooks'
import { screen } from '@testing-library/dom'
import { expect, test } from 'vitest'
import { userEvent } from 'vitest/browser'
import { RadixDialog } from '../../../../apps/storybook/src/panels/examples/RadixDialog'
import { addSheet } from './testing/addSheet'
import { centreOf, mouse } from './testing/input'
import { mount } from './testing/mount'

const PATIENT = { timeout: 30_000 }
const dialog = () => document.querySelector('[role=dialog]')

test('it animates a Radix dialog in, and keeps it through its exit', async () => {
  addSheet(`.veil{position:fixed;inset:0}
    .centred{position:fixed;top:50%;left:50%;transform:translate(-50%,-50%)}`)
  const { advance, finish } = mount(<RadixDialog />)
  await mouse.click(screen.getByText('Open'))
  await expect.poll(() => dialog()?.getAnimations().length, PATIENT).toBe(1)
  expect(getComputedStyle(dialog()).opacity).toBe('0')
  expect(centreOf(dialog())[0]).toBeCloseTo(innerWidth / 2, 0)
  finish()
  await userEvent.keyboard('{Escape}')
  advance(0.08)
  expect(dialog().inert).toBe(true)
  expect(getComputedStyle(dialog()).opacity).toMatch(/^0\.\d/)
  finish()
  expect([dialog(), document.querySelector('.veil')]).toEqual([null, null])
  await expect.poll(() => document.activeElement.textContent, PATIENT).toBe('Open')
  expect(getComputedStyle(document.body).pointerEvents).toBe('auto')
})

function Toast({ open, className }) {
  const toast = usePresence(open, { effect: 'css' })
  return toast.isPresent && <p id="toast" className={className} {...toast.props} />
}

test.each([
  ['a transition', '{opacity:0;transition:opacity 1000s}'],
  ['an animation', '{animation:out 1000s,out 1s infinite}@keyframes out{to{opacity:0}}'],
])("effect 'css' waits for %s, but not for an endless one", (_, rule) => {
  addSheet(`.own[data-state=closed]${rule}`)
  const { show, advance, finish, container } = mount(<Toast open className="own" />)
  expect(getComputedStyle(container.firstChild).opacity).toBe('1')
  show(<Toast open={false} className="own" />)
  advance(5)
  container.firstChild
    .getAnimations()
    .find((css) => css.effect.getTiming().duration === 1e6)
    .finish()
  finish()
  expect(container.firstChild).toBe(null)
})

test("effect 'css' with no CSS ends on the next frame", () => {
  const { show, advance, container } = mount(<Toast open />)
  show(<Toast open={false} />)
  advance(0.001)
  expect(container.firstChild).toBe(null)
})
