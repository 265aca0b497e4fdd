import { printTable } from '../printTable'
import { buildSite } from './buildSite'
import { drainGpu, launch, newPage, within } from './chromium'
import { firstDie } from './firstDie'
import { serve } from './serve'
import { besidePipkit, TABLES } from './tables'
import { takeTurns } from './takeTurns'

/** Clock times vary much more than CPU times do. */
const ROUNDS = 11

/**
 * Each visit has a new browser, so that no code or shader is cached. For its first half second the
 * emulated GPU is busy with the browser's own window, and a page that asks for WebGL has to wait.
 */
async function visit(url: string, { isIdle }: { isIdle: boolean }): Promise<number> {
  await using browser = await launch()
  const page = await newPage(browser)
  if (isIdle) await drainGpu(browser)
  return await within(60, firstDie(page, url))
}

export async function run(): Promise<void> {
  const pages = Object.values(TABLES)
  await using site = await serve(await buildSite(pages))
  const urls = pages.map(site.urlOf)
  const starting = await takeTurns(urls, ROUNDS, (url) => visit(url, { isIdle: false }))
  const idle = await takeTurns(urls, ROUNDS, (url) => visit(url, { isIdle: true }))
  printTable(
    `Load to first die, in ms and × Pipkit (medians of ${ROUNDS})`,
    Object.keys(TABLES).map((name, at) => ({
      Table: name,
      'While the browser starts': besidePipkit(starting[at], starting[0]),
      'Once it is idle': besidePipkit(idle[at], idle[0]),
    })),
  )
}
