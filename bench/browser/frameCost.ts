import type { Browser, Page } from 'playwright'
import { drainGpu } from './chromium'
import { type Task, traceTasks } from './trace'

/** Only the start of a throw is measured, while every table still has all its dice in motion. */
const WATCHED_MS = 1500

/** Milliseconds of CPU time. */
export interface FrameCost {
  /** From the call of `roll` until the first frame is drawn: simulating ahead, making meshes. */
  ahead: number
  /** For each later frame, on the main thread and in workers. */
  script: number
  /** For each frame, in the process that emulates the GPU. */
  gpu: number
  frames: number
  /** The quality at which Pipkit ended up drawing. */
  tier?: string
}

/** Runs in a page or a worker: every library clears its canvas to start a frame. */
function stampFrames(): void {
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    const { clear } = prototype
    prototype.clear = function (mask) {
      console.timeStamp('frame')
      clear.call(this, mask)
    }
  }
}

const cpuOf = (tasks: Task[]): number => tasks.reduce((sum, { cpu }) => sum + cpu, 0)

/** Throws `count` dice on a table that has rolled before. */
export async function frameCost(page: Page, count: number): Promise<FrameCost> {
  const browser = page.context().browser() as Browser
  for (const scope of page.workers()) await scope.evaluate(stampFrames)
  await page.evaluate(stampFrames)
  await page.evaluate(() => window.table.clear())
  const before = await drainGpu(browser)
  let gpu = 0
  let tier: string | undefined
  const tasks = await traceTasks(page, async () => {
    await page.evaluate(
      ([dice, watched]) =>
        new Promise((resolve) => {
          setTimeout(() => {
            console.timeStamp('roll')
            window.table.roll(dice)
            setTimeout(resolve, watched)
          })
        }),
      [count, WATCHED_MS],
    )
    tier = await page.evaluate(() => {
      console.timeStamp('end')
      const quality = document.querySelector('canvas')?.dataset.quality
      window.table.clear()
      return quality
    })
    gpu = (await drainGpu(browser)) - before
  })
  const [start, end] = ['roll', 'end'].map((name) =>
    tasks.findIndex(({ stamps }) => stamps.includes(name)),
  )
  const throwing = tasks.slice(start, end)
  const drawing = throwing.filter(({ stamps }) => stamps.includes('frame'))
  // The first only wipes the table, or comes at the end of the task that simulates.
  const flying = drawing.slice(2)
  if (flying.length === 0) throw new Error(`${page.url()} drew only ${drawing.length} frames.`)
  const takeOff = throwing.indexOf(flying[0])
  return {
    ahead: cpuOf(throwing.slice(0, takeOff)),
    script: cpuOf(throwing.slice(takeOff)) / flying.length,
    gpu: gpu / drawing.length,
    frames: flying.length,
    tier,
  }
}
