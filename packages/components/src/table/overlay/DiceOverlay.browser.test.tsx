import { useDice } from '@pipkit/hooks'
import { conceal, roll } from '@pipkit/physics-core'
import { act, screen } from '@testing-library/react'
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest'
import { page as tab } from 'vitest/browser'
import { RendererSlot } from '../render/RendererSlot'
import { advance, canvasOf, renderOnClock } from '../testing/mountTable'
import { pixelsOf } from '../testing/watchWebGL'
import { DiceOverlay } from './DiceOverlay'

const pane = () => document.querySelector('[data-pipkit=overlay]')

function renderOverlay({ children, options, settings, ...props } = {}) {
  const page = {}
  function Page() {
    page.dice = useDice('2d6', { seed: 1, ...options })
    return (
      <div style={{ transform: 'scale(0.5)', overflow: 'hidden', height: 0 }}>
        <DiceOverlay dice={page.dice} renderer="canvas" size={30} color="#ff0000" {...props} />
      </div>
    )
  }
  const { clock } = renderOnClock(
    <>
      <Page />
      {children}
    </>,
    settings,
  )
  const start = (operation = (dice) => dice.roll()) => act(async () => void operation(page.dice))
  /** Plays until nothing is rolling. */
  async function land() {
    while (page.dice.status === 'rolling') await advance(clock, 0.2)
  }
  return { page, clock, start, land }
}

/** Where in the window dice are painted in a colour, and how opaque they are at most. */
function painted(channel = 0) {
  const canvas = pane().querySelector('canvas')
  const { left, top, width } = canvas.getBoundingClientRect()
  const { data } = pixelsOf(canvas)
  const scale = width / canvas.width
  const found = { points: [], alpha: 0 }
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] < 30 || data[at + channel] < data[at + 1] + 90) continue
    const pixel = at / 4
    const [x, y] = [pixel % canvas.width, Math.floor(pixel / canvas.width)]
    found.points.push({ x: left + x * scale, y: top + y * scale })
    found.alpha = Math.max(found.alpha, data[at + 3])
  }
  return found
}

beforeAll(() => tab.viewport(360, 300))
afterEach(() => vi.restoreAllMocks())

test.each(['canvas', 'webgl'])('in %s, dice land, fade, and leave nothing', async (renderer) => {
  const { page, clock, start, land } = renderOverlay({ renderer, fadeAfter: 1 })
  expect([pane(), clock.idle]).toEqual([null, true])
  await start()
  const canvas = await canvasOf(document.body, renderer)
  await land()
  expect(pane().getBoundingClientRect()).toMatchObject({ x: 0, y: 0, width: 360, height: 300 })

  // WebGL's picture can be read only in the task that drew it.
  clock.advance(1.15)
  const { points, alpha } = painted()
  expect(points.length).toBeGreaterThan(900)
  expect(alpha).toBeLessThan(240)
  expect(document.elementFromPoint(points[0].x, points[0].y).closest('[data-pipkit]')).toBeNull()

  await advance(clock, 1)
  expect([pane(), clock.idle, canvas.width]).toEqual([null, true, 1])
  expect(page.dice.result).not.toBeNull()
})

test('the view leans less while a round die is on the page, whatever is thrown with it', async () => {
  const draw = vi.spyOn(RendererSlot.prototype, 'draw')
  const { clock, start } = renderOverlay({ options: { concurrent: true }, fadeAfter: Infinity })
  async function leanAfter(...notations) {
    await start((dice) => notations.map((notation) => dice.roll(notation)))
    for (let step = 0; step < 6; step++) await advance(clock, 1)
    const [, height, offset] = draw.mock.lastCall[0]().camera.position
    return offset / height
  }
  expect(await leanAfter('1d6')).toBeCloseTo(0.28)
  expect(await leanAfter('1d30', '1d6')).toBeCloseTo(0.13)
})

test('dice keep off an element, and slide aside when it scrolls under them', async () => {
  const children = (
    <div data-testid="scroller" style={{ position: 'fixed', inset: 0, overflow: 'hidden' }}>
      <div style={{ height: 150 }} />
      <p style={{ height: 150, margin: '0 0 300px' }} />
    </div>
  )
  const { clock, start, land } = renderOverlay({ children, avoid: 'p', fadeAfter: Infinity })
  await start()
  await land()
  await advance(clock, 1)
  expect(Math.max(...painted().points.map(({ y }) => y))).toBeLessThan(150)
  expect(painted().alpha).toBe(255)
  expect(clock.idle).toBe(true)

  screen.getByTestId('scroller').scrollTop = 150
  await vi.waitFor(() => expect(clock.idle).toBe(false))
  await advance(clock, 2)
  const { points } = painted()
  expect(points.length).toBeGreaterThan(900)
  expect(Math.min(...points.map(({ y }) => y))).toBeGreaterThan(150)
})

test('dice keep off an element on a zoomed page', async () => {
  const children = <p style={{ position: 'fixed', inset: '0 0 0 40%', margin: 0 }} />
  document.documentElement.style.zoom = '2'
  try {
    const { start, land } = renderOverlay({ children, avoid: 'p', size: 15 })
    await start((dice) => dice.roll('6d6'))
    await land()
    const xs = painted().points.map(({ x }) => x)
    expect(xs.length).toBeGreaterThan(500)
    expect(Math.max(...xs)).toBeLessThan(0.4 * 360)
  } finally {
    document.documentElement.style.zoom = ''
  }
})

describe('with a modal dialog', () => {
  const children = <dialog style={{ transform: 'translate(20px, 10px)', overflow: 'visible' }} />
  const open = () => act(async () => document.querySelector('dialog').showModal())

  test('dice go back on top of one that opens mid-roll, and the result is heard inside it', async () => {
    const { start, land } = renderOverlay({ children })
    await start()
    const shows = vi.spyOn(pane(), 'showPopover')
    await open()
    expect(shows).toHaveBeenCalledTimes(1)
    expect(pane().matches(':popover-open')).toBe(true)
    await land()
    expect(document.querySelector('dialog [aria-live]').textContent).toMatch(/^2d6: /)
    await act(async () => document.querySelector('dialog').close())
    expect(screen.getByRole('status').closest('dialog')).toBeNull()
  })

  test('without popovers, dice go inside it and do not move', async () => {
    const { prototype } = HTMLElement
    const { showPopover } = prototype
    prototype.showPopover = undefined
    try {
      const { clock, start, land } = renderOverlay({ children })
      await start()
      await land()
      const before = painted().points
      expect(before.length).toBeGreaterThan(900)
      await open()
      await advance(clock, 0.1)
      expect(pane().parentElement.localName).toBe('dialog')
      expect(painted().points).toEqual(before)
    } finally {
      prototype.showPopover = showPopover
    }
  })
})

test('what cannot be avoided is reported once, and the roll goes on', async () => {
  const faults = vi.spyOn(window, 'reportError').mockImplementation(() => {})
  const { page, start, land } = renderOverlay({
    avoid: ['##', 7, document.querySelectorAll('nav')],
  })
  await start()
  await land()
  expect(page.dice.result).not.toBeNull()
  expect(faults.mock.calls.map(([{ message }]) => message.split(',')[0])).toEqual([
    'avoid has "##"',
    'avoid has "7"',
  ])
})

test('under reduced motion dice appear at rest, and a result from before is not shown', async () => {
  const options = { initialRoll: roll('3d6') }
  const { page, clock, start } = renderOverlay({ options, settings: { reducedMotion: true } })
  await advance(clock, 0.1)
  expect([pane(), clock.idle]).toEqual([null, true])
  await start()
  expect(page.dice.status).toBe('settled')
  expect(painted().points.length).toBeGreaterThan(900)
})

test('concurrent rolls fade each in its own time, and a reveal starts that again', async () => {
  const color = (_die, _index, { meta }) => (meta?.isSecret ? '#0000ff' : '#ff0000')
  const { page, clock, start, land } = renderOverlay({ color, options: { concurrent: true } })
  const secret = roll('1d6', { seed: 2, meta: { isSecret: true } })
  await start()
  await start((dice) => dice.play(conceal(secret), { id: 'secret' }))
  await land()
  await advance(clock, 1)
  expect([painted(0).alpha, painted(2).alpha]).toEqual([255, 255])
  await start((dice) => dice.reveal(secret, { id: 'secret' }))
  await advance(clock, 2.8)
  expect([painted(0).alpha, painted(2).alpha]).toEqual([0, 255])
  await advance(clock, 1)
  await advance(clock, 1)
  expect([pane(), clock.idle]).toEqual([null, true])
  expect(page.dice.history).toHaveLength(2)
})

test.each([false, true])(
  'a roll that is revealed after it has faded comes back (concurrent: %s)',
  async (concurrent) => {
    const { page, clock, start, land } = renderOverlay({ options: { concurrent } })
    const secret = roll('1d6', { seed: 2 })
    await start((dice) => dice.play(conceal(secret), { id: 'secret' }))
    await land()
    for (const seconds of [4, 1]) await advance(clock, seconds)
    expect(pane()).toBeNull()
    await start((dice) => dice.reveal(secret, { id: 'secret' }))
    await land()
    for (const seconds of [1, 1]) await advance(clock, seconds)
    expect(painted().points.length).toBeGreaterThan(400)
    expect(page.dice.result).toEqual(secret)
    expect(screen.getByRole('status').textContent).toBe(secret.text)
  },
)
