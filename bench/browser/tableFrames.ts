import { median } from '../measure'
import { printTable } from '../printTable'
import { buildSite } from './buildSite'
import { launch, newPage, within } from './chromium'
import { type FrameCost, frameCost } from './frameCost'
import { serve } from './serve'
import { besidePipkit, ROUNDS, TABLES } from './tables'
import { takeTurns } from './takeTurns'

const DICE = 50

/** Each visit has a new browser, and waits for the two dice that the page throws by itself. */
async function visit(url: string): Promise<FrameCost> {
  await using browser = await launch()
  const page = await newPage(browser)
  await page.goto(url)
  await page.waitForFunction(() => 'firstRoll' in window, null, { polling: 100 })
  await within(
    60,
    page.evaluate(async () => {
      await window.firstRoll
    }),
  )
  return await within(120, frameCost(page, DICE))
}

export async function run(): Promise<void> {
  await using site = await serve(await buildSite(Object.values(TABLES)))
  const tables = Object.entries(TABLES).map(([name, page]) => ({ name, url: site.urlOf(page) }))
  tables.push({ name: 'Pipkit, quality="high"', url: `${tables[0].url}?quality=high` })
  const results = await takeTurns(tables, ROUNDS, ({ url }) => visit(url))

  function cell(at: number, measure: 'ahead' | 'script' | 'gpu', digits = 0): string {
    const figuresOf = (visits: FrameCost[]): number[] => visits.map((one) => one[measure])
    return besidePipkit(figuresOf(results[at]), figuresOf(results[0]), digits)
  }
  printTable(
    `A throw of ${DICE} dice, in CPU ms and × Pipkit (medians of ${ROUNDS})`,
    tables.map(({ name }, at) => ({
      Table: name,
      Tier: [...new Set(results[at].map(({ tier }) => tier))].join(', '),
      'Script ahead of the throw': cell(at, 'ahead'),
      'Script a frame': cell(at, 'script', 1),
      'Emulated GPU a frame': cell(at, 'gpu'),
      'Frames seen': median(results[at].map(({ frames }) => frames)),
    })),
  )
}
