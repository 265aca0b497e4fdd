import { printTable } from '../printTable'
import { buildSite } from './buildSite'
import { launch, newPage, within } from './chromium'
import { firstDie } from './firstDie'
import { serve } from './serve'
import { besidePipkit, ROUNDS, TABLES } from './tables'
import { takeTurns } from './takeTurns'

/** Each visit has a new browser, so that no code or shader is cached. */
async function visit(url: string): Promise<number> {
  await using browser = await launch()
  return await within(60, firstDie(await newPage(browser), url))
}

export async function run(): Promise<void> {
  const pages = Object.values(TABLES)
  await using site = await serve(await buildSite(pages))
  const loads = await takeTurns(pages.map(site.urlOf), ROUNDS, visit)
  printTable(
    `Page load, in ms and × Pipkit (medians of ${ROUNDS})`,
    Object.keys(TABLES).map((name, at) => ({
      Table: name,
      'Load to first die': besidePipkit(loads[at], loads[0]),
    })),
  )
}
