import { DiceError } from 'pipkit/core'
import { useEffect } from 'react'
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest'
import { page } from 'vitest/browser'
import { toggle } from './controls'
import { controlsOf, mountStory, stories, storyOf } from './testing/mountStory'

/** The controls that can ask for something impossible in one step, and so get Pipkit's message. */
const MAY_BE_REFUSED = { 'Dice/Dice/': ['roll', 'float', 'variant', 'value'] }

const HALF_A_COLOUR = '#1'

/** The frames of a replay: its pause, then the exit, after which the entrance starts. */
const REPLAY = [0.3, 30]

/** What a control gives at its first click, then at each option or end. */
function valuesOf({ control, options }, start) {
  switch (control.type) {
    case 'boolean':
      return [false, true]
    case 'range':
      return [control.min, control.max]
    case 'text':
      return ['', '2d', '3d8']
    case 'color':
      return [HALF_A_COLOUR, '#1c7a58', '']
    case 'object':
      return [[], [...start, 3]]
    case 'inline-check':
      return [...options.map((option) => [option]), []]
    case 'select':
    case 'inline-radio':
      return options
    default:
      throw new Error(`The walk does not know a ${control.type} control.`)
  }
}

const isTyped = ({ control }) => control.type === 'text' || control.type === 'color'

/** Collects what is thrown outside rendering, and what React or Pipkit complains of. */
function watchForFaults() {
  const faults = []
  const stop = new AbortController()
  function record(event) {
    event.preventDefault()
    faults.push(event.error ?? event.reason)
  }
  addEventListener('error', record, stop)
  addEventListener('unhandledrejection', record, stop)
  vi.spyOn(console, 'error').mockImplementation((...parts) => {
    // React logs each error that a boundary catches, and Pipkit a colour that is half typed.
    if (parts.some((part) => part instanceof DiceError)) return
    if (!String(parts[0]).includes(`"${HALF_A_COLOUR}"`)) faults.push(parts.join(' '))
  })
  return { faults, stop: () => stop.abort() }
}

/** A replay is dear, so the stories of one file share those of each option. Each replays its last. */
const replayed = new Set()

/** The seconds before each frame that follows a change. */
function framesAfter(Story, { name, shownBy }, value) {
  if (shownBy !== 'reopening') return [0.1]
  const change = [Story.id.split('--')[0], name, value].join()
  if (replayed.has(change)) return []
  replayed.add(change)
  return REPLAY
}

/** Tries each value of each control. Throws on a crash, and gives the controls that were refused. */
async function walk(Story) {
  const { faults, stop } = watchForFaults()
  const refused = new Set()
  try {
    // Open, so that what is inside is drawn, and with the tray's sliders showing.
    const shown = Object.fromEntries(
      ['open', 'tray'].filter((name) => name in Story.args).map((name) => [name, true]),
    )
    const story = await mountStory(Story, { args: shown, width: 200 })
    for (const [name, control] of controlsOf(Story)) {
      const start = story.args[name]
      for (const value of valuesOf(control, start)) {
        if (value === story.args[name]) continue
        await story.set({ [name]: value })
        await story.advance(...framesAfter(Story, control, value))
        if (story.refusal() && !isTyped(control)) refused.add(name)
        expect(faults.join('\n'), `${name} = ${value}`).toBe('')
      }
      if (control.shownBy === 'reopening') await story.advance(...REPLAY)
      await story.set({ [name]: start })
      expect(story.refusal(), `${name}, put back`).toBeUndefined()
    }
    await story.advance(0.1)
    expect(faults).toEqual([])
  } finally {
    stop()
  }
  return [...refused]
}

/** These draw the same dice as their file's main story, so they are spared layout and paint. */
const UNSEEN = /^Dice\/(Dice|DiceTable)\/(?!Default|Rollable|CustomFaces)/

beforeAll(() => page.viewport(240, 240))
afterEach(() => {
  vi.restoreAllMocks()
  document.body.hidden = false
})

test.each(stories)('no control breaks $id', async ({ id, Story }) => {
  document.body.hidden = UNSEEN.test(id)
  const allowed = Object.entries(MAY_BE_REFUSED).find(([start]) => id.startsWith(start))?.[1] ?? []
  expect(allowed).toEqual(expect.arrayContaining(await walk(Story)))
})

describe('the walk fails on', () => {
  const walkOver = (Example) => walk(storyOf(Example, { risky: toggle('', { usual: false }) }))

  test.each([
    ['a TypeError', () => undefined.length, /Cannot read/],
    ['a RangeError', () => new Array(-1), /Invalid array length/],
    ["a browser's error that sounds like Pipkit's", () => (1).toString(99), /radix/],
  ])('%s while rendering', async (_, crash, message) => {
    await expect(walkOver(({ risky }) => (risky ? crash() : null))).rejects.toThrow(message)
  })

  test('an error that is only logged', async () => {
    function Example({ risky }) {
      useEffect(() => {
        if (risky) console.error(new Error('in a frame'))
      })
      return null
    }
    await expect(walkOver(Example)).rejects.toThrow(/risky = true/)
  })

  test('a message that stays when the control is put back', async () => {
    let isBroken = false
    function Example({ risky }) {
      isBroken ||= risky
      if (isBroken) throw new DiceError('invalid-option', 'No.')
      return null
    }
    await expect(walkOver(Example)).rejects.toThrow(/put back/)
  })
})
