import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { Governor } from './Governor'
import { afterFrame, afterThrow, FIRST_PACE } from './pace'

const range = (count) => [...Array(count).keys()]

describe('the pace', () => {
  /** Throws for 1.5 s, `count` times. `timeOf(tier, frame)` is the device. Lists each first tier. */
  function play(count, timeOf, from = FIRST_PACE) {
    let pace = from
    const tiers = range(count).map(() => {
      const { tier } = pace
      for (let frame = 0, elapsed = 0; elapsed < 1500; frame++) {
        const milliseconds = timeOf(pace.tier, frame)
        pace = afterFrame(pace, milliseconds)
        elapsed += milliseconds
      }
      pace = afterThrow(pace)
      return tier
    })
    return { tiers, pace }
  }

  test.each([
    ['60 Hz', () => 16.7],
    ['120 Hz', () => 8.3],
    ['120 Hz that richness halves', (tier) => (tier === 'high' ? 16.7 : 8.3)],
    ['50 Hz', () => 20],
    ['a long frame in each throw', (_, frame) => (frame === 20 ? 900 : 16.7)],
    ['every fifth frame dropped', (_, frame) => (frame % 5 === 0 ? 33.3 : 16.7)],
  ])('at %s, every throw after the first is high', (_, timeOf) => {
    expect(play(30, timeOf).tiers).toEqual(['medium', ...Array(29).fill('high')])
  })

  test('a 30 Hz display ends up high, and is held to 60 again once it can do that', () => {
    const { tiers, pace } = play(30, () => 33.3)
    expect(tiers.slice(5)).toEqual(Array(25).fill('high'))
    const faster = play(1, () => 16.7, pace).pace
    const halved = (tier) => (tier === 'high' ? 33.3 : 16.7)
    expect(play(1, halved, faster).pace.tier).toBe('medium')
  })

  test.each([
    ['medium', { high: 33.3, medium: 16.7, low: 16.7 }],
    ['low', { high: 80, medium: 33.3, low: 16.7 }],
    ['medium', { high: 66.7, medium: 33.3, low: 33.3 }],
  ])('a device that suits %s tries a higher tier ever more rarely', (suited, times) => {
    const { tiers } = play(200, (tier) => times[tier])
    const trials = range(200).filter((at) => at > 4 && tiers[at] !== suited)
    const gaps = trials.slice(1).map((at, before) => at - trials[before])
    expect(trials.length).toBeLessThan(8)
    expect(gaps).toEqual([...gaps].sort((a, b) => a - b))
    expect(gaps.at(-1)).toBeGreaterThan(60)
  })

  test('a very slow device is low within its first throw, stays there, and recovers', () => {
    const { tiers, pace } = play(20, () => 200)
    expect(tiers).toEqual(['medium', ...Array(19).fill('low')])
    expect(play(4, () => 16.7, pace).pace.tier).toBe('high')
  })

  test('throws too short to judge change nothing', () => {
    let pace = FIRST_PACE
    for (const _ of range(50)) pace = afterThrow(afterFrame(afterFrame(pace, 500), 500))
    expect(pace).toEqual(FIRST_PACE)
  })
})

describe('the governor', () => {
  beforeEach(() => {
    vi.useFakeTimers()
    vi.stubGlobal('requestAnimationFrame', (callback) => setTimeout(callback, 16))
    vi.stubGlobal('cancelAnimationFrame', clearTimeout)
  })
  afterEach(() => {
    vi.useRealTimers()
    vi.unstubAllGlobals()
  })

  /** A table with one die, on a screen of twice the density, and three rich shaders to compile. */
  function createRig({ asked = 'auto', isRealTime = true, areDiceSmall = false } = {}) {
    const frame = {
      time: 0,
      pieces: [{ settled: 1 }],
      camera: { zoom: 1 },
      finalCamera: { zoom: 1 },
      viewport: { pixelRatio: 2 },
      arenaLook: { surface: 'felt' },
      quality: { asked, isRealTime },
    }
    const grades = []
    const shaders = {
      left: 3,
      get isReady() {
        return shaders.left === 0
      },
      async readyNext() {
        await new Promise((resolve) => setTimeout(resolve, 50))
        shaders.left--
      },
    }
    const governor = new Governor(shaders, draw)
    function draw() {
      grades.push({ ...governor.grade(frame, { areDiceSmall }), ...frame.pieces[0] })
      governor.follow(frame)
    }
    /** Draws frames in which the die has settled so far, and returns their grades. */
    async function move(steps, { milliseconds = 16, speed = 1 } = {}) {
      const first = grades.length
      for (const settled of steps) {
        await vi.advanceTimersByTimeAsync(milliseconds - 1)
        frame.time += (speed * milliseconds) / 1000
        frame.pieces = [{ settled }]
        draw()
      }
      return grades.slice(first)
    }
    const rest = () => vi.runAllTimersAsync()
    async function roll(options) {
      const flying = await move(Array(60).fill(0), options)
      await move([0.3, 0.7, 1], options)
      await rest()
      return flying
    }
    draw()
    return { frame, governor, grades, shaders, move, rest, roll }
  }

  const largestStep = (grades) =>
    Math.max(...grades.slice(1).map(({ richness }, at) => Math.abs(richness - grades[at].richness)))

  test('the first picture is plain, richness eases in once compiled, and then nothing is drawn', async () => {
    const { grades, rest } = createRig()
    await rest()
    expect([grades[0].richness, grades.at(-1).richness]).toEqual([0, 1])
    expect(largestStep(grades)).toBeLessThanOrEqual(0.25)
    expect(vi.getTimerCount()).toBe(0)
  })

  test('a throw waits for no more than the shader that was being compiled', async () => {
    const { shaders, move, rest, grades } = createRig()
    await vi.advanceTimersByTimeAsync(320)
    const flying = await move(Array(60).fill(0))
    expect([shaders.left, flying.at(-1).richness]).toEqual([2, 0])
    await move([1])
    await rest()
    expect([shaders.left, grades.at(-1).richness]).toEqual([0, 1])
  })

  test('nothing is compiled while a large roll is worked out', async () => {
    const { frame, shaders, move, rest } = createRig()
    frame.isPreparing = true
    await move([1])
    await rest()
    expect(shaders.left).toBe(3)
  })

  test.each([1, 0.1])('a device that keeps up stays rich, at a time scale of %d', async (speed) => {
    const { roll } = createRig()
    await roll({ speed })
    expect((await roll({ speed })).map(({ richness }) => richness)).toEqual(Array(60).fill(1))
  })

  test('small dice are plain while they move, however fast the device', async () => {
    const { roll, grades } = createRig({ areDiceSmall: true })
    await roll()
    expect((await roll()).at(-1)).toMatchObject({ tier: 'medium', richness: 0, pixelRatio: 2 })
    expect(grades.at(-1).richness).toBe(1)
  })

  test('a slow device moves plainly at fewer pixels, rests at its best, and never jumps', async () => {
    const { roll, grades } = createRig()
    for (const _ of range(3)) {
      const flying = await roll({ milliseconds: 120 })
      expect(flying.at(-1)).toMatchObject({ tier: 'low', richness: 0, pixelRatio: 1.2 })
      expect(grades.at(-1)).toMatchObject({ richness: 1, pixelRatio: 2 })
    }
    expect(largestStep(grades)).toBeCloseTo(0.25)
  })

  test("a hidden tab's frames are not held against the device", async () => {
    const { roll } = createRig()
    await roll()
    vi.stubGlobal('document', { hidden: true })
    expect((await roll({ milliseconds: 250 })).at(-1).tier).toBe('high')
  })

  test('dice that are paused in the air get the resting picture', async () => {
    const { move, rest, grades } = createRig()
    await move(Array(20).fill(0), { milliseconds: 120 })
    await rest()
    expect(grades.at(-1)).toMatchObject({ settled: 0, richness: 1, pixelRatio: 2 })
  })

  test('on a slow device richness waits for the camera to move in', async () => {
    const { frame, move, rest, grades } = createRig({ asked: 'medium' })
    await rest()
    frame.finalCamera.zoom = 2
    expect((await move([...Array(30).fill(0), ...Array(30).fill(1)])).at(-1).richness).toBe(0)
    frame.camera.zoom = 2
    await move([1])
    await rest()
    expect(grades.at(-1).richness).toBe(1)
  })

  test("'low' never compiles a rich shader, and 'high' is rich from the first frame", async () => {
    const low = createRig({ asked: 'low' })
    await low.roll()
    expect([low.shaders.left, largestStep(low.grades)]).toEqual([3, 0])
    const high = createRig({ asked: 'high', areDiceSmall: true })
    await high.roll({ milliseconds: 200 })
    expect(high.grades.every(({ richness, mustBeRich }) => richness === 1 && mustBeRich)).toBe(true)
  })

  test.each([
    ['auto', [1, 1, 1, 1, 1, 1]],
    ['medium', [1, 0.6, 0.2, 0, 0.5, 1]],
  ])("on a user's clock, %s depends on that clock's time alone", async (asked, expected) => {
    for (const milliseconds of [10, 1000]) {
      const { move, grades } = createRig({ asked, isRealTime: false })
      await move([0, 0, 0, 0.5, 1], { milliseconds, speed: 100 / milliseconds })
      expect(grades.map(({ richness }) => richness)).toEqual(
        expected.map((one) => expect.closeTo(one)),
      )
      expect(vi.getTimerCount()).toBe(0)
    }
  })

  test('once stopped, it draws and compiles no more', async () => {
    const { governor, grades, shaders, rest } = createRig()
    await vi.advanceTimersByTimeAsync(320)
    governor.stop()
    await rest()
    expect([grades.length, shaders.left]).toEqual([1, 2])
  })
})
