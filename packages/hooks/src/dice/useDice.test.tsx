import { reroll, roll } from '@pipkit/physics-core'
import { act, render, renderHook } from '@testing-library/react'
import { StrictMode, useEffect, useRef } from 'react'
import { renderToString } from 'react-dom/server'
import { describe, expect, test, vi } from 'vitest'
import {
  BROKEN,
  collectLogs,
  collectReports,
  fail,
} from '../../../physics-core/src/testing/mistakes'
import { useDice } from './useDice'

const valuesOf = ({ dice }) => dice.map(({ value }) => value)

function setUp(notation = '2d6', options = {}) {
  const callbacks = { onResult: vi.fn(), onError: vi.fn() }
  const hook = renderHook((props) => useDice(props.notation, { ...callbacks, ...props.options }), {
    initialProps: { notation, options },
    wrapper: StrictMode,
  })
  return { ...hook, ...callbacks, dice: () => hook.result.current }
}

/** A renderer whose animations end when the test says so. */
function connectView(dice) {
  const view = { show: vi.fn(), animate: vi.fn() }
  const disconnect = dice().connect(view)
  return {
    view,
    disconnect,
    land: (error) => act(async () => view.animate.mock.lastCall[1](error)),
  }
}

describe('rolling', () => {
  test('works with no renderer', async () => {
    const { dice, onResult } = setUp('2d6+1')
    expect(dice()).toMatchObject({ status: 'idle', result: null, history: [] })
    const result = await act(() => dice().roll({ values: [4, 5] }))
    expect(result.total).toBe(10)
    expect(dice()).toMatchObject({ status: 'settled', result, history: [result] })
    expect(onResult.mock.calls).toEqual([[result]])
  })

  test('keeps the result back until the view has shown it', async () => {
    const { dice, onResult } = setUp()
    const { land } = connectView(dice)
    await act(async () => void dice().roll('d20', { values: [7] }))
    expect(dice()).toMatchObject({ status: 'rolling', result: null, current: { total: 7 } })
    expect(onResult).not.toHaveBeenCalled()
    await land()
    expect(dice()).toMatchObject({ status: 'settled', result: { total: 7 } })
  })

  test('five rolls at once settle in order, each with its own result, around a bad one', async () => {
    const { dice, onResult } = setUp('d6')
    const order = []
    await act(() =>
      Promise.all(
        [1, 2, 9, 4, 5].map((value) =>
          dice()
            .roll({ values: [value] })
            .then(
              ({ total }) => order.push(total),
              () => order.push('refused'),
            ),
        ),
      ),
    )
    expect(order).toEqual([1, 2, 'refused', 4, 5])
    expect(onResult).toHaveBeenCalledTimes(4)
  })

  test('a refused roll names the cause and loses nothing', async () => {
    const { dice, onError } = setUp('d6')
    const last = await act(() => dice().roll())
    act(() => dice().hold(0))
    await act(() => expect(dice().roll({ values: [9] })).rejects.toThrow(/d6.*9/))
    expect(dice()).toMatchObject({ status: 'settled', result: last, history: [last], held: [0] })
    expect(onError.mock.calls).toEqual([[dice().error]])
  })

  test('a view can refuse a roll, and is given the last one back', async () => {
    const { dice } = setUp()
    const last = await act(() => dice().roll())
    act(() => dice().hold(1))
    const { view, land } = connectView(dice)
    await act(async () => void dice().roll())
    await land(new Error('No room'))
    expect(dice()).toMatchObject({ current: last, held: [1], error: { message: 'No room' } })
    expect(view.show.mock.calls).toEqual([[last], [last]])
  })

  test('an error that the next roll wipes from view is left for its caller to catch', async () => {
    const { result } = renderHook(() => useDice('d6'))
    result.current.connect({ show() {}, animate: (_, done) => done(), showsErrors: true })
    const hushed = []
    await act(async () => {
      const promises = ['oops', 'd6', 'oops'].map((notation) => result.current.roll(notation))
      hushed.push(...promises.map((promise) => vi.spyOn(promise, 'catch')))
      await Promise.allSettled(promises)
    })
    expect(hushed.map((spy) => spy.mock.calls.length)).toEqual([0, 0, 1])
  })

  test('a view that is swapped for another does not merge two rolls', async () => {
    const { dice } = setUp()
    await act(async () => {})
    const { disconnect } = connectView(dice)
    await act(async () => {
      const first = dice().roll()
      disconnect()
      connectView(dice)
      expect(dice().roll()).not.toBe(first)
    })
  })

  test('uses the latest notation, and a re-render rolls nothing', async () => {
    const { dice, rerender, onResult } = setUp('5d6')
    const { roll: firstRoll } = dice()
    await act(() => firstRoll())
    rerender({ notation: '2d6', options: {} })
    expect(onResult).toHaveBeenCalledTimes(1)
    expect((await act(() => firstRoll())).dice).toHaveLength(2)
  })

  test('takes a click event for no options', async () => {
    const { dice } = setUp()
    const click = { target: document.body, type: 'click' }
    expect((await act(() => dice().roll(click))).notation).toBe('2d6')
    expect((await act(() => dice().reroll(click))).notation).toBe('2d6')
  })

  test('a seed repeats a whole sequence, which reset and a new seed start again', async () => {
    const { dice, rerender } = setUp('4d20', { seed: 7 })
    await act(() => Promise.allSettled([dice().roll(), dice().roll('oops'), dice().roll()]))
    expect(dice().history).toEqual([roll('4d20', { seed: 7 }), roll('4d20', { seed: '7/1' })])
    act(() => dice().reset())
    await act(() => dice().roll())
    rerender({ notation: '4d20', options: { seed: 8 } })
    await act(() => dice().roll())
    expect(dice().history).toEqual([roll('4d20', { seed: 7 }), roll('4d20', { seed: 8 })])
  })

  test('history keeps the newest results up to its limit', async () => {
    const { dice } = setUp('d6', { historyLimit: 2 })
    await act(() => Promise.all([1, 2, 3].map((value) => dice().roll({ values: [value] }))))
    expect(dice().history.map(({ total }) => total)).toEqual([2, 3])
  })
})

describe('values from a server', () => {
  test('that come after a reset leave the seeded sequence alone', async () => {
    const { dice } = setUp('5d6', { seed: 7 })
    await act(async () => {
      dice().roll({ values: Promise.resolve([1, 1, 1, 1, 1]) })
      dice().reset()
    })
    expect(await act(() => dice().roll())).toEqual(roll('5d6', { seed: 7 }))
  })

  test('may fail with anything, and the message is still words', async () => {
    const { dice } = setUp('d6')
    await act(() => Promise.allSettled([dice().roll({ values: Promise.reject({ status: 500 }) })]))
    expect(dice().error).toMatchObject({
      message: 'The values did not arrive.',
      cause: { status: 500 },
    })
  })

  test('are waited for, and later rolls wait behind them', async () => {
    const { dice } = setUp('d6')
    let answer
    await act(async () => {
      dice().roll({
        values: new Promise((resolve) => {
          answer = resolve
        }),
      })
      dice().roll({ values: [2] })
    })
    expect(dice()).toMatchObject({ status: 'rolling', history: [] })
    await act(async () => answer([6]))
    expect(dice().history.map(({ total }) => total)).toEqual([6, 2])
  })

  test('may fail or be missing, and no random dice stand in', async () => {
    const { dice, onError, onResult } = setUp('d6')
    await act(() =>
      Promise.allSettled([
        dice().roll({ values: Promise.resolve(undefined) }),
        dice().roll({ values: Promise.reject('offline') }),
      ]),
    )
    expect(onError.mock.calls.map(([{ message }]) => message)).toEqual([
      expect.stringMatching(/value/),
      'offline',
    ])
    expect(onResult).not.toHaveBeenCalled()
    expect(dice().status).toBe('idle')
  })
})

describe('every promise settles', () => {
  test.each(['clear', 'unmount'])('on %s, with no late callback', async (how) => {
    const { dice, unmount, onResult, onError } = setUp('d6')
    const { land } = connectView(dice)
    let all
    await act(async () => {
      const requests = [[1], [2], new Promise(() => {})]
      all = Promise.allSettled(requests.map((values) => dice().roll({ values })))
    })
    await act(async () => (how === 'clear' ? dice().clear() : unmount()))
    expect((await all).map(({ value, reason }) => value?.total ?? reason.code)).toEqual([
      1,
      2,
      'cancelled',
    ])
    await land()
    expect(onResult).not.toHaveBeenCalled()
    expect(onError).not.toHaveBeenCalled()
  })

  test('when the view goes away in mid-roll', async () => {
    const { dice } = setUp()
    const { disconnect } = connectView(dice)
    await act(async () => void dice().roll())
    await act(async () => disconnect())
    expect(dice().status).toBe('settled')
  })
})

describe('under StrictMode, a roll in the first effect', () => {
  test.each([false, true])('happens once (guarded by a ref: %s)', async (guarded) => {
    const onResult = vi.fn()
    const promises = []
    function Game() {
      const { roll: rollDice } = useDice('9d20', { onResult })
      const started = useRef(false)
      useEffect(() => {
        if (guarded && started.current) return
        started.current = true
        promises.push(rollDice())
      }, [rollDice])
    }
    await act(async () => render(<Game />, { wrapper: StrictMode }))
    expect(onResult).toHaveBeenCalledTimes(1)
    for (const promise of promises) expect(await promise).toBe(onResult.mock.calls[0][0])
  })
})

describe('holding', () => {
  test('outlasts a reroll from a server, but not a change of notation', async () => {
    const { dice, rerender } = setUp('5d6')
    const first = await act(() => dice().roll())
    act(() => dice().hold(0, 3))
    await act(() => dice().play(JSON.stringify(reroll(first, { hold: [0, 3] }))))
    expect(dice().held).toEqual([0, 3])
    rerender({ notation: 'd20', options: {} })
    expect(dice().held).toEqual([])
  })

  test('held dice keep their values through rerolls, additions and removals', async () => {
    const { dice } = setUp('5d6')
    await act(() => dice().roll({ values: [1, 6, 3, 6, 5] }))
    act(() => {
      dice().hold(1, 2)
      dice().toggle(3)
      dice().toggle(2)
    })
    expect(valuesOf(await act(() => dice().reroll({ values: [2, 2, 4] })))).toEqual([2, 6, 2, 6, 4])
    expect(dice().held).toEqual([1, 3])
    await act(() => dice().add('d6', { values: [1] }))
    const last = await act(() => dice().remove(0))
    expect([valuesOf(last), last.total, dice().held]).toEqual([[6, 2, 6, 4, 1], 19, [0, 2]])
    act(() => dice().release())
    expect(dice().held).toEqual([])
  })

  test('a new roll lets go, and a die that is not there is named', async () => {
    const { dice } = setUp()
    await act(() => dice().roll())
    act(() => dice().hold(0))
    expect(() => dice().hold(1, 2)).toThrow(/no die 2/)
    expect(dice().held).toEqual([0])
    await act(() => dice().roll())
    expect(dice().held).toEqual([])
  })
})

describe('rolls from elsewhere', () => {
  const sent = roll('4d6kh3', { seed: 1 })

  test('are played from JSON, and refused if tampered with', async () => {
    const { dice } = setUp()
    expect(await act(() => dice().play(JSON.stringify(sent)))).toEqual(sent)
    await act(() => expect(dice().play({ ...sent, total: 99 })).rejects.toThrow(/total/))
    expect(dice().result).toEqual(sent)
  })

  test('can be there from the start, on the server too', () => {
    const Total = ({ saved }) => {
      const { result, error } = useDice('d6', { initialRoll: saved })
      return result?.total ?? error.name
    }
    expect(renderToString(<Total saved={sent} />)).toBe(String(sent.total))
    expect(renderToString(<Total saved={{ version: 9 }} />)).toBe('DiceError')
  })
})

describe('a mistake stays local', () => {
  const healthyView = () => ({ show() {}, animate: vi.fn((_, done) => done()) })

  test.each([
    ['onResult', { onResult: fail }, {}],
    ['onError', { onError: fail }, {}],
    ['a view’s animate', {}, { animate: fail }],
    ['a view’s show', {}, { show: fail }],
    ['a view’s onResult', {}, { onResult: fail }],
    ['a view’s onError', {}, { onError: fail }],
  ])('%s throws', async (_, options, faults) => {
    const reports = collectReports()
    const { dice } = setUp('d6', options)
    const later = healthyView()
    dice().connect({ ...healthyView(), ...faults })
    dice().connect(later)
    const outcomes = await act(() =>
      Promise.allSettled([dice().roll('2d'), dice().roll({ values: Promise.resolve([4]) })]),
    )
    expect(outcomes.map(({ value, reason }) => value?.total ?? reason.code)).toEqual(['syntax', 4])
    expect([reports, later.animate.mock.calls.length, dice().status]).toEqual([
      [BROKEN],
      1,
      'settled',
    ])
  })

  test('a view that refuses a roll and then cannot show the last one holds nothing up', async () => {
    collectReports()
    const { dice } = setUp('d6')
    dice().connect({ show: fail, animate: ({ total }, done) => done(total === 1 && 'No ones') })
    const outcomes = await act(() =>
      Promise.allSettled([1, 2].map((value) => dice().roll({ values: [value] }))),
    )
    expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'fulfilled'])
  })

  test('values whose `then` throws refuse their own roll only', async () => {
    const { dice, onError } = setUp('d6')
    // biome-ignore lint/suspicious/noThenProperty: it stands for a faulty promise
    await act(() => Promise.allSettled([dice().roll({ values: { then: fail } }), dice().roll()]))
    expect([onError.mock.calls, dice().history.length]).toEqual([[[BROKEN]], 1])
  })

  test('a view that another takes away as the roll starts is not waited for', async () => {
    const { dice } = setUp('d6')
    dice().connect({
      show() {},
      animate(_, done) {
        disconnect()
        done()
      },
    })
    const { view, disconnect } = connectView(dice)
    await act(async () => void dice().roll())
    expect([dice().status, view.animate.mock.calls]).toEqual(['settled', []])
  })

  test.each([
    ['onResult', 'd6'],
    ['onError', 'oops'],
  ])('an %s that always rolls again lets timers run', async (name, notation) => {
    const most = 1000
    let count = 0
    const again = () => ++count < most && dice().roll(notation)
    const { dice, unmount } = setUp('d6', { [name]: again })
    await act(async () => {
      again()
      await new Promise((resolve) => setTimeout(resolve))
      unmount()
    })
    expect(count).toBeGreaterThan(10)
    expect(count).toBeLessThan(most)
  })

  test('fake timers do not hold up a long run of rolls', async () => {
    const { dice } = setUp('d6')
    vi.useFakeTimers()
    await act(() => Promise.all(Array.from({ length: 50 }, () => dice().roll())))
    vi.useRealTimers()
    expect(dice().history).toHaveLength(50)
  })

  test.each([[{ notation: '4d30' }], [['4d30']], [20]])('a notation of %j is refused', (given) => {
    const Game = () => useDice(given).status
    expect(() => renderToString(<Game />)).toThrow('The notation must be text')
  })

  test('an unknown option is warned of', () => {
    const warnings = collectLogs('warn')
    setUp('d6', { onresult() {} })
    expect(warnings).toEqual([expect.stringContaining('Did you mean "onResult"?')])
  })
})
