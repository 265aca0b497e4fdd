import { conceal, roll } from 'pipkit/core'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { MOST_BETWEEN_CLEARINGS, MOST_ENTRIES, sinceClearing } from './log'
import { newPlayer, THEMES } from './players'
import { Room } from './Room'
import { newSeat } from './seat'

let channels
let pending

/** A channel whose messages wait for `deliver`, so that a test decides what crosses what. */
class HeldChannel {
  constructor() {
    channels.add(this)
  }
  postMessage(message) {
    for (const to of channels) if (to !== this) pending.push({ to, data: structuredClone(message) })
  }
  close() {
    channels.delete(this)
  }
}

function deliver() {
  while (pending.length > 0) {
    const { to, data } = pending.shift()
    if (channels.has(to)) to.onmessage?.({ data })
  }
}

function join() {
  vi.advanceTimersByTime(1000)
  const room = new Room(newSeat())
  room.join()
  return room
}

beforeEach(() => {
  channels = new Set()
  pending = []
  vi.useFakeTimers()
  vi.stubGlobal('BroadcastChannel', HeldChannel)
})

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

test('tabs that open together each get a name and dice of their own, until all are taken', () => {
  const rooms = Array.from({ length: THEMES.length + 1 }, join)
  deliver()
  const players = rooms.map((room) => room.getState().me)
  expect(new Set(players.map(({ name }) => name)).size).toBe(THEMES.length)
  expect(new Set(players.map(({ theme }) => theme)).size).toBe(THEMES.length)
  expect(players[0].name).toBe('Ann')
})

test('rolls, a reveal and a clearing that arrive backwards give the same log', () => {
  const [ann, bo] = [join(), join()]
  deliver()
  ann.roll('1d20', { inSecret: true })
  ann.clearTable()
  ann.reveal(ann.getState().secrets[0].id)
  ann.roll('2d6', {})
  bo.roll('1d4', {})
  pending.reverse()
  deliver()
  expect(bo.getState().log).toEqual(ann.getState().log)
  expect(
    bo
      .getState()
      .log.entries.map(({ roll }) => roll.notation)
      .sort(),
  ).toEqual(['1d20', '1d4', '2d6'])
  expect(ann.getState().secrets).toEqual([])
})

test('a tab that vanishes without a word is dropped, and one that answers stays', () => {
  const [ann, bo] = [join(), join(), join()]
  deliver()
  expect(ann.getState().others).toHaveLength(2)
  channels.delete([...channels].at(-1))
  for (let calls = 0; calls < 4; calls++) {
    ann.callPlayers()
    deliver()
  }
  expect(ann.getState().others).toEqual([bo.getState().me])
})

test('the log and the table stay within their limits', () => {
  const ann = join()
  for (let rolls = 0; rolls < 2 * MOST_BETWEEN_CLEARINGS + 3; rolls++) ann.roll('1d6', {})
  expect(ann.getState().log.entries).toHaveLength(MOST_ENTRIES)
  expect(sinceClearing(ann.getState().log)).toHaveLength(3)
  expect(() => ann.roll('(d2+300)d6', {})).toThrow('at most 20 dice')
  expect(() => ann.roll('21d6', {})).toThrow('at most 20 dice')
})

test('bad messages change nothing, and a known roll cannot be replaced', () => {
  const ann = join()
  const from = newPlayer()
  const meta = { name: 'Bo', theme: 'gem', inSecret: true }
  const entry = { id: 'a', at: 1, roll: roll('1d6', { meta }) }
  const news = (changes) => ({
    type: 'news',
    from,
    log: { entries: [{ ...entry, ...changes }], clearedAt: 0 },
  })
  function post(message) {
    new HeldChannel().postMessage(message)
    deliver()
  }

  const before = ann.getState()
  for (const message of [
    null,
    'join',
    { ...news(), type: 'constructor' },
    { ...news(), from: { ...from, name: { html: '<b>' } } },
    { ...news(), from: { ...from, theme: 'plaid' } },
    { ...news(), log: { entries: [], clearedAt: 1e15 } },
    news({ at: Number.NaN }),
    news({ roll: { ...entry.roll, total: 99 } }),
    news({ roll: roll('1d6') }),
    news({ roll: roll('21d6', { meta }) }),
    news({ roll: { ...conceal(entry.roll), dice: [{ sides: 0 }] } }),
  ]) {
    post(message)
    expect(ann.getState(), JSON.stringify(message)).toBe(before)
  }

  post(news({ roll: conceal(entry.roll) }))
  post(news({ roll: roll('1d20', { meta }) }))
  expect(ann.getState().log.entries[0].roll).toEqual(conceal(entry.roll))
  post(news())
  post(news({ roll: roll('1d6+100', { meta }) }))
  expect(ann.getState().log.entries).toEqual([entry])
})
