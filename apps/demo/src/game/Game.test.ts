import { roll } from 'pipkit/core'
import { expect, test } from 'vitest'
import release from './fixtures/release-0.1.0.json'
import { FIRST_GAME, fillBox, isOver, startAgain, throwDice, toggleHold, valuesOf } from './Game'
import { BOXES, tally } from './rules'
import { savedGame } from './savedGame'

const opened = throwDice(FIRST_GAME, { values: [6, 2, 6, 3, 1] })
const holding = toggleHold(toggleHold(opened, 0), 2)
const second = throwDice(holding, { values: [6, 5, 5] })
const finished = Object.keys(BOXES).reduce(
  (game, box) => fillBox(throwDice(game, { values: [2, 3, 4, 5, 6] }), box),
  FIRST_GAME,
)

test('held dice stay through a throw, until they are let go', () => {
  expect(valuesOf(second)).toEqual([6, 6, 6, 5, 5])
  const third = throwDice(toggleHold(second, 0), { values: [1, 1, 1, 1] })
  expect(valuesOf(third)).toEqual([1, 1, 6, 1, 1])
})

test('forbidden moves change nothing', () => {
  const third = throwDice(second)
  const allHeld = [0, 1, 2, 3, 4].reduce(toggleHold, opened)
  const nextTurn = throwDice(fillBox(second, 'household'))
  expect(throwDice(third)).toBe(third)
  expect(toggleHold(third, 1)).toBe(third)
  expect(throwDice(allHeld)).toBe(allHeld)
  expect(toggleHold(FIRST_GAME, 0)).toBe(FIRST_GAME)
  expect(fillBox(FIRST_GAME, 'scraps')).toBe(FIRST_GAME)
  expect(fillBox(nextTurn, 'household')).toBe(nextTurn)
  expect(throwDice(finished)).toBe(finished)
})

test('filling a box starts the next turn', () => {
  expect(fillBox(second, 'trio')).toEqual({ ...FIRST_GAME, card: { trio: [6, 6, 6, 5, 5] } })
})

test('only a finished game can set the best score', () => {
  expect(isOver(finished)).toBe(true)
  expect(startAgain(finished)).toEqual({ ...FIRST_GAME, best: 20 + 30 + 40 + 20 })
  expect(startAgain({ ...finished, best: 200 }).best).toBe(200)
  expect(startAgain(fillBox(second, 'trio')).best).toBe(0)
})

test('a game reads back as it was saved', () => {
  for (const game of [FIRST_GAME, holding, second, finished]) {
    expect(savedGame.read(savedGame.write(game))).toEqual(game)
  }
})

test.each([
  [{ version: 2 }, 'another version'],
  [{ card: null }, 'scorecard is missing'],
  [{ card: { toString: [1, 1, 1, 1, 1] } }, 'unknown box'],
  [{ card: { ones: [1, 1, 1, 1, 7] } }, 'Ones does not hold five dice'],
  [{ card: finished.card }, 'after the last'],
  [{ roll: { ...second.roll, total: 5 } }, 'total contradicts'],
  [{ roll: roll('5d8') }, 'not 5d6'],
  [{ roll: null }, 'count of throws'],
  [{ throws: 4 }, 'count of throws'],
  [{ held: [5] }, 'not on the table'],
  [{ held: [1, 1] }, 'not on the table'],
  [{ best: '9' }, 'best score'],
])('damaged save %# is refused', (damage, reason) => {
  expect(() => savedGame.read(savedGame.write({ ...second, ...damage }))).toThrow(reason)
})

test('text that is no game is refused', () => {
  expect(() => savedGame.read(savedGame.write(second).slice(0, -1))).toThrow('cut short')
  expect(() => savedGame.read('null')).toThrow('does not hold a game')
})

test.each(Object.entries(release))('the game that 0.1.0 saved (%s) opens whole', (_, saved) => {
  const game = savedGame.read(saved.text)
  expect({ version: 1, ...game }).toEqual(JSON.parse(saved.text))
  expect(tally(game.card).total).toBe(saved.total)
  expect(valuesOf(game)).toEqual(saved.values)
})
