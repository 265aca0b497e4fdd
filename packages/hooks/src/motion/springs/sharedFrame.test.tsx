import { render } from '@testing-library/react'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { useSpring } from './useSpring'

// The manual clock writes each spring in turn. The real one works them all out first.
beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

function mountPair(onFirstChange) {
  const pair = {}
  function Pair() {
    pair.first = useSpring(0, { style: (left) => ({ left }), onChange: onFirstChange })
    pair.second = useSpring({ top: 0 }, { style: ({ top }) => (top < 0 ? { right: 1 } : { top }) })
    return (
      <>
        <i ref={pair.first.ref} />
        <i ref={pair.second.ref} />
      </>
    )
  }
  pair.styles = [...render(<Pair />).container.children].map(({ style }) => style)
  pair.first.set(100)
  pair.second.set({ top: 100 })
  return pair
}

test('every frame ends with the styles written, each before its listeners hear of it', () => {
  const heard = []
  const pair = mountPair((value) => heard.push([`${value}px`, pair.styles[0].left]))
  for (let frame = 0; frame < 5; frame++) {
    vi.advanceTimersToNextFrame()
    expect(pair.styles[1].top).toBe(`${pair.second.get().top}px`)
  }
  expect(pair.second.get().top).toBeGreaterThan(10)
  expect(heard).toHaveLength(5)
  for (const [value, written] of heard) expect(written).toBe(value)
})

test('a jump made by a listener is not undone by the write that was waiting', () => {
  const pair = mountPair((value) => value > 10 && pair.second.jump({ top: -1 }))
  while (pair.first.get() <= 10) vi.advanceTimersToNextFrame()
  expect(pair.styles[1].cssText).toBe('right: 1px;')
})
