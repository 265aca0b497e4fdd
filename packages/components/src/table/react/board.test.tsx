import { actionOf, useDice } from '@pipkit/hooks'
import { readTopFace, reroll, roll } from '@pipkit/physics-core'
import { act, fireEvent, renderHook, screen } from '@testing-library/react'
import { useState } from 'react'
import { renderToString } from 'react-dom/server'
import { describe, expect, test, vi } from 'vitest'
import { advance, renderOnClock, renderTable } from '../testing/mountTable'
import { DiceTable } from './DiceTable'

const die = (number) => screen.getByRole('button', { name: new RegExp(`^Die ${number},`) })
const pressed = () => screen.queryAllByRole('button', { pressed: true }).length
const placeOf = (number) => die(number).parentElement.style.cssText
const click = (element) => act(async () => fireEvent.click(element))

describe('controlled held', () => {
  const initialRoll = roll('4d6', { seed: 1 })

  test('changes only when its owner agrees', async () => {
    const onHeldChange = vi.fn()
    const { settle, update, table } = renderTable({ holdable: true, held: [], onHeldChange })
    await settle()
    await click(die(2))
    expect([onHeldChange.mock.calls, pressed()]).toEqual([[[[1]]], 0])
    update({ held: [0, 7] })
    expect(pressed()).toBe(1)
    const { dice } = await settle(() => table.current.reroll())
    expect(dice.map(({ from }) => from)).toEqual([0, undefined])
    expect(onHeldChange).toHaveBeenCalledTimes(1)
  })

  test('follows calls in one tick, a removal and a new roll', async () => {
    const { result } = renderHook(() => {
      const [held, onHeldChange] = useState([])
      return { held, dice: useDice('4d6', { initialRoll, held, onHeldChange }) }
    })
    const { hold, reroll, remove, roll } = result.current.dice
    await act(async () => {
      hold(1)
      hold(3)
      reroll()
    })
    expect(result.current.dice.result.dice.map(({ from }) => from !== undefined)).toEqual([
      false,
      true,
      false,
      true,
    ])
    await act(() => remove(0))
    expect(result.current.held).toEqual([0, 2])
    await act(() => roll())
    expect(result.current.held).toEqual([])
  })

  test('can start from a default, and must be indices', () => {
    const { result } = renderHook(() => useDice('4d6', { initialRoll, defaultHeld: [2, 0] }))
    act(() => result.current.toggle(0))
    expect(result.current.held).toEqual([2])
    expect(() => renderToString(<DiceTable held={[true]} />)).toThrow(/held must be a list/)
  })
})

test('actionOf tells what gave each result, and onResult still has one argument', async () => {
  const onResult = vi.fn()
  const { settle } = renderTable({ onResult }, { reducedMotion: true })
  const first = await settle()
  await settle((table) => table.reroll())
  await settle((table) => table.add('d6'))
  await settle((table) => table.remove(0, 1, 2))
  await settle((table) => table.play(first))
  expect(onResult.mock.calls.flat().map(actionOf)).toEqual([
    'roll',
    'reroll',
    'add',
    'remove',
    'play',
  ])
})

describe('pressing dice', () => {
  test('calls onDieClick at rest, and holds nothing unless holdable', async () => {
    const onDieClick = vi.fn()
    const { settle, start } = renderTable({ onDieClick })
    const result = await settle()
    await click(die(2))
    expect(die(2).hasAttribute('aria-pressed')).toBe(false)
    await start((table) => table.roll())
    await click(screen.getAllByRole('button', { name: 'Rolling…' })[0])
    expect(onDieClick.mock.calls).toEqual([[result.dice[1], 1, result]])
  })

  test('takes one Tab stop, and the arrows go from die to die', async () => {
    const { settle } = renderTable({ notation: 'd6+d%+d8', holdable: true })
    await settle()
    act(() => die(1).focus())
    for (const [key, number] of [
      ['ArrowRight', 2],
      ['ArrowDown', 3],
      ['ArrowRight', 1],
      ['End', 3],
    ]) {
      fireEvent.keyDown(document.activeElement, { key })
      expect(document.activeElement).toBe(die(number))
      expect([...document.querySelectorAll('li [tabindex="0"]')]).toEqual([die(number)])
    }
    await settle((table) => table.remove(2))
    expect(die(2).tabIndex).toBe(0)
    expect(document.activeElement).toBe(die(2))
  })
})

test('a held die stays, to the bit, through a long turn in which the tray changes', async () => {
  const onFrame = vi.fn()
  const { settle, start, update } = renderTable({ seed: 1, onFrame }, { reducedMotion: true })
  await settle()
  await start((table) => table.hold(0))
  for (let turn = 0; turn < 35; turn++) {
    if (turn === 5) update({ tray: { width: 14, depth: 9 } })
    await settle((table) => table.reroll())
  }
  const poses = onFrame.mock.calls.map(([{ poses }]) => JSON.stringify(poses[0]))
  expect([poses.length, new Set(poses).size]).toEqual([36, 1])
})

describe('aside', () => {
  const tray = { width: 9, depth: 6 }
  const props = { notation: '5d6', seed: 2, holdable: true, aside: true, tray }

  test('a held die eases out, sits through a reroll, counts, and eases back', async () => {
    const onFrame = vi.fn()
    const { settle, clock } = renderTable({ ...props, onFrame })
    const first = await settle()
    const places = [placeOf(1)]
    await click(die(1))
    for (const seconds of [0, 0.3, 1]) {
      await advance(clock, seconds)
      places.push(placeOf(1))
    }
    expect([places[1], new Set(places).size, clock.idle]).toEqual([places[0], 3, true])
    await click(die(1))
    await advance(clock, 1)
    expect(placeOf(1)).toBe(places[0])

    await click(die(1))
    const { dice } = await settle((table) => table.reroll())
    const [{ position, quaternion }] = onFrame.mock.lastCall[0].poses
    expect([placeOf(1), position[2] > tray.depth / 2]).toEqual([places[3], true])
    expect([dice[0].kept, readTopFace('d6', quaternion)]).toEqual([true, first.dice[0].value])
  })

  test('a die has no label while it passes over the others', async () => {
    const { settle, clock, part } = renderTable({ ...props, showValues: true })
    await settle()
    await click(die(1))
    const opacities = []
    for (const seconds of [0, 0.3, 1]) {
      await advance(clock, seconds)
      opacities.push(part('value').style.opacity)
    }
    expect(opacities).toEqual(['', '0', ''])
  })

  test('is at once under reduced motion, and the same from a stored roll', async () => {
    const all = () => [1, 2, 3, 4, 5].map(placeOf)
    const live = renderTable(props, { reducedMotion: true })
    const first = await live.settle()
    await live.start((table) => table.hold(0, 3))
    expect(live.clock.idle).toBe(true)
    const stored = reroll(first, { hold: [0, 3] })
    await live.settle((table) => table.play(stored))
    const seen = all()
    live.unmount()

    function Reloaded() {
      const dice = useDice('5d6', { initialRoll: stored, defaultHeld: [0, 3] })
      return <DiceTable dice={dice} holdable aside tray={tray} />
    }
    const { clock } = renderOnClock(<Reloaded />)
    expect([all(), clock.idle]).toEqual([seen, true])
  })
})
