import { readTopFace } from '@pipkit/physics-core'
import { act, fireEvent, screen } from '@testing-library/react'
import axe from 'axe-core'
import { describe, expect, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { distance } from '../testing/frames'
import { advance, mountTable, patiently } from '../testing/mountTable'

/** A table that remembers every frame's poses. In 2D and with no tray, it is quick to step through. */
async function mountRecording(props) {
  const frames = []
  const onFrame = ({ time, trajectory, poses }) =>
    frames.push({
      time,
      trajectory,
      poses: poses.map(({ position, quaternion, size }) => ({ position, quaternion, size })),
    })
  const onResult = vi.fn()
  const view = await mountTable({
    renderer: 'canvas',
    surface: 'transparent',
    seed: 1,
    onFrame,
    onResult,
    ...props,
  })
  const play = (step = 0.1) =>
    act(async () => {
      while (!view.clock.idle) view.clock.advance(step)
    })
  return { ...view, frames, play, onResult }
}

const die = (number) => screen.getByRole('button', { name: new RegExp(`^Die ${number},`) })

test("the button keeps its look under a page's reset, and gives way to a class", async () => {
  const { part, container } = await mountRecording({ className: 'mine' })
  const colourUnder = (css) => {
    container.append(Object.assign(document.createElement('style'), { textContent: css }))
    return getComputedStyle(part('roll')).color
  }
  expect(colourUnder('button { color: inherit }')).toBe('rgb(255, 255, 255)')
  expect(colourUnder('.mine button { color: red }')).toBe('rgb(255, 0, 0)')
})

describe('holding', () => {
  test('the buttons follow the dice when the table is resized', async () => {
    const { settle, update, part } = await mountRecording({ holdable: true })
    await settle()
    function placeOnStage() {
      const [stage, { x, y, width, height }] = [part('stage'), die(1)].map((element) =>
        element.getBoundingClientRect(),
      )
      return [(x + width / 2 - stage.x) / stage.width, (y + height / 2 - stage.y) / stage.height]
    }
    const before = placeOnStage()
    update({ style: { width: 250 } })
    await patiently(() => expect(distance(placeOnStage(), before)).toBeLessThan(0.005))
  })

  test('by click and by keyboard, then the rest are thrown among the held', async () => {
    const { settle, frames, play, container, onResult } = await mountRecording({
      notation: '5d6',
      holdable: true,
    })
    await settle((table) => table.roll({ values: [6, 2, 6, 1, 3] }))
    const landed = frames.at(-1).poses
    await act(() => userEvent.click(die(1)))
    await act(() => userEvent.keyboard('{ArrowRight}{ArrowRight} '))
    expect(screen.getAllByRole('button', { pressed: true })).toEqual([die(1), die(3)])
    expect((await axe.run(container)).violations).toEqual([])

    frames.length = 0
    await act(() => userEvent.click(screen.getByRole('button', { name: 'Roll the rest' })))
    expect(screen.queryByRole('button', { name: /^Die 2/ })).toBeNull()
    await play()
    const { dice } = onResult.mock.lastCall[0]
    expect([dice[0].value, dice[2].value]).toEqual([6, 6])
    expect(screen.getAllByRole('button', { pressed: true })).toEqual([die(1), die(3)])
    for (const { poses } of frames) {
      for (const held of [0, 2]) {
        expect(distance(poses[held].position, landed[held].position)).toBeLessThan(1e-5)
        expect([readTopFace('d6', poses[held].quaternion), poses[held].size]).toEqual([6, 1])
      }
    }
    expect(distance(frames.at(-1).poses[1].position, landed[1].position)).toBeGreaterThan(0.01)
  })
})

describe('flicking', () => {
  /** Drags from the middle of the stage by `dx`, `dy` pixels in `ms`, and lets go. */
  async function drag(
    { part, clock },
    [dx, dy],
    ms,
    { pointerType = 'mouse', last = 'pointerup' } = {},
  ) {
    const { left, top, width, height } = part('stage').getBoundingClientRect()
    const send = (type, share) => {
      const place = {
        clientX: left + width / 2 + dx * share,
        clientY: top + height / 2 + dy * share,
      }
      const event = new PointerEvent(type, {
        ...place,
        pointerType,
        bubbles: true,
        isPrimary: true,
        buttons: 1,
      })
      fireEvent(
        part('stage'),
        Object.defineProperty(event, 'timeStamp', { value: 1000 + ms * share }),
      )
    }
    send('pointerdown', 0)
    for (const share of [0.2, 0.4, 0.6, 0.8]) {
      send('pointermove', share)
      await advance(clock, 0.1)
    }
    await act(async () => send(last, 1))
  }

  test('goes the way of the gesture from any side, and as hard out of a close-up', async () => {
    const view = await mountRecording({ notation: '1d20', view: { bearing: Math.PI / 2 } })
    const flicks = []
    for (const closeUp of [false, true]) {
      view.update({ closeUp })
      await view.settle()
      await drag(view, [60, 0], 100)
      await view.play(1)
      flicks.push(view.onResult.mock.lastCall[0].throw.flick)
    }
    expect(flicks[0].x).toBeCloseTo(0)
    expect(flicks[0].z).toBeLessThan(-0.6)
    expect(flicks[1]).toEqual(flicks[0])
  })

  test.each(['mouse', 'touch'])(
    'by %s follows the gesture, and leaves the values alone',
    async (pointerType) => {
      const view = await mountRecording({ notation: '3d20' })
      const flickOf = async (by, ms) => {
        await view.start((table) => table.reset())
        await view.settle()
        await drag(view, by, ms, { pointerType })
        await view.play(1)
        return view.onResult.mock.lastCall[0]
      }
      const [gentle, hard, away] = [
        await flickOf([100, 0], 200),
        await flickOf([100, 0], 100),
        await flickOf([0, -80], 100),
      ]
      expect(hard.throw.flick.x / gentle.throw.flick.x).toBeCloseTo(2, 1)
      expect(Math.abs(hard.throw.flick.z)).toBeLessThan(0.01)
      expect(away.throw.flick.z).toBeLessThan(-0.5)
      expect([hard.dice, away.dice]).toEqual([gentle.dice, gentle.dice])
    },
  )

  test.each([
    ['rotate(180deg)', [-100, 0]],
    ['rotate(90deg) scale(0.5)', [0, 50]],
    ['scale(-1.5, 0.7)', [-150, 0]],
    ['rotate(30deg) skewX(20deg)', [86.6, 50]],
  ])('follows the finger under %s', async (transform, toItsRight) => {
    const onThrow = vi.fn()
    const view = await mountRecording({ onThrow })
    await drag(view, [100, 0], 100)
    view.container.style.transform = transform
    await drag(view, toItsRight, 100)
    const [upright, turned] = onThrow.mock.calls.map(([{ x, z, at }]) => [x, z, ...at])
    expect(distance(turned, upright)).toBeLessThan(0.02)
  })

  test('the dice leave from the hand, with no jump', async () => {
    const view = await mountRecording({})
    await view.settle()
    await drag(view, [-60, 0], 100)
    view.frames.length = 0
    for (let frame = 0; frame < 30; frame++) await advance(view.clock, 1 / 120)
    view.frames.slice(1).forEach(({ poses }, at) => {
      poses.forEach(({ position, quaternion, size }, body) => {
        const before = view.frames[at].poses[body]
        expect(size).toBe(1)
        expect(distance(position, before.position)).toBeLessThan(0.35)
        const turn = Math.min(
          distance(quaternion, before.quaternion),
          distance(
            quaternion,
            before.quaternion.map((x) => -x),
          ),
        )
        expect(turn).toBeLessThan(0.25)
      })
    })
    const { trajectory } = view.frames[0]
    for (const body of [0, 1])
      expect(Math.abs(trajectory.poseAt(body, 0).position[0] + 1.5)).toBeLessThan(2)
  })

  test.each([
    ['is slow', 60, 9000, 'pointerup'],
    ['is a slip of the hand', 18, 30, 'pointerup'],
    ['turns into scrolling', 60, 100, 'pointercancel'],
  ])('a drag that %s throws nothing', async (_, pixels, ms, last) => {
    const view = await mountRecording({})
    await drag(view, [pixels, 0], ms, { last })
    await view.play()
    expect(view.onResult).not.toHaveBeenCalled()
  })

  test('a real mouse drag does not hold the die that it began on', async () => {
    const view = await mountRecording({ holdable: true })
    await view.settle()
    await act(() =>
      userEvent.dragAndDrop(die(1), view.part('stage'), {
        targetPosition: { x: 5, y: 5 },
        steps: 4,
      }),
    )
    await view.play(1)
    expect(screen.queryAllByRole('button', { pressed: true })).toEqual([])
  })

  test('the page scrolls over the table unless it is told to capture', async () => {
    const { part, update } = await mountRecording({})
    const touchAction = () => getComputedStyle(part('stage')).touchAction
    expect(touchAction()).toContain('pan-y')
    update({ flick: 'capture' })
    expect(touchAction()).toBe('none')
    update({ flick: false })
    expect(touchAction()).toBe('auto')
  })
})

describe('the view', () => {
  const boxOf = (element) => element.getBoundingClientRect()
  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom

  function expectTidyLabels(stage, count) {
    const labels = [...stage.querySelectorAll('[data-pipkit=value]')]
      .filter((label) => getComputedStyle(label).visibility === 'visible')
      .map(boxOf)
    expect(labels).toHaveLength(count)
    const { left, top, right, bottom } = boxOf(stage)
    for (const [at, box] of labels.entries()) {
      const gaps = [box.left - left, box.top - top, right - box.right, bottom - box.bottom]
      expect(Math.min(...gaps)).toBeGreaterThan(-0.5)
      expect(labels.slice(at + 1).filter((other) => overlap(box, other))).toEqual([])
    }
  }

  test('40 labels keep apart on a phone, even those of different rolls', async () => {
    const { start, play, part, update } = await mountRecording({
      notation: '10d6+10d20',
      concurrent: true,
      tray: { width: 21, depth: 14 },
      showValues: true,
      style: { width: 320 },
    })
    for (let rolls = 0; rolls < 2; rolls++) {
      await start((table) => table.roll())
      await patiently(async () => {
        await play(1)
        expect(part('table').dataset.state).toBe('settled')
      })
    }
    expectTidyLabels(part('stage'), 40)
    update({ view: { bearing: Math.PI } })
    await play(1)
    expectTidyLabels(part('stage'), 40)
  })

  test('a close-up has an edge, and takes the buttons and labels with it', async () => {
    const props = {
      notation: '1d20',
      holdable: true,
      showValues: true,
      view: 'low',
      surface: 'felt',
    }
    const { settle, play, part, update, clock } = await mountRecording(props)
    expect(clock.idle).toBe(true)
    await settle()
    const edge = () => getComputedStyle(part('stage'), '::after').boxShadow
    const wide = boxOf(die(1))
    expect(edge()).toBe('none')

    update({ closeUp: true })
    expect(boxOf(die(1))).toEqual(wide)
    await play(0.5)
    const close = boxOf(die(1))
    expect(close.width).toBeGreaterThan(1.5 * wide.width)
    expect(edge()).toContain('inset')
    expect(overlap(boxOf(part('value')), close)).toBe(true)
    expectTidyLabels(part('stage'), 1)

    update({ closeUp: true, surface: 'transparent' })
    expect([boxOf(die(1)).width, edge()]).toEqual([close.width, 'none'])

    update({ closeUp: false })
    await play(0.5)
    expect([boxOf(die(1)).toJSON(), edge()]).toEqual([wide.toJSON(), 'none'])
  })
})
