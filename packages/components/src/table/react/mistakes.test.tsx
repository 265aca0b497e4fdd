import { useDice } from '@pipkit/hooks'
import { act, fireEvent, screen } from '@testing-library/react'
import { createRef } from 'react'
import { renderToString } from 'react-dom/server'
import { describe, expect, test, vi } from 'vitest'
import { BROKEN, collectReports, fail } from '../../../../physics-core/src/testing/mistakes'
import { advance, renderOnClock, renderTable } from '../testing/mountTable'
import { DiceTable } from './DiceTable'

const SMALL_TRAY = { width: 5, depth: 5 }

describe.each([false, true])('with reducedMotion %s', (reducedMotion) => {
  /** Rolls on a table with these props and on a sound one beside it, frame by frame. */
  async function rollBeside(props, notation = '9d1') {
    const tables = [createRef(), createRef()]
    const { clock, container } = renderOnClock(
      <>
        <DiceTable ref={tables[0]} holdable tray={SMALL_TRAY} {...props} />
        <DiceTable ref={tables[1]} />
      </>,
      { reducedMotion },
    )
    let rolls
    await act(async () => {
      rolls = Promise.allSettled([tables[0].current.roll(notation), tables[1].current.roll('2d1')])
    })
    while (!clock.idle) await advance(clock, 0.25)
    const totals = (await rolls).map(({ value }) => value?.total)
    return { totals, line: container.querySelector('output').textContent }
  }

  test.each([
    ['onFrame', { onFrame: fail }],
    ['onImpact', { onImpact: fail }],
    ['onResult', { onResult: fail }],
    ['output', { output: fail }],
    ['text.die', { text: { die: fail } }],
    ['text.omitted', { text: { omitted: fail } }],
  ])('%s that throws is reported once, and every roll ends', async (name, props) => {
    const uncaught = collectReports()
    const { totals, line } = await rollBeside(props)
    expect(totals).toEqual([9, 2])
    expect(line).toMatch(/^9d1: .* = 9 \(5 dice are not shown\)$/)
    expect(screen.getAllByRole('button', { name: /^Die \d, d1: 1$/ })).toHaveLength(4)
    // A throw that is skipped has no impacts.
    expect(uncaught).toEqual(name === 'onImpact' && reducedMotion ? [] : [BROKEN])
  })

  test('onError that throws is reported once, and the roll is still refused', async () => {
    const uncaught = collectReports()
    const { totals } = await rollBeside({ onError: fail }, '2d')
    expect([totals, uncaught]).toEqual([[undefined, 2], [BROKEN]])
  })

  test('onThrow that throws is reported once for each throw, and the table stays', async () => {
    const uncaught = collectReports()
    const { part, update, clock } = renderTable({ onThrow: fail }, { reducedMotion })
    await act(async () => fireEvent.click(part('roll')))
    expect(uncaught).toEqual([BROKEN])
    await act(async () => update({ autoPlay: true }))
    await advance(clock, 60)
    expect([uncaught, part('table').dataset.state]).toEqual([[BROKEN, BROKEN], 'idle'])
  })

  test('a callback that has thrown is called again for the next roll', async () => {
    collectReports()
    const onFrame = vi.fn(fail)
    const { start, clock } = renderTable({ onFrame }, { reducedMotion })
    await start((table) => [table.roll(), table.roll()])
    await act(async () => clock.finish())
    expect(onFrame).toHaveBeenCalledTimes(2)
  })
})

test('sixty rolls at once under reduced motion give sixty results', async () => {
  const onResult = vi.fn()
  const props = { notation: 'd6', holdable: true, onResult }
  const { start } = renderTable(props, { reducedMotion: true })
  const { promise } = await start((table) =>
    Promise.all(Array.from({ length: 60 }, () => table.roll())),
  )
  expect(onResult.mock.calls.flat()).toEqual(await promise)
})

test("a table's callbacks hear once of a roll of the caller's dice", async () => {
  const [onResult, onError] = [vi.fn(), vi.fn()]
  let dice
  function Game() {
    dice = useDice()
    return <DiceTable dice={dice} onResult={onResult} onError={onError} />
  }
  renderOnClock(<Game />, { reducedMotion: true })
  await act(() => Promise.allSettled([dice.roll(), dice.roll('2d')]))
  expect([onResult.mock.calls.length, onError.mock.calls.length]).toEqual([1, 1])
})

test("colours and fonts stay out of a server's HTML", () => {
  const text = 'x;position:fixed;background:url(/a.png)'
  const theme = { color: text, ink: text, accent: text }
  const props = { theme, color: text, ink: text, font: text, surfaceColor: text, rimColor: text }
  expect(renderToString(<DiceTable {...props} />)).toBe(renderToString(<DiceTable />))
})
