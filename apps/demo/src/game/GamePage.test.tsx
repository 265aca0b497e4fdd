import { act, fireEvent, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { button, pass, press, store, stored, visit } from '../testing/visit'
import release from './fixtures/release-0.1.0.json'
import { GamePage } from './GamePage'

const offers = () => [...document.querySelectorAll('.box[data-state=offered]')]
const hand = () => [...document.querySelectorAll('.hand-place')]
const described = (dice) =>
  dice.map((die) => [die.getAttribute('aria-label'), die.getAttribute('aria-pressed')])
const tableState = () => document.querySelector('[data-pipkit=table]').dataset.state
const fillFirstOffer = () => act(async () => fireEvent.click(offers()[0]))
const sum = (list) => list.reduce((a, b) => a + b)

test('a whole game, with a reload in the middle', async () => {
  let clock = visit(GamePage)
  const points = []
  for (let turn = 1; turn <= 13; turn++) {
    await press('Roll (3 left)')
    if (turn === 7) {
      fireEvent.click(hand()[1])
      const [held] = described(hand())[1]
      await press('Roll (2 left)')
      const before = described(hand())
      clock = visit(GamePage)
      expect(described(hand())).toEqual(before)
      await press('Roll (1 left)')
      screen.getByText(/Pick a box on the card/)
      expect(described(hand())[1][0]).toBe(held)
      expect(button('Roll (0 left)').getAttribute('aria-disabled')).toBe('true')
    }
    expect(offers()).toHaveLength(14 - turn)
    points.push(Number(offers()[0].querySelector('.box-points').textContent))
    await fillFirstOffer()
  }

  const total = sum(points) + (sum(points.slice(0, 6)) >= 63 ? 35 : 0)
  expect(screen.getByLabelText('Game over').textContent).toContain(`${total} points`)
  await pass(clock, 1)
  await press('Play again')
  screen.getByText(`Best so far: ${total}`)
  screen.getByText('Turn 1 of 13.')
})

test('a second press, straight after the last box, neither wipes the card nor closes the result', async () => {
  store('game', release.lastBox.text)
  const clock = visit(GamePage)
  await fillFirstOffer()
  const finished = stored('game')
  await pass(clock, 0.3)
  for (const name of ['Play again', 'See the card', 'See the result']) await press(name)
  expect(stored('game')).toBe(finished)
  expect(screen.getByLabelText('Game over').open).toBe(true)

  await pass(clock, 0.5)
  await press('See the card')
  await press('See the result')
  await press('Play again')
  expect(stored('game')).toBe(finished)
})

test('a game is given up only by a deliberate answer, and keeps the best score', async () => {
  store('game', release.holding.text)
  const clock = visit(GamePage)
  await press('New game')
  await press('Start again')
  expect(stored('game')).toBe(release.holding.text)
  await pass(clock, 1)
  await press('Start again')
  screen.getByText('Turn 1 of 13.')
  screen.getByText('Best so far: 143')
  expect(tableState()).toBe('idle')
})

test('a turn that 0.1.0 saved goes on with its held dice', async () => {
  store('game', release.holding.text)
  visit(GamePage)
  const held = () => [0, 3, 4].map((index) => described(hand())[index][0])
  const before = held()
  expect(before[0]).toBe(`Hold die 1: ${release.holding.values[0]}`)
  await press('Roll (1 left)')
  expect(held()).toEqual(before)
})

test('filling a box clears the table', async () => {
  visit(GamePage)
  await press('Roll (3 left)')
  expect(tableState()).toBe('settled')
  await fillFirstOffer()
  expect(tableState()).toBe('idle')
})
