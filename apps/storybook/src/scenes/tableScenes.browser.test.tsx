import { act, fireEvent, screen, within } from '@testing-library/react'
import { readTopFace, roll } from 'pipkit/core'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import {
  advance,
  canvasOf,
  renderOnClock,
} from '../../../../packages/components/src/table/testing/mountTable'
import {
  drawnPose,
  pixelsOf,
  watchWebGL,
} from '../../../../packages/components/src/table/testing/watchWebGL'
import { DustAndTrails } from './examples/DustAndTrails'
import { HeroTable } from './examples/HeroTable'
import { SeededSequence } from './examples/SeededSequence'
import { SettleAndRead } from './examples/SettleAndRead'
import { TheCup } from './examples/TheCup'
import { ThrowAndBounce } from './examples/ThrowAndBounce'
import { TwoDiceAndSums } from './examples/TwoDiceAndSums'

const press = (name = 'Roll') =>
  act(async () => fireEvent.click(screen.getByRole('button', { name })))
const total = () => Number(document.querySelector('[data-pipkit=total], [data-latest]').textContent)
const chips = (name) =>
  within(screen.getByRole('list', { name }))
    .queryAllByRole('listitem')
    .map((chip) => chip.textContent)
const show = (scene, settings) =>
  act(async () => renderOnClock(<div style={{ width: 320 }}>{scene}</div>, settings))

/** For tests that look at no dice: a table in 2D starts far sooner than one on an emulated GPU. */
function showWithoutWebGL(scene, settings) {
  vi.stubGlobal('WebGL2RenderingContext', undefined)
  onTestFinished(() => vi.unstubAllGlobals())
  return show(scene, settings)
}
const atOnce = (scene) => showWithoutWebGL(scene, { reducedMotion: true })

describe.each(
  [
    [ThrowAndBounce, ['d6']],
    [SettleAndRead, ['d6']],
    [SeededSequence, ['d20']],
    [TwoDiceAndSums, ['d6', 'd6']],
    [DustAndTrails, ['d20', 'd8']],
    [TheCup, ['d6', 'd6', 'd6']],
    [HeroTable, ['d20']],
  ].map(([Scene, shapes]) => ({ name: Scene.name, Scene, shapes })),
)('$name', ({ Scene, shapes }) => {
  test('fits 320 px, moves, and reports what is drawn', async () => {
    const seen = watchWebGL()
    const { container, clock } = await show(<Scene />)
    const canvas = await canvasOf(container)
    const frameAfter = (seconds) =>
      act(async () => {
        clock.advance(seconds)
        return pixelsOf(canvas).data
      })
    await press()
    const [early, later] = [await frameAfter(0.5), await frameAfter(0.2)]
    expect(early.filter((part, at) => Math.abs(part - later[at]) > 40).length).toBeGreaterThan(200)
    await advance(clock, 20)
    const faces = shapes.map((shape, at) =>
      readTopFace(shape, drawnPose(seen, shape, at - shapes.indexOf(shape)).quaternion),
    )
    expect(faces.reduce((sum, face) => sum + face)).toBe(total())
    expect(container.firstChild.scrollWidth).toBe(320)
  })

  test('under reduced motion has its result at once, and starts no loop', async () => {
    const { clock } = await atOnce(<Scene />)
    const subscribe = vi.spyOn(clock, 'subscribe')
    await press()
    expect(total()).toBeGreaterThan(0)
    expect([clock.idle, subscribe.mock.calls]).toEqual([true, []])
  })
})

test('livelier dice count more hard bounces', async () => {
  const bouncesAt = async (restitution) => {
    const { unmount } = await atOnce(<ThrowAndBounce restitution={restitution} />)
    let sum = 0
    for (let round = 0; round < 12; round++) {
      await press()
      sum += Number(screen.getByText(/Hard bounces/).textContent.match(/\d+/))
    }
    unmount()
    return sum
  }
  expect(await bouncesAt(0.7)).toBeGreaterThan(await bouncesAt(0.45))
})

test('the tallest bar is the result', async () => {
  await atOnce(<SettleAndRead />)
  await press()
  const heights = [...screen.getByRole('img').querySelectorAll('div[style*=scale]')].map((bar) =>
    Number(bar.style.scale.split(' ').at(-1)),
  )
  expect(heights[total() - 1]).toBeCloseTo(1, 3)
  expect(heights[6 - total()]).toBeCloseTo(-1, 3)
})

test('six live rolls match the six computed ahead', async () => {
  await atOnce(<SeededSequence seed="other" />)
  for (let round = 0; round < 6; round++) await press()
  expect(chips('Computed ahead')[0]).toBe(String(roll('d20', { seed: 'other' }).total))
  expect(chips('Rolled live')).toEqual(chips('Computed ahead').map((value) => `${value}, matches`))
})

test('the hero throws three dice in turn, can be paused, and lets clicks through', async () => {
  const { clock, container } = await showWithoutWebGL(<HeroTable />)
  for (const seconds of [20, 1, 20, 1, 20]) await advance(clock, seconds)
  expect(chips('Results')).toHaveLength(3)
  await press('Pause')
  expect(clock.idle).toBe(true)
  const { x, y } = container.querySelector('[data-pipkit=stage]').getBoundingClientRect()
  expect(document.elementFromPoint(x + 100, y + 100).tagName).toBe('SECTION')
})
