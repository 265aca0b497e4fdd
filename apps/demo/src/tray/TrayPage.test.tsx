import { act, fireEvent, screen, waitFor } from '@testing-library/react'
import { roll } from 'pipkit/core'
import { expect, test } from 'vitest'
import { button, fill, pass, press, store, stored, visit } from '../testing/visit'
import release from './fixtures/release-0.1.0.json'
import { replayCode } from './replay'
import { DEFAULT_SETTINGS, savedSettings, stagingOf } from './settings'
import { TrayPage } from './TrayPage'

const result = () => document.querySelector('[data-pipkit=result]').textContent
const rows = () => [...document.querySelectorAll('.history-row')]
const listed = (label) =>
  [...screen.getByLabelText(label).querySelectorAll('li')].map((item) => item.textContent)
const dieButtons = () => [...document.querySelectorAll('[data-pipkit=hold]')]
const senders = { theme: 'gem', surface: 'wood', restitution: 0.3, gravity: 120 }

async function rollNotation(notation, label = 'Roll') {
  fill('Notation', notation)
  await press(label)
}

async function openLink(code, options) {
  window.history.replaceState(null, '', `#/tray?roll=${code}`)
  const clock = visit(TrayPage, options)
  await act(
    () => new Promise((resolve) => window.addEventListener('hashchange', resolve, { once: true })),
  )
  return clock
}

/** The roll and staging that are on the table, as Copy link gives them. */
async function onTable() {
  let link
  navigator.clipboard = {
    writeText: async (text) => {
      link = text
    },
  }
  await press('Copy link')
  return replayCode.read(link.split('?roll=')[1])
}

async function pickTheme(from, to) {
  const named = (selector, name) =>
    [...document.querySelectorAll(selector)].find((element) => element.textContent.endsWith(name))
  await act(async () => fireEvent.click(named('[aria-haspopup=menu]', from)))
  await act(async () => fireEvent.click(named('[role=menuitemradio]', to)))
}

test('the settings that 0.1.0 saved open whole, and are saved alike', async () => {
  const text = release.storage['pipkit-demo:tray']
  expect(savedSettings.read(text)).toEqual({ ...DEFAULT_SETTINGS, ...release.settings })
  expect(savedSettings.write(release.settings)).toBe(text)

  store('tray', text)
  visit(TrayPage)
  await press('Roll')
  expect((await onTable()).staging).toEqual(stagingOf(release.settings))
})

test('the view, the move in and the quality are saved, and unknown ones are refused', () => {
  const settings = { ...DEFAULT_SETTINGS, view: 'low', closeUp: true, quality: 'medium' }
  expect(savedSettings.read(savedSettings.write(settings))).toEqual(settings)
  expect(() => savedSettings.read('{"view":"under"}')).toThrow('Its view is unknown.')
  expect(() => savedSettings.read('{"quality":"ultra"}')).toThrow('Its quality is unknown.')
})

test('a link that 0.1.0 made is played on the sender’s table, until a new roll', async () => {
  const link = release.links[1]
  await openLink(link.code)
  expect(await onTable()).toMatchObject({ roll: { total: link.total }, staging: link.staging })
  screen.getByText(/This is the sender’s table/)
  expect(stored('tray')).toBeNull()

  await press('Roll')
  expect((await onTable()).staging).toEqual(stagingOf(DEFAULT_SETTINGS))
  expect(screen.queryByText(/This is the sender’s table/)).toBeNull()
})

test('a theme that is chosen after a link outlasts a reload, and so does the throw', async () => {
  const sent = roll('2d6', { seed: 1 })
  await openLink(replayCode.write({ roll: sent, staging: senders }))
  await pickTheme('Marble', 'Metal')
  const expected = { roll: sent, staging: { ...senders, theme: 'metal', surface: 'felt' } }
  expect(await onTable()).toEqual(expected)

  visit(TrayPage)
  expect(await onTable()).toEqual(expected)
  expect(rows()).toHaveLength(1)
})

test('a damaged link is explained, until the visitor makes a roll', async () => {
  window.history.replaceState(null, '', `#/tray?roll=${release.links[0].code.slice(0, -12)}`)
  visit(TrayPage)
  screen.getByText(/It was cut short or changed on the way/)
  await press('Roll')
  await waitFor(() => expect(screen.queryByText('This replay link is damaged')).toBeNull())
})

test('the history, the chart and the last roll are there on the next visit', async () => {
  visit(TrayPage)
  await rollNotation('1d8')
  await rollNotation('2d20kh1')
  await press('Add 100 rolls')
  const before = { result: result(), rows: rows().map((row) => row.textContent) }

  visit(TrayPage)
  expect({ result: result(), rows: rows().map((row) => row.textContent) }).toEqual(before)
  expect(screen.getByLabelText('Notation').value).toBe('2d20kh1')
  screen.getByText('Rolled (101)')
  await press('Replay roll 1')
  screen.getByText('Rolled (1)')
  expect(result()).toMatch(/^1d8/)
  expect(rows()).toHaveLength(2)
})

test('a roll is not given away in the air, nor lost by leaving', async () => {
  const clock = visit(TrayPage, { reducedMotion: false })
  await rollNotation('13d6')
  await pass(clock, 0.2)
  expect(rows()).toHaveLength(0)
  expect(listed('Values on the table').join('')).toBe('')
  visit(TrayPage)
  expect(rows()).toHaveLength(1)
})

test('a burst of rolls leaves no queue, so nothing comes back after Clear', async () => {
  const clock = visit(TrayPage, { reducedMotion: false })
  fill('Notation', '1d6')
  for (let count = 0; count < 6; count++) await press('Roll')
  expect(rows()).toHaveLength(5)
  await press('Clear')
  await act(async () => clock.finish())
  expect(rows()).toHaveLength(0)
  expect(result()).toBe('')
  expect(screen.getByLabelText('Notation').value).toBe('1d6')
})

test('Clear lasts, and can be undone until the next roll', async () => {
  visit(TrayPage)
  await press('Roll')
  const rolled = result()
  await press('Clear')
  await press('Clear')
  await press('Undo')
  expect([rows().length, result()]).toEqual([1, rolled])
  await press('Clear')
  visit(TrayPage)
  expect(rows()).toHaveLength(0)
})

test('every value of a large roll is listed, under the table and in the history', async () => {
  const sent = roll('40d6dl1', { seed: 1 })
  const values = sent.dice.map((die) => (die.kept ? `${die.value}` : `${die.value} not counted`))
  await openLink(replayCode.write({ roll: sent, staging: senders }))
  await waitFor(() => expect(listed('Values on the table')).toEqual(values))
  fireEvent.click(screen.getByText('All 40 dice'))
  await waitFor(() => expect(listed('Values of roll 1')).toEqual(values))
})

test('a roll against a target says whether it passed', async () => {
  visit(TrayPage)
  for (const notation of ['1d20+5>=35', '1d20+5>=6', '1d20+5']) await rollNotation(notation)
  const verdicts = rows().map((row) => row.querySelector('.verdict')?.textContent)
  expect(verdicts).toEqual([undefined, 'Success', 'Failure'])
})

test('the form reads, warns and gives odds as one types, and its rewrites can be taken', async () => {
  visit(TrayPage)
  const feedback = () => document.querySelector('.feedback').textContent
  fill('Notation', '2d6>=7')
  expect(document.querySelector('[role=alert]').textContent).toBe('')
  await press('(2d6)>=7 to compare the total')
  expect(feedback()).toMatch(/total is 7 or more\.Range2 to 12Average7Success58\.3%$/)
  expect(document.activeElement).toBe(screen.getByLabelText('Notation'))

  fill('Notation', '2d8 halved')
  expect(feedback()).toContain('"halved" is only a comment')
  fill('Notation', '5d10cs>=8')
  await press('Use Foundry to count successes')
  expect(screen.getByLabelText('Foundry').checked).toBe(true)
  expect(feedback()).toContain('Average1.5')
})

test('variables and a critical are asked for, rolled, and there on the next visit', async () => {
  visit(TrayPage)
  await rollNotation('1d1+@extra')
  expect(document.querySelector('[role=alert]').textContent).toMatch(/extra has no value/)
  fill('extra', '(@level)d1')
  fill('level', '3')
  fireEvent.click(screen.getByLabelText('Critical'))
  await press('Roll')
  expect(result()).toMatch(/= 8$/)

  visit(TrayPage)
  expect(screen.getByLabelText('level').value).toBe('3')
  expect(screen.getByLabelText('Critical').checked).toBe(true)
  screen.getByText('Rolled (1)')
})

test('held dice stay for a reroll, which can be saved and sent but is not charted', async () => {
  visit(TrayPage)
  await rollNotation('3d20')
  const first = (await onTable()).roll
  fireEvent.click(dieButtons()[1])
  await press('Reroll')
  const second = await onTable()
  expect(second.roll.dice.map((die) => die.from)).toEqual([undefined, 1, undefined])
  expect(second.roll.throw.previous).toEqual(first)
  screen.getByText('Rolled (1)')

  fireEvent.click(dieButtons()[0])
  fireEvent.click(dieButtons()[2])
  await press('Reroll')
  screen.getByText(/Every die is held/)
  fill('Notation', '2d6')
  button('Roll')

  visit(TrayPage)
  expect(await onTable()).toEqual(second)
})

test('a throw keeps its own gravity, on the table and in a replay', async () => {
  visit(TrayPage)
  await press('Roll')
  const first = await onTable()
  await press('Settings')
  fill('Gravity', '150')
  await press('Close')
  expect(await onTable()).toEqual(first)
  await press('Roll')
  expect((await onTable()).staging.gravity).toBe(150)
  await press('Replay roll 1')
  expect(await onTable()).toEqual(first)
})
