import type { Browser } from 'playwright'
import { median } from '../measure'
import { printTable } from '../printTable'
import { buildSite } from './buildSite'
import { launch, within } from './chromium'
import { costOf, open } from './cost'
import { serve } from './serve'
import { takeTurns } from './takeTurns'

const PAGES = {
  'Dice, solid': 'log/solid.tsx',
  'Dice, solid, in groups with content-visibility': 'log/grouped.tsx',
  'Dice, flat': 'log/flat.tsx',
  'Dice with an inline theme, style and callback': 'log/styled.tsx',
  'ResultChips in each line': 'log/chips.tsx',
  'Bold text, without Pipkit': 'log/text.tsx',
}
const ROUNDS = 5
const ADDED_LINES = 9
const DRAWN = ':is([data-pipkit=die], [data-pipkit=chips])'

/** Times are milliseconds of the main thread's CPU: in script, and with style, layout and paint. */
interface Turn {
  elements: number
  mountScript: number
  mountAll: number
  addScript: number
  addAll: number
}

/** Each turn has a new page, so that nothing is cached or compiled before the log is mounted. */
async function turn(browser: Browser, url: string): Promise<Turn> {
  const { page, session } = await open(browser, url)
  const mount = await costOf(session, () => page.evaluate(() => window.log.mount()))
  const elements = await page.evaluate((selector) => window.log.elementsIn(selector), DRAWN)
  const adds = []
  for (let line = 0; line < ADDED_LINES; line++) {
    adds.push(await costOf(session, () => page.evaluate(() => window.log.add())))
  }
  await page.close()
  return {
    elements,
    mountScript: mount.script,
    mountAll: mount.all,
    addScript: median(adds.map(({ script }) => script)),
    addAll: median(adds.map(({ all }) => all)),
  }
}

export async function run(): Promise<void> {
  await using site = await serve(await buildSite(Object.values(PAGES)))
  await using browser = await launch()
  const results = await takeTurns(Object.values(PAGES), ROUNDS, (page) =>
    within(120, turn(browser, site.urlOf(page))),
  )
  printTable(
    `A log of 2,000 dice in 1,600 lines, in Chromium ${browser.version()} (medians of ${ROUNDS})`,
    Object.keys(PAGES).map((name, at) => {
      const medianOf = (kind: keyof Turn): string =>
        median(results[at].map((cost) => cost[kind])).toFixed(1)
      return {
        Log: name,
        'Elements each': medianOf('elements'),
        'Mounting: script ms': medianOf('mountScript'),
        'Whole main thread ms': medianOf('mountAll'),
        'Adding one: script ms': medianOf('addScript'),
        'Its whole main thread ms': medianOf('addAll'),
      }
    }),
  )
}
