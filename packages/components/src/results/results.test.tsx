import { PipkitProvider } from '@pipkit/hooks'
import { roll } from '@pipkit/physics-core'
import { render, screen } from '@testing-library/react'
import { renderToString } from 'react-dom/server'
import { describe, expect, test } from 'vitest'
import { ResultChips } from './ResultChips'
import { ResultHistogram } from './ResultHistogram'

const all = (selector) => [...document.querySelectorAll(selector)]
const chips = () => screen.getAllByRole('listitem').map((chip) => chip.textContent)
const rows = () => all('tbody tr').map((row) => [...row.cells].map((cell) => cell.textContent))
const reduced = ({ children }) => <PipkitProvider reducedMotion>{children}</PipkitProvider>

describe('ResultChips', () => {
  test('shows the latest results, each compared with its own place', () => {
    const results = [1, 2, roll('1d6+1', { values: [2] }), 9, 5]
    render(<ResultChips results={results} expected={[1, 2, 3, 4]} limit={3} slots={5} />)
    expect(chips()).toEqual(['3, matches', '9, does not match', '5'])
    expect(all('[data-pipkit=slot]')).toHaveLength(2)
  })

  test('only a new chip pops in, even when a full history drops its oldest', () => {
    const [a, b, c] = [1, 2, 3].map((seed) => roll('1d6', { seed, values: [4] }))
    const { rerender } = render(<ResultChips results={[a, b]} />)
    const [, kept] = all('li')
    expect(all('[data-new]')).toEqual([])
    rerender(<ResultChips results={[b, c]} />)
    expect(all('li')[0]).toBe(kept)
    expect(all('[data-new]')).toEqual([all('li')[1]])
  })
})

describe('ResultHistogram', () => {
  test('bars, curve and table agree with the counts', () => {
    render(<ResultHistogram results={[2, 2, 2, 2, 5, 3, 3, 2]} expected={{ 1: 1, 2: 2, 3: 1 }} />)
    expect(rows().map(String)).toEqual(['1,0,2.0', '2,5,4.0', '3,2,2.0', '4,0,0.0', '5,1,0.0'])
    const heights = (part) =>
      all(`[data-pipkit=${part}]`).map(({ style }) => parseFloat(style.height))
    expect([heights('bar'), heights('curve')]).toEqual([[0, 100, 40, 0, 20], [80]])
    expect(all('[data-animated]')).toHaveLength(1)
  })

  test('a wide range shares bars and loses no result', () => {
    render(<ResultHistogram results={[-3, 0.5, 1e9]} />, { wrapper: reduced })
    expect(rows().length).toBeLessThanOrEqual(40)
    expect(
      rows()
        .map(([, count]) => count)
        .filter(Number),
    ).toEqual(['2', '1'])
    expect(all('[data-animated]')).toEqual([])
  })

  test.each([undefined, { 1: 0 }, { 1: 1, 2: 3 }])('it can be empty (%o)', (expected) => {
    const html = renderToString(<ResultHistogram results={[]} expected={expected} />)
    expect(html).toContain('<caption>Results')
    expect(html).not.toMatch(/NaN|Infinity/)
  })
})

test.each([
  [ResultChips, { results: [1, '2'] }, 'results[1] is neither a roll nor a finite number.'],
  [ResultChips, { results: [], limit: 0 }, 'limit must be a whole number from 1, not 0.'],
  [ResultChips, { results: [], slots: Infinity }, 'slots must be'],
  [ResultHistogram, {}, 'results must be a list'],
  [ResultHistogram, { results: [], expected: { 2: -1 } }, 'not 2: -1'],
])('bad props are refused by name (%#)', (Component, props, message) => {
  expect(() => renderToString(<Component {...props} />)).toThrow(message)
})
