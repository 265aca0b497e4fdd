import { describe, expect, test } from 'vitest'
import { DiceError } from '../DiceError'
import { addDice, parseRoll, removeDice, reroll, roll } from '.'
import { countCalls, countReads } from './testing/countWork'
import { createChooser } from './testing/createChooser'
import { faultOf } from './testing/faultOf'

const range = (count) => [...Array(count).keys()]
const sumOf = (term, count) => Array(count).fill(term).join('+')
const hundredFaces = range(100)

describe('custom faces are read once, however many terms there are', () => {
  const unused = Object.fromEntries(range(50_000).map((at) => [`k${at}`, 0]))

  test('333 terms with 50,000 unused names', () => {
    const stored = { ...roll(`(${sumOf('d6', 332)})[a]`), faces: unused }
    expect(countReads(stored, parseRoll)).toBeLessThan(70_000)
  })

  test('198 terms with one list of 100', () => {
    const action = (faces) => roll(`(${sumOf('d100', 198)})[A]`, { faces })
    expect(countReads({ a: hundredFaces }, action)).toBeLessThan(300)
  })

  test('but each term must still fit the list', () => {
    expect(faultOf(() => roll('d2[a]+d3[a]', { faces: { a: [1, 2] } })).code).toBe('faces')
  })
})

test('four times the text and dice take about four times the work, in a search', async () => {
  const { upTo, pick } = createChooser('costly')
  const faces = { a: range(6) }
  const TERMS = ['d6', '0d6', '9d6', 'd6[a]', '3d6!', 'd6r1', '2d6k', '(d6>3)', '{d6,1}k', '--d6']
  const SUFFIXES = ['', '!', '!!p', 'r1r2r3', 'dl1dh1dl1', 'min2max5', '[a]']

  function actionsOn(notation) {
    const first = roll(notation, { seed: 1, faces })
    const all = range(first.dice.length)
    const laterTerms = all.filter((index) => first.dice[index].term > 0)
    return {
      roll: () => roll(notation, { seed: 1, faces }),
      parseRoll: () => parseRoll(first),
      reroll: () => reroll(first, { hold: all }),
      addDice: () => addDice(first, 'd8', { seed: 1 }),
      removeDice: () => removeDice(first, laterTerms),
    }
  }

  const cases = range(6).flatMap(() => {
    const depth = pick([0, 0, upTo(30)])
    const count = 100 + upTo(300)
    const suffix = pick(SUFFIXES)
    const term = `${pick(TERMS)}+${pick(TERMS)}`
    const terms = Math.floor((180 - depth) / (term.length + 1))
    const [small, large] = [1, 4].map((times) => {
      const sum = `${times * count}d6${suffix}+${sumOf(term, times * terms)}`
      return actionsOn('{'.repeat(depth) + sum + ',0}k'.repeat(depth))
    })
    return Object.keys(small).map((name) => ({
      label: `${name} of ${count}d6${suffix} and ${term}, ${depth} deep`,
      actions: [small[name], large[name]],
    }))
  })
  const calls = await countCalls(cases.flatMap(({ actions }) => actions))
  for (const [at, { label }] of cases.entries()) {
    const growth = calls[2 * at + 1] / calls[2 * at]
    expect(growth, label).toBeGreaterThan(2)
    expect(growth, label).toBeLessThan(5)
  }
})

test('an oversized roll is refused before its dice are read', () => {
  const first = roll('1500d6')
  const link = (previous) => ({ ...first, throw: { seed: 1, previous } })
  const action = (stored) => expect(faultOf(() => parseRoll(stored)).code).toBe('limit')
  expect(countReads(link(link(first)), action)).toBeLessThan(50)
})

test('a message never repeats a long value from a stored roll', () => {
  const stored = { ...roll('d6'), dice: [{ value: 'x'.repeat(100_000) }] }
  expect(faultOf(() => parseRoll(stored)).message).toMatch(/no string of 100000 characters: it/)
})

test('the value of a stored face is not turned into text unless it is a number', () => {
  const stored = roll('d1[a]', { faces: { a: [1] } })
  stored.faces.a[0] = { value: { toString: 1 } }
  expect(faultOf(() => parseRoll(stored)).code).toBe('invalid-roll')
})

test.each(['__proto__', 'constructor', 'toString', 'length'])('[%s] is only a label', (label) => {
  const plain = roll(`2d2[${label}]`, { faces: {}, values: [1, 2] })
  expect(parseRoll(JSON.stringify(plain))).toMatchObject({ total: 3 })

  const faces = JSON.parse(`{ "${label}": [10, 20] }`)
  const first = roll(`2d2[${label}]`, { faces, values: [10, 20] })
  const next = addDice(reroll(first, { hold: [0], values: [10] }), `d2[${label}]`, { values: [20] })
  expect(parseRoll(JSON.stringify(next))).toEqual(next)
  expect([next.total, Object.keys(next.faces)]).toEqual([40, [label]])
})

describe('whatever is made opens as JSON', () => {
  // JSON writes each of these characters as six.
  const longest = '\u0001'.repeat(64)
  const expectToOpen = (made) => expect(parseRoll(JSON.stringify(made)).total).toBe(made.total)

  test('the longest roll without custom faces, which is too long to have one before it', () => {
    const first = roll(`10000d4294967296[${longest}]min4294967296.123456>1`, { seed: 1 })
    const next = reroll(first, { hold: [0], seed: 1 })
    expectToOpen(next)
    expect(next.throw.previous).toBeUndefined()
    expect(next.dice[0]).toEqual(first.dice[0])
  })

  test('a chain that is too long as JSON starts afresh', () => {
    const labels = range(40).map((at) => `f${at}`)
    const faces = Object.fromEntries(labels.map((label) => [label, Array(100).fill(longest)]))
    let last = roll(labels.map((label) => `d100[${label}]`).join('+'), { faces })
    for (let turn = 0; turn < 5; turn++) last = reroll(last, { hold: [0] })
    expectToOpen(last)
    expect(last.dice[0].from).toBe(0)
  })

  test('a roll that would not open is not made', () => {
    const action = () => roll(`10000d1[${longest}]`, { faces: { [longest]: [longest] } })
    expect(faultOf(action).code).toBe('limit')
  })

  test('after any turn, in a search', () => {
    const { upTo, pick } = createChooser('turns')
    const faces = { a: [0.1, 'x', -0, 1e15] }
    const TERMS = ['2d6!', '0d8', 'd%', '3d4[A]kl1', '4dFr', '{d6,d66}k', '(3d10>7f1)', 'd6!!pmax7']
    const SIZES = [0, -0, 5e-324, 1e-170, -1, 2, Math.SQRT2, 1e160, -Number.MAX_VALUE]
    let made = 0
    for (let seed = 0; seed < 60; seed++) {
      let last = roll(pick(TERMS), { seed, faces })
      for (let step = upTo(12); step > 0; step--) {
        const flick = { x: pick(SIZES), z: pick(SIZES), at: [pick(SIZES), pick(SIZES)] }
        const some = range(last.dice.length).filter(() => upTo(2) === 1)
        try {
          last = pick([
            () => reroll(last, { hold: some, seed, flick }),
            () => addDice(last, pick(TERMS), { seed, faces, flick }),
            () => removeDice(last, some),
          ])()
        } catch (error) {
          if (error instanceof DiceError && error.code !== 'invalid-roll') continue
          throw error
        }
        expect(parseRoll(JSON.stringify(last))).toStrictEqual(last)
        made++
      }
    }
    expect(made).toBeGreaterThan(250)
  })
})
