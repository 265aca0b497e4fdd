import { render } from '@testing-library/react'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { useSpring } from './useSpring'

// Two springs in one frame of the real frame loop, not the manual clock.
beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

/** Two moving springs, each on an element. In a frame, the first comes first. */
function mountPair(firstOptions, secondOptions) {
  const pair = {}
  function Pair() {
    pair.first = useSpring(0, { style: (left) => ({ left }), ...firstOptions })
    pair.second = useSpring(0, { style: (top) => ({ top }), ...secondOptions })
    return (
      <>
        <i ref={pair.first.ref} />
        <i ref={pair.second.ref} />
      </>
    )
  }
  pair.styles = [...render(<Pair />).container.children].map(({ style }) => style)
  pair.first.set(100)
  pair.second.set(100)
  return pair
}

test('every frame ends with the styles written, each before its listeners hear of it', () => {
  const heard = []
  const pair = mountPair({}, { onChange: (top) => heard.push([`${top}px`, pair.styles[1].top]) })
  for (let frame = 0; frame < 5; frame++) {
    vi.advanceTimersToNextFrame()
    expect(pair.styles[0].left).toBe(`${pair.first.get()}px`)
  }
  expect(pair.first.get()).toBeGreaterThan(10)
  expect(heard).toHaveLength(5)
  for (const [value, written] of heard) expect(written).toBe(value)
})

test('a jump made by a listener outlasts the frame', () => {
  const pair = mountPair(
    { style: (left) => (left < 0 ? { right: 1 } : { left }) },
    { onChange: (top) => top > 10 && pair.first.jump(-1) },
  )
  while (pair.second.get() <= 10) vi.advanceTimersToNextFrame()
  expect(pair.styles[0].cssText).toBe('right: 1px;')
})

test("a style sees what an earlier spring's listener stored in the same frame", () => {
  let stored = 0
  const pair = mountPair(
    {
      onChange: (left) => {
        stored = left
      },
    },
    { style: () => ({ top: stored }) },
  )
  for (let frame = 0; frame < 3; frame++) vi.advanceTimersToNextFrame()
  expect(pair.styles[1].top).toBe(`${pair.first.get()}px`)
})

test('a spring that a listener has stopped says no more', () => {
  const log = []
  const pair = mountPair(
    {
      onChange() {
        pair.second.stop()
        log.push('stopped')
      },
    },
    { onChange: () => log.push('changed') },
  )
  vi.advanceTimersToNextFrame()
  expect(log).toEqual(['changed', 'stopped'])
})
