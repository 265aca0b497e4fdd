import { fireEvent, screen } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import { fill, pass, press, visit } from '../testing/visit'
import { BoardPage } from './BoardPage'
import { distanceBetween, island } from './island'

const status = () => document.querySelector('output').textContent
const board = () => screen.getByLabelText('Board')
/** Returns whether the page would scroll. */
const keyDown = (code) => fireEvent.keyDown(board(), { code })
const keyUp = (code) => fireEvent.keyUp(board(), { code })

function position() {
  const [x, y] = document.querySelector('.token').style.translate.split(' ').map(Number.parseFloat)
  return { x, y }
}

/** In jsdom the stick's middle is at the origin. */
function pushStick(clientX, clientY) {
  fireEvent(
    document.querySelector('.stick'),
    new MouseEvent('pointerdown', { bubbles: true, clientX, clientY }),
  )
}

/** Whether a point is inside one of the outlines that the scenery draws. */
function isInside(reach, { x, y }) {
  const numbers = island.outline(reach).match(/-?\d+/g).map(Number)
  let crossings = 0
  for (let at = 0; at < numbers.length; at += 2) {
    const [x1, y1, x2, y2] = [numbers.at(at - 2), numbers.at(at - 1), numbers[at], numbers[at + 1]]
    if (y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)) crossings++
  }
  return crossings % 2 === 1
}

async function rollUntilHopping(clock) {
  await press('Roll')
  for (let tenths = 0; distanceBetween(position(), island.stones[0]) === 0; tenths++) {
    if (tenths > 50) throw new Error('The token never set off.')
    await pass(clock, 0.1)
  }
}

describe.each([false, true])('with reduced motion %s', (reducedMotion) => {
  test('the token hops by the roll, and the status follows it when it is steered away', async () => {
    const clock = visit(BoardPage, { reducedMotion })
    expect(status()).toBe('You are on stone 1.')
    await press('Roll')
    await pass(clock, 4)
    const [rolled, number] = status().match(/\d+/g).map(Number)
    expect(number).toBe(1 + rolled)
    expect(distanceBetween(position(), island.stones[rolled])).toBeCloseTo(0)
    screen.getByLabelText(`d6: ${rolled}`)
    screen.getByText(`${rolled >= 3 ? 1 : 0} of 6 coins`)

    keyDown('ArrowLeft')
    await pass(clock, 0.6)
    keyUp('ArrowLeft')
    await pass(clock, 1)
    const named = Number(status().match(/^You are (?:on|near) stone (\d+)\.$/)[1])
    expect(distanceBetween(position(), island.stones[rolled])).toBeGreaterThan(100)
    expect(named - 1).toBe(island.nearestStone(position()))
  })

  test('it stays out of the sea and the lake, and can leave the shore', async () => {
    const clock = visit(BoardPage, { reducedMotion })
    for (const [x, y] of [
      [0, 30],
      [0, -30],
      [30, -5],
      [20, 20],
      [-30, 0],
      [-20, -20],
    ]) {
      const from = position()
      pushStick(x, y)
      for (let tenths = 0; tenths < 30; tenths++) {
        await pass(clock, 0.1)
        expect([isInside(1.36, position()), isInside(0.28, position())]).toEqual([true, false])
      }
      expect(distanceBetween(from, position())).toBeGreaterThan(50)
    }
  })
})

test('steering while the die rolls moves the start of the hops, and the status agrees', async () => {
  const clock = visit(BoardPage, { reducedMotion: false })
  await press('Roll')
  keyDown('ArrowRight')
  await pass(clock, 0.4)
  keyUp('ArrowRight')
  await pass(clock, 0.5)
  const start = island.nearestStone(position())
  await pass(clock, 4)
  const [rolled, number] = status().match(/\d+/g).map(Number)
  expect(start).toBeGreaterThan(0)
  expect(number - 1).toBe(start + rolled)
  expect(distanceBetween(position(), island.stones[number - 1])).toBeCloseTo(0)
})

test('arrows during a hop neither scroll the page nor push the token off its stone', async () => {
  const clock = visit(BoardPage, { reducedMotion: false })
  await rollUntilHopping(clock)
  expect(keyDown('ArrowDown')).toBe(false)
  await pass(clock, 0.1)
  keyUp('ArrowDown')
  await pass(clock, 3)
  const [rolled] = status().match(/\d+/g).map(Number)
  expect(distanceBetween(position(), island.stones[rolled])).toBeCloseTo(0)
})

test.each([
  ['key', () => keyDown('ArrowUp')],
  ['stick', () => pushStick(0, -30)],
])('a %s that is held through the hops steers on landing', async (_, steerNorth) => {
  const clock = visit(BoardPage, { reducedMotion: false })
  await rollUntilHopping(clock)
  steerNorth()
  await pass(clock, 4)
  expect(isInside(1.24, position())).toBe(false)
})

test('the token, the coins and the camera are as they were on the next visit', async () => {
  const clock = visit(BoardPage)
  fill('Camera lag', '1.5')
  for (let rolls = 0; rolls < 3; rolls++) {
    await press('Roll')
    await pass(clock, 1)
  }
  const purse = () => document.querySelector('.purse').textContent
  const before = { position: position(), purse: purse() }
  expect(before.purse).not.toMatch(/^0/)

  visit(BoardPage)
  expect({ position: position(), purse: purse() }).toEqual(before)
  expect(screen.getByLabelText('Camera lag').value).toBe('1.5')
  expect(status()).toBe(`You are on stone ${island.nearestStone(position()) + 1}.`)
})
