import { _roots } from '@react-three/fiber'
import { act, screen } from '@testing-library/react'
import { useSpring } from 'pipkit'
import { aim, roll } from 'pipkit/core'
import { Vector3 } from 'three'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { page, userEvent } from 'vitest/browser'
import { slider } from './controls'
import { controlsOf, mountStory, stories, storyAt, storyOf } from './testing/mountStory'

const open = (id, options) => mountStory(storyAt(id), options)
const button = (name) => screen.getByRole('button', { name })
const panel = () => document.querySelector('[data-pipkit=panel]')

afterEach(() => vi.restoreAllMocks())

describe('the table of controls', () => {
  test.each(stories)('of $id starts from valid values, and has real types', ({ Story }) => {
    for (const name of Object.keys(Story.args)) {
      expect(Story.argTypes[name].description, name).toBeTruthy()
    }
    for (const [name, { control, options, table }] of controlsOf(Story)) {
      const start = Story.args[name]
      expect(table.type.summary, name).toMatch(/^(?!union|unknown|Partial|other)./)
      // Unset, these would begin with a button that gives '', 0 or {}.
      if (['text', 'number', 'object'].includes(control.type)) expect(start, name).toBeDefined()
      if (options) expect(options, name).toEqual(expect.arrayContaining([start].flat()))
      if (control.type === 'range' && start !== undefined) {
        expect(start, name).toBeGreaterThanOrEqual(control.min)
        expect(start, name).toBeLessThanOrEqual(control.max)
      }
    }
  })

  test.each([
    ['Dice/DiceTable/Default', ['notation', 'theme', 'surface']],
    ['Dice/DiceScene/Default', ['notation', 'theme', 'surface']],
    ['Dice/Dice/Rollable', ['sides', 'value', 'theme']],
    ['Panels/EasedPanel/Playground', ['open', 'effect', 'motion']],
  ])('of %s starts with the main props', (id, names) => {
    expect(Object.keys(storyAt(id).argTypes).slice(0, 3)).toEqual(names)
  })
})

describe('a bad combination', () => {
  test.each([
    ['Rollable', { roll: '4d6kh3' }, { rollable: false }, /not rollable/],
    ['Flat', { float: true }, { variant: 'solid' }, /cannot float/],
    ['Rollable', { value: 17, sides: 6 }, { value: 4 }, /cannot show 17/],
  ])('on %s, %o, shows its message until it is mended', async (name, bad, mend, message) => {
    vi.spyOn(console, 'error').mockImplementation(() => {})
    const story = await open(`Dice/Dice/${name}`)
    await story.set(bad)
    expect(story.refusal()).toMatch(message)
    await story.set(mend)
    expect(story.refusal()).toBeUndefined()
    expect(document.querySelector('[data-pipkit=die]')).not.toBeNull()
  })

  test('shows the message of a hook too', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {})
    function Example(options) {
      return <div ref={useSpring(1, { ...options, from: 0 }).ref} />
    }
    const story = await mountStory(storyOf(Example, { mass: slider('', { start: -1 }) }))
    expect(story.refusal()).toMatch(/^mass must/)
  })
})

describe('open', () => {
  test('follows the button, and the panel and the code follow it', async () => {
    const story = await open('Panels/EasedPanel/Playground')
    await story.press(button('Toggle'))
    await story.advance(0.1, 5)
    expect([story.args.open, panel()]).toEqual([false, null])
    expect(story.code()).toContain('useState(false)')
    await story.set({ open: true })
    expect(panel().dataset.state).toBe('open')
    expect(story.code()).toContain('useState(true)')
  })

  test.each(['Centred', 'Drawer', 'Nested'])('never locks the page of %s', async (name) => {
    const story = await open(`Panels/EasedModal/${name}`)
    await story.set({ open: true, closeOnEscape: false, closeOnOutsidePress: false })
    expect(document.querySelector(':modal')).not.toBeNull()
    await story.press(document.querySelector(':modal [type=submit]'))
    expect([story.args.open, document.querySelector(':modal')]).toEqual([false, null])
  })

  test('goes off with Escape', async () => {
    const story = await open('Panels/EasedModal/Centred', { args: { open: true } })
    await act(() => userEvent.keyboard('{Escape}'))
    await expect.poll(() => story.args.open).toBe(false)
  })
})

describe('a change of motion', () => {
  test.each([{ motion: 'easeOutBounce' }, { effect: 'slide' }, { duration: 1 }])(
    'to %o closes a panel and opens it again',
    async (change) => {
      const seen = []
      const args = { onExited: () => seen.push('exited'), onEntered: () => seen.push('entered') }
      const story = await open('Panels/EasedPanel/Playground', { args })
      await story.set(change)
      await story.advance(0.3, 0.1, 10, 0.1, 10)
      expect([seen, story.args.open]).toEqual([['exited', 'entered'], true])
    },
  )

  test('opens a closed modal, once the slider is still', async () => {
    const story = await open('Panels/EasedModal/Centred')
    for (const duration of [0.4, 0.5, 0.6]) {
      await story.set({ duration })
      await story.advance(0.2)
    }
    expect(document.querySelector(':modal')).toBeNull()
    await story.advance(0.1)
    expect([story.args.open, document.querySelector(':modal')?.open]).toEqual([true, true])
  })

  test("plays a hook's example again", async () => {
    const onRest = vi.fn()
    const story = await open('Motion/useMotion/Playground', { args: { onRest } })
    await story.advance(0.1, 10)
    await story.set({ motion: 'linear' })
    await story.advance(0.1, 10)
    expect(onRest).toHaveBeenCalledTimes(2)
  })
})

describe('the code', () => {
  const withCode = stories.filter(({ Story }) => Story.parameters.code)

  test.each(withCode)('of $id has a rule for each class', ({ Story }) => {
    const code = Story.parameters.docs.source.transform('', Story)
    for (const [, names] of code.matchAll(/className="(.+?)"/g)) {
      for (const name of names.split(' ')) expect(code).toContain(`\n.${name} {`)
    }
    const { component } = Story.parameters
    if (component) expect(code).toMatch(new RegExp(`App[^]*<${component.name}\\b`))
  })

  test("of a scene has the controls' values", async () => {
    const story = await open('Dice/Scenes/Flat')
    await story.set({ sides: 12 })
    expect(story.code()).toMatch(/<FlatTumble\s+sides=\{12\}\s+theme="casino"/)
  })

  test('gathers sliders into objects, imports what it calls, and leaves out defaults', () => {
    const Story = storyAt('Dice/DiceTable/Default')
    const changes = { effects: ['dust'], physicsGravity: 200, tray: true, trayWidth: 14 }
    const args = { ...Story.args, ...changes }
    expect(Story.parameters.docs.source.transform('', { ...Story, args })).toBe(
      `import { DiceTable, dust } from 'pipkit/table'

export default function App() {
  return (
    <DiceTable
      effects={[dust()]}
      physics={{ gravity: 200 }}
      tray={{ width: 14, depth: 8 }}
    />
  )
}
`,
    )
  })
})

describe('the room that a story takes', () => {
  /** Twelve cards are a page to scroll; the story before it shows one. */
  const SCROLLS = ['Motion/Gallery/AllEasings', 'Welcome/Page']
  const CAPTION_HEIGHT = 84

  test.each(stories)('$id fits beside its controls, and on a phone', async ({ id, Story }) => {
    await page.viewport(660, 760)
    const { container } = await mountStory(Story, { width: 660 })
    const stage = container.querySelector('.stage')
    stage.style.minHeight = '0'
    const room = id.startsWith('Motion/Gallery/') ? 760 : 760 - CAPTION_HEIGHT
    if (!SCROLLS.includes(id)) expect(stage.offsetHeight).toBeLessThanOrEqual(room)

    container.firstChild.style.width = '390px'
    await expect.poll(() => stage.scrollWidth).toBe(390)
    for (const words of stage.querySelectorAll('.demo svg text')) {
      const size = Number.parseFloat(getComputedStyle(words).fontSize) * words.getScreenCTM().a
      expect(size, words.textContent).toBeGreaterThan(11)
    }
  })
})

test('the first page names Pipkit, shows it, and says how to install it', async () => {
  const { container } = await open('Welcome/Page')
  expect(screen.getByRole('heading', { level: 1, name: 'Pipkit' })).toBeTruthy()
  expect(container.querySelector('[data-pipkit=table]')).not.toBeNull()
  expect(container.textContent).toContain('npm install git+file:///path/to/pipkit three')
  const paths = stories.map(({ Story }) => `./?path=/story/${Story.id}`)
  const links = screen.getAllByRole('link').map((link) => link.getAttribute('href'))
  expect(paths).toEqual(expect.arrayContaining(links))
})

test('the two twins that pacing makes one motion say so', async () => {
  const at = (twin) => aim({ twin }, { from: 0, to: 1 }, 1).at(0.3).value
  expect(at('easeInOutQuad')).toBeCloseTo(at('easeInOutCubic'), 3)
  const story = await open('Motion/Gallery/CurveAndTwin', { args: { name: 'easeInOutQuad' } })
  expect(story.container.textContent).toContain('same motion as that of easeInOutCubic')
  await story.set({ name: 'easeInOutCubic' })
  expect(story.container.textContent).toContain('same motion as that of easeInOutQuad')
})

test('a raised sword has swept nothing', async () => {
  const story = await open('Motion/Gallery/TheSwing')
  const widths = () =>
    [...document.querySelectorAll('figure svg > [opacity]')].map((swept) =>
      Math.round(swept.getBBox().width),
    )
  await story.advance(0.1, 60)
  expect(widths()).toEqual([128, 128, 128])
  await story.press(button('Raise'))
  await story.advance(0.1, 60)
  expect(widths()).toEqual([0, 0, 0])
})

test('scene 8 shows the new die when its sides change after a roll', async () => {
  const story = await open('Dice/Scenes/Flat')
  await story.press(button(/^Roll d6/))
  await story.advance(0.1, 5)
  await story.set({ sides: 12 })
  expect(button(/^Roll d12/)).toBeTruthy()
})

test('DiceScene gives the reason for a refusal, and keeps twenty dice in view', async () => {
  const story = await open('Dice/DiceScene/Default', { args: { notation: '2d' } })
  await story.press(button('Roll'))
  expect(() => roll('2d')).toThrow(screen.getByRole('status').textContent)
  expect(screen.getByRole('status').textContent).not.toBe('')

  const frames = []
  await story.set({ notation: '20d6', onFrame: (frame) => frames.push(frame) })
  const canvas = story.container.querySelector('canvas')
  await story.press(button('Roll'))
  await story.advance(0.1, 30)
  const { camera } = _roots.get(canvas).store.getState()
  camera.updateMatrixWorld()
  const { poses } = frames.at(-1)
  expect(poses).toHaveLength(20)
  for (const { position } of poses) {
    const { x, y } = new Vector3(...position).project(camera)
    expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(0.9)
  }
})

// Storybook sends a story's parameters to its panel ahead of the args. An instance among them, such
// as the Error that React keeps in a lazy component in development, makes it lose every arg.
test('parameters are plain data and functions, so that the controls get their values', () => {
  function instancesIn(value, seen = new Set()) {
    if (typeof value !== 'object' || value === null || seen.has(value)) return []
    seen.add(value)
    const isPlain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype
    if (!isPlain) return [value.constructor.name]
    return Object.values(value).flatMap((inner) => instancesIn(inner, seen))
  }
  expect(stories.flatMap(({ Story }) => instancesIn(Story.parameters))).toEqual([])
})
