import { useDice } from '@pipkit/hooks'
import { readTopFace, roll, simulate } from '@pipkit/physics-core'
import { act, fireEvent, screen } from '@testing-library/react'
import { Profiler, useEffect, useRef } from 'react'
import { renderToString } from 'react-dom/server'
import { describe, expect, test, vi } from 'vitest'
import { distance } from '../testing/frames'
import { advance, renderOnClock, renderTable } from '../testing/mountTable'
import { DiceTable } from './DiceTable'

const press = (name) => act(async () => fireEvent.click(screen.getByRole('button', { name })))
const line = () => screen.getByRole('status').textContent

test.each([
  [undefined, ['coin', 'coin', 'd30']],
  [[], ['d6', 'd6', 'd20']],
])('with solids={%j}, coins and a d30 are thrown as %j, and named', async (solids, shapes) => {
  const onFrame = vi.fn()
  const { settle } = renderTable({ notation: '2dc+d30', solids, holdable: true, onFrame })
  await settle((table) => table.roll({ values: [1, 0, 27] }))
  expect(onFrame.mock.lastCall[0].trajectory.bodies.map(({ shape }) => shape)).toEqual(shapes)
  expect(
    screen.getAllByRole('listitem').map((item) => item.firstChild.getAttribute('aria-label')),
  ).toEqual(['Die 1, coin: heads', 'Die 2, coin: tails', 'Die 3, d30: 27'])
})

describe('with no props', () => {
  test('the button rolls 2d6, and the result is announced when the dice rest', async () => {
    const { clock } = renderTable()
    expect(line()).toBe('')
    expect(screen.getByRole('status').getAttribute('aria-live')).toBe('polite')
    await press('Roll')
    await advance(clock, 0.5)
    expect(line()).toBe('Rolling…')
    await advance(clock, 5)
    const [, first, second, total] = line()
      .match(/^2d6: \[(\d), (\d)\] = (\d+)$/)
      .map(Number)
    expect(total).toBe(first + second)
    expect(clock.idle).toBe(true)
  })

  test('a drag selects nothing in Safari, which knows only the prefixed property', () => {
    expect(renderToString(<DiceTable />)).toContain('-webkit-user-select:none')
  })

  test('a second press in mid-roll does not replace the result', async () => {
    const onResult = vi.fn()
    const { clock } = renderTable({ onResult })
    await press('Roll')
    await press('Roll')
    await act(async () => clock.finish())
    expect(onResult).toHaveBeenCalledTimes(1)
  })
})

describe('rolling', () => {
  test('new inline props roll nothing and call nothing', async () => {
    const callback = vi.fn()
    const inline = () => ({
      onResult: () => callback(),
      onImpact: () => callback(),
      physics: { gravity: 80 },
    })
    const { update, clock } = renderTable(inline())
    await act(async () => update(inline()))
    expect(clock.idle).toBe(true)
    expect(callback).not.toHaveBeenCalled()
  })

  test('five rolls at once settle in order, each with its own result', async () => {
    const { start, clock } = renderTable({ notation: 'd6' })
    const totals = []
    await start((table) =>
      [3, 1, 4, 6, 5].map((value) =>
        table.roll({ values: [value] }).then(({ total }) => totals.push(total)),
      ),
    )
    expect(totals).toEqual([])
    await act(async () => clock.finish())
    expect(totals).toEqual([3, 1, 4, 6, 5])
  })

  test('five dice, then two: the callback has two', async () => {
    const onResult = vi.fn()
    const { settle, update } = renderTable({ notation: '5d6', onResult })
    await settle()
    update({ notation: '2d6' })
    await settle()
    expect(onResult.mock.calls.map(([{ dice }]) => dice.length)).toEqual([5, 2])
  })

  test('props that change in mid-roll do not break it', async () => {
    const { start, update, clock } = renderTable({ seed: 1 })
    const { promise } = await start((table) => table.roll())
    await advance(clock, 0.6)
    update({
      notation: 'd20',
      theme: 'gem',
      physics: { gravity: 300 },
      tray: { width: 5, depth: 5 },
    })
    await advance(clock, 5)
    expect(await promise).toEqual(roll('2d6', { seed: 1 }))
  })

  test('physics that is set in the same tick as a roll applies to it', async () => {
    const onFrame = vi.fn()
    const { table, update, clock } = renderTable({ seed: 1, onFrame })
    await act(async () => {
      table.current.roll()
      update({ physics: { gravity: 300 } })
    })
    await advance(clock, 9)
    const { duration } = simulate(roll('2d6', { seed: 1 }), { physics: { gravity: 300 } })
    expect(onFrame.mock.lastCall[0].time).toBe(duration)
  })

  test('unmounting in mid-roll settles the promise, with no late callback or frame', async () => {
    const [onResult, onImpact] = [vi.fn(), vi.fn()]
    const { start, unmount, clock } = renderTable({ onResult, onImpact })
    const { promise } = await start((table) => table.roll({ values: [1, 2] }))
    unmount()
    expect(clock.idle).toBe(true)
    expect((await promise).total).toBe(3)
    expect([...onResult.mock.calls, ...onImpact.mock.calls]).toEqual([])
  })

  test('impacts and live poses are those of the simulation, with no render per frame', async () => {
    const [onImpact, onRender] = [vi.fn(), vi.fn()]
    const heights = []
    const onFrame = ({ time, poses }) => time > 0 && heights.push([time, poses[0].position[1]])
    const { clock } = renderOnClock(
      <Profiler id="table" onRender={onRender}>
        <DiceTable seed={4} holdable {...{ onImpact, onFrame }} />
      </Profiler>,
    )
    await press('Roll')
    await advance(clock, 0.01)
    onRender.mockClear()
    for (let frame = 0; frame < 45; frame++) await advance(clock, 1 / 60)
    expect(onRender).not.toHaveBeenCalled()
    await act(async () => clock.finish())
    const { impacts, poseAt } = simulate(roll('2d6', { seed: 4 }))
    expect(onImpact.mock.calls.flat()).toEqual(impacts)
    expect(heights.length).toBeGreaterThan(30)
    for (const [time, height] of heights) expect(height).toBe(poseAt(0, time).position[1])
  })

  test('reduced motion gives the result at once, with no frame', async () => {
    const { start, clock } = renderTable({}, { reducedMotion: true })
    const subscribe = vi.spyOn(clock, 'subscribe')
    await start((table) => table.roll({ values: [6, 6] }))
    expect(line()).toBe('2d6: [6, 6] = 12')
    expect(subscribe).not.toHaveBeenCalled()
  })

  test('reduced motion turned on in mid-roll ends it', async () => {
    const settings = { reducedMotion: false }
    const { start, update, clock } = renderTable({}, settings)
    await start((table) => table.roll({ values: [6, 6] }))
    settings.reducedMotion = true
    await act(async () => update())
    expect([line(), clock.idle]).toEqual(['2d6: [6, 6] = 12', true])
  })

  test('a paused roll waits, and goes on from where it was', async () => {
    const onFrame = vi.fn()
    const { start, update, clock } = renderTable({ onFrame })
    await start((table) => table.roll())
    await advance(clock, 0.5)
    update({ paused: true })
    await advance(clock, 60)
    update({ paused: false })
    await advance(clock, 0.1)
    const [before, after] = onFrame.mock.calls.map(([{ time }]) => time)
    expect(after - before).toBeCloseTo(0.1)
  })

  test('clear empties the line and settles the roll', async () => {
    const { start, settle, clock } = renderTable()
    await settle()
    const { promise } = await start((table) => table.roll())
    await start((table) => table.clear())
    expect([line(), (await promise).notation]).toEqual(['', '2d6'])
    // The dice take a moment to fade.
    act(() => clock.advance(0.3))
    expect(clock.idle).toBe(true)
  })

  test('more dice than a table takes still give their result, and it says so', async () => {
    const { settle } = renderTable({ notation: '502d1' })
    await settle()
    expect(line()).toBe('502d1 = 502 (2 dice are not shown)')
  })
})

describe('dice that lie on the table', () => {
  test('do not move when others are added or removed', async () => {
    const onFrame = vi.fn()
    const { settle } = renderTable({ notation: '3d8', seed: 1, onFrame })
    await settle()
    const [, ...staying] = onFrame.mock.lastCall[0].poses
    await settle((table) => table.add('12d6'))
    await settle((table) => table.remove(0))
    const { poses } = onFrame.mock.lastCall[0]
    expect(poses).toHaveLength(14)
    for (const at of [0, 1])
      expect(distance(poses[at].position, staying[at].position)).toBeLessThan(1e-5)
  })

  test('keep their faces through an explosion, which is thrown after they rest', async () => {
    const frames = []
    const onFrame = (frame) => frames.push(frame)
    const { start, clock } = renderTable({ seed: 1, showValues: true, onFrame })
    await start((table) => table.roll('2d6!', { values: [6, 2, 4] }))
    while (!clock.idle) await advance(clock, 0.1)
    const { settledAt } = frames[0].trajectory.bodies[0]
    expect(
      frames.filter(({ time }) => time <= settledAt).map(({ poses }) => poses[2].size),
    ).not.toContain(1)
    const later = frames.filter(({ time }) => time > settledAt)
    expect(later.length).toBeGreaterThan(5)
    for (const { poses } of later)
      expect([0, 1].map((at) => readTopFace('d6', poses[at].quaternion))).toEqual([6, 2])
    expect(
      [...document.querySelectorAll('[data-pipkit=value]')].map((label) => label.textContent),
    ).toEqual(['6', '2', '4'])
  })
})

test.each([
  ['30d6', 4, '26 dice are not shown'],
  ['d%', 2, '1 die is not shown'],
])('%s is rolled in a tray of %i, which is too small for it', async (notation, side, words) => {
  const { settle } = renderTable({ holdable: true, tray: { width: side, depth: side } })
  await settle((table) => table.roll(notation))
  expect(line()).toContain(words)
})

describe('errors', () => {
  test.each([
    [(table) => table.roll('d6', { values: [9] }), /d6.*9/],
    [(table) => table.play('{"version":3}'), /version/],
  ])(
    'are shown and reported, and the table keeps its last roll (%#)',
    async (operation, message) => {
      const onError = vi.fn()
      const { settle } = renderTable({ onError, holdable: true, tray: { width: 5, depth: 5 } })
      await settle((table) => table.roll({ values: [2, 3] }))
      await expect(settle(operation)).rejects.toThrow(message)
      expect(line()).toMatch(message)
      expect(onError).toHaveBeenCalledTimes(1)
      expect(
        screen.getAllByRole('listitem').map((item) => item.firstChild.getAttribute('aria-label')),
      ).toEqual(['Die 1, d6: 2', 'Die 2, d6: 3'])
    },
  )

  test('a broken effect refuses a large roll, and does not leave it hanging', async () => {
    const { settle } = renderTable({ effects: [() => {}] })
    await expect(settle((table) => table.roll('60d6'))).rejects.toThrow(/not an effect.*dust\(\)/)
  })

  test('effects that are no list refuse the roll, and leave the table standing', async () => {
    const { settle } = renderTable({ effects: 'dust' })
    await expect(settle()).rejects.toThrow(/not an effect/)
  })

  test('a theme that does not exist is named', () => {
    expect(() => renderToString(<DiceTable theme="jade" />)).toThrow(/no theme "jade".*ivory/)
  })

  test('so is a surface or a renderer', () => {
    expect(() => renderToString(<DiceTable surface="lava" />)).toThrow(/no surface "lava".*felt/)
    expect(() => renderToString(<DiceTable renderer="svg" />)).toThrow(/no renderer "svg".*canvas/)
  })
})

describe('the controls', () => {
  test('give faces that are only words, with no total', async () => {
    const { settle } = renderTable({ notation: '2d2[sky]', faces: { sky: ['Sun', 'Storm'] } })
    await settle((table) => table.roll({ values: ['Storm', 'Sun'] }))
    expect(line()).toBe('Storm, Sun')
  })

  test('throw nothing while every die is held', async () => {
    const { settle, start, clock } = renderTable()
    await settle()
    await start((table) => table.hold(0, 1))
    await press('Roll the rest')
    expect(clock.idle).toBe(true)
  })

  test('show which dice are held, even when players can no longer hold them', async () => {
    const { settle, start, update, part } = renderTable({ holdable: true })
    await settle()
    await start((table) => table.hold(1))
    const { left } = document.querySelector('[aria-pressed=true]').parentElement.style
    update({ holdable: false })
    const rings = [...document.querySelectorAll('[data-pipkit=held]')]
    expect([rings.map((ring) => ring.parentElement.style.left), part('hold')]).toEqual([
      [left],
      null,
    ])
    await start((table) => table.release())
    expect(part('held')).toBeNull()
  })

  test('take a flick where nothing has a size, as here', async () => {
    const onThrow = vi.fn()
    const { part } = renderTable({ onThrow })
    // jsdom has no PointerEvent.
    function send(type, clientX) {
      const event = new MouseEvent(type, { bubbles: true, buttons: 1, clientX, clientY: 200 })
      fireEvent(part('stage'), Object.assign(event, { isPrimary: true }))
    }
    send('pointerdown', 0)
    send('pointermove', 100)
    send('pointerup', 1e6)
    expect(onThrow.mock.lastCall[0].x).toBeGreaterThan(0)
  })

  test('can be reworded and restyled', async () => {
    const { clock } = renderTable({
      notation: '3d1[<b>]',
      text: { roll: 'Würfeln' },
      output: ({ total, notation }) => `${notation} ergibt ${total}`,
      classNames: { button: 'mine', output: 'also-mine' },
    })
    await press('Würfeln')
    await advance(clock, 9)
    expect(line()).toBe('3d1[<b>] ergibt 3')
    expect(document.querySelectorAll('button.mine, output.also-mine')).toHaveLength(2)
  })

  test('can be replaced or hidden, and DOM props pass through', async () => {
    const onThrow = vi.fn()
    const { update, container, clock } = renderTable({
      id: 'mine',
      onThrow,
      button: (props) => <button {...props}>Go</button>,
    })
    await press('Go')
    expect([onThrow.mock.calls.length, clock.idle]).toEqual([1, true])
    update({ button: false, output: false })
    expect(container.querySelector('#mine button, #mine output')).toBeNull()
    expect(container.querySelector('#mine').getAttributeNames().sort()).toEqual([
      'data-pipkit',
      'data-state',
      'id',
    ])
  })
})

describe('driven by useDice', () => {
  test('two tables show one roll, which settles once', async () => {
    const [onResult, onTableResult] = [vi.fn(), vi.fn()]
    function Game() {
      const dice = useDice('d20', { onResult })
      return (
        <>
          <DiceTable dice={dice} onResult={onTableResult} />
          <DiceTable dice={dice} button={false} physics={{ gravity: 20 }} />
        </>
      )
    }
    const { clock } = renderOnClock(<Game />)
    await press('Roll')
    await act(async () => clock.finish())
    expect(onResult).toHaveBeenCalledTimes(1)
    expect(onTableResult.mock.calls).toEqual(onResult.mock.calls)
    expect(screen.getAllByText(String(onResult.mock.calls[0][0].total))).toHaveLength(2)
  })

  test('a roll from a first effect is animated, once', async () => {
    const onResult = vi.fn()
    function Game() {
      const table = useRef(null)
      useEffect(() => void table.current.roll(), [])
      return <DiceTable ref={table} onResult={onResult} />
    }
    const { clock } = await act(async () => renderOnClock(<Game />))
    expect(onResult).not.toHaveBeenCalled()
    await act(async () => clock.finish())
    expect(onResult).toHaveBeenCalledTimes(1)
  })
})

describe('autoPlay', () => {
  test('goes on after an error', async () => {
    const onResult = vi.fn()
    const { clock, update } = await act(async () =>
      renderTable({ autoPlay: 1, notation: '2d', onResult }),
    )
    update({ notation: '2d6' })
    for (const seconds of [1.1, 9]) await advance(clock, seconds)
    expect(onResult).toHaveBeenCalledTimes(1)
  })

  test('rolls again after its pause, silently, until it is paused', async () => {
    const onResult = vi.fn()
    const { clock, update } = await act(async () => renderTable({ autoPlay: 2, onResult }))
    for (const seconds of [9, 1.9, 0.2, 9]) await advance(clock, seconds)
    expect(onResult).toHaveBeenCalledTimes(2)
    expect(screen.getByRole('status').getAttribute('aria-live')).toBe('off')
    update({ paused: true })
    expect(clock.idle).toBe(true)
  })

  test('shows one roll under reduced motion', async () => {
    const onResult = vi.fn()
    const { clock } = await act(async () =>
      renderTable({ autoPlay: true, onResult }, { reducedMotion: true }),
    )
    expect([onResult.mock.calls.length, clock.idle]).toEqual([1, true])
  })
})
