import type { Page } from 'playwright'
import { printTable } from '../printTable'
import { buildSite } from './buildSite'
import { launch, within } from './chromium'
import { openStepped, STEPPED } from './openStepped'
import { serve } from './serve'

/** Their labels differ, so the atlas is rebuilt. Each has an equal share of every batch. */
const NOTATIONS = ['2d6', 'd20', 'd4 + d8 + d12', 'd100', '3dF']
/** Until about then the heap grows, ever more slowly, as V8 optimises what runs once a roll. */
const WARM_UP = 1000
const ROLLS = WARM_UP + 1000
const BATCH = 250
const TABLES = 20
/** V8's own code and feedback still grow a little. */
const MOST_KB_A_ROLL = 0.2

/** Rolls on every table, and returns the faults. */
async function roll(page: Page, rolls: number, tables: number): Promise<string[]> {
  const work = page.evaluate(
    async ({ rolls, notations }) => {
      let moved = 0
      for (let at = 0; at < rolls; at++) {
        await window.stepped.start(notations[Math.floor((at * notations.length) / rolls)])
        moved += await window.stepped.finish()
      }
      return moved
    },
    { rolls, notations: NOTATIONS },
  )
  const moved = await within(180, work)
  const thrown = rolls * tables
  return moved === thrown ? [] : [`Only ${moved} of ${thrown} throws were seen to move.`]
}

async function heapKb(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page)
  // Buffers are only surely gone after a second collection.
  for (let pass = 0; pass < 2; pass++) await session.send('HeapProfiler.collectGarbage')
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage')
  await session.detach()
  return Math.round((usedSize + backingStorageSize) / 1000)
}

async function rollOnAndOn(page: Page): Promise<string[]> {
  const faults: string[] = []
  const rows: Record<string, number>[] = []
  for (let done = BATCH; done <= ROLLS; done += BATCH) {
    faults.push(...(await roll(page, BATCH, 1)))
    if (done < WARM_UP) continue
    const gpu = await page.evaluate(() => window.stepped.gpu)
    rows.push({ Rolls: done, 'Heap kB': await heapKb(page), ...gpu })
  }
  printTable('One table: its heap, live WebGL resources, and shaders compiled or linked', rows)
  const { Rolls, 'Heap kB': heap, ...counts } = rows[0]
  const growth = (rows[rows.length - 1]['Heap kB'] - heap) / (ROLLS - Rolls)
  if (!(growth <= MOST_KB_A_ROLL)) faults.push(`The heap grows by ${growth.toFixed(2)} kB a roll.`)
  for (const [kind, count] of Object.entries(counts)) {
    if (count === 0) faults.push(`Nothing was counted for "${kind}".`)
    if (rows.some((row) => row[kind] !== count)) faults.push(`The count of "${kind}" changes.`)
  }
  return faults
}

/** Wears one table out and crowds a page with many, in Chromium. Returns what did not hold. */
export async function stressTables(): Promise<string[]> {
  await using site = await serve(await buildSite([STEPPED]))
  await using browser = await launch()
  const worn = await rollOnAndOn(await openStepped(browser, site, 1))
  const crowded = await roll(await openStepped(browser, site, TABLES), NOTATIONS.length, TABLES)
  if (crowded.length === 0) console.log(`\n${TABLES} tables on one page all drew every throw.`)
  return [...worn, ...crowded]
}
