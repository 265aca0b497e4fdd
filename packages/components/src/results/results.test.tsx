import { PipkitProvider } from '@pipkit/hooks'
import { odds, roll } from '@pipkit/physics-core'
import { render, screen } from '@testing-library/react'
import { renderToString } from 'react-dom/server'
import { describe, expect, test, vi } from 'vitest'
import { RollInWords } from '../table/react/RollInWords'
import { ResultChips } from './ResultChips'
import { ResultHistogram } from './ResultHistogram'
import * as shared from './results'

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

  test('a row is not rendered again for equal lists, and still sees a result that is pushed', () => {
    const renders = vi.spyOn(shared, 'totalsOf')
    const totals = [1, 2]
    const row = (list) => <ResultChips results={list} style={{ gap: 1 }} text={{ match: 'ja' }} />
    const { rerender } = render(row(totals))
    expect(renders).toHaveBeenCalled()
    renders.mockClear()
    rerender(row([1, 2]))
    rerender(row(totals))
    expect(renders).not.toHaveBeenCalled()
    totals.push(3)
    rerender(row(totals))
    expect(chips()).toEqual(['1', '2', '3'])
    rerender(row([1]))
    expect(chips()).toEqual(['1'])
    renders.mockRestore()
  })

  test.each([
    ['2d6+1', { values: [1, 2] }, '4', '2d6+1: [1, 2] + 1 = 4'],
    ['d6[fire] # a = b', { values: [3] }, '3 fire', 'd6[fire]: [3] = 3 fire, a = b'],
    ['d6[a]+2[b]', { values: [3] }, '5 (3 a, 2 b)', 'd6[a]+2[b]: [3] + 2 = 5 (3 a, 2 b)'],
    [
      { hit: 'd20+1>=9', harm: 'd8' },
      { values: [7, 2] },
      'hit 8, failure; harm 2',
      'hit: [7] + 1 = 8, failure against 9; harm: [2] = 2',
    ],
    ['2x7d1 stats', {}, '7; 7', '7d1 = 7; 7, stats'],
    [
      'd20cs>19',
      { dialect: 'roll20', values: [19] },
      '19, critical',
      'd20cs>19: [19 critical] = 19, critical',
    ],
    ['1dc', { values: [0] }, 'tails', 'tails'],
    ['2dc', { values: [1, 1] }, '2 (2 heads)', '2dc: [heads, heads] = 2 (2 heads)'],
    [
      '2d2[sky]',
      { faces: { sky: ['sun', 'rain'] }, values: ['rain', 'sun'] },
      'rain, sun',
      'rain, sun',
    ],
    [
      '2d1[war]',
      { faces: { war: [{ text: 'x', symbols: ['hit', 'hit', 'surge'] }] } },
      '4 hit, 2 surge',
      '4 hit, 2 surge',
    ],
  ])('%j with %j is %j on a chip, and %j on the result line', (notation, options, chip, line) => {
    const rolled = roll(notation, options)
    render(<ResultChips results={[rolled]} />)
    expect(all('li')[0].textContent).toBe(chip)
    expect(render(<RollInWords roll={rolled} />).container.textContent).toBe(line)
  })

  test('a roll that was made by hand shows its total, in the words that are given', () => {
    const forged = { ...roll('2d6'), dice: [], total: 40, success: true }
    render(<ResultChips results={[forged]} text={{ success: 'Erfolg' }} />)
    expect(chips()).toEqual(['40, Erfolg'])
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

  const heightsOf = (part) =>
    all(`[data-pipkit=${part}]`).map(({ style }) => Math.round(parseFloat(style.height)))
  const levels = () => all('[data-pipkit=level]').map((at) => [at.textContent, at.style.bottom])

  test('odds alone are bars against a scale, and a table of chances', () => {
    render(<ResultHistogram odds={odds('2d2')} atLeast={3} />)
    expect(screen.getByRole('table', { name: 'Odds' }).rows[0].textContent).toBe('TotalChance')
    expect(rows().map(String)).toEqual(['2,25%', '3,50%', '4,25%'])
    expect([heightsOf('chance'), heightsOf('bar')]).toEqual([[50, 100, 50], []])
    expect(heightsOf('reaching')).toEqual([0, 100, 50])
    expect(levels().map(String)).toEqual([1, 2, 3, 4, 5].map((at) => `${10 * at}%,${20 * at}%`))
    expect(screen.getByText('Chance ≥ 3: 75%').closest('[aria-hidden]')).toBeNull()
  })

  test('odds behind results share their scale', () => {
    render(<ResultHistogram odds={odds('2d2')} results={[2, 2, 2, 2, 4]} />)
    expect(rows().map(String)).toEqual(['2,4,1.3,25%', '3,0,2.5,50%', '4,1,1.3,25%'])
    expect(heightsOf('bar')).toEqual([100, 0, 25])
    expect(heightsOf('chance')).toEqual([31, 63, 31])
    expect(levels().at(-1)).toEqual(['80%', '100%'])
  })

  test('a first roll runs off the scale, and does not flatten the odds', () => {
    render(<ResultHistogram odds={odds('1d20')} results={[1]} />)
    expect([heightsOf('bar')[0], heightsOf('chance')[0]]).toEqual([100, 40])
    expect(all('[data-off-scale]')).toHaveLength(1)
  })

  test('rare tails join the outer bars, unless a result lies in them', () => {
    const { rerender } = render(<ResultHistogram odds={odds('100d6')} />)
    expect([rows()[0][0], rows()[1][0], rows().at(-1)[0]]).toEqual(['≤ 299', '300–304', '≥ 400'])
    expect(rows().reduce((sum, [, chance]) => sum + parseFloat(chance), 0)).toBeCloseTo(100, 0)
    rerender(<ResultHistogram odds={odds('1d6!')} results={[37]} />)
    expect(rows().at(-1)).toEqual(['≥ 37', '1', '0.0', '<0.01%'])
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
  [ResultHistogram, { odds: '2d6' }, 'odds must be what odds() returns'],
  [ResultHistogram, { odds: odds('1d2'), atLeast: Number.NaN }, 'atLeast must be'],
])('bad props are refused by name (%#)', (Component, props, message) => {
  expect(() => renderToString(<Component {...props} />)).toThrow(message)
})
