import { setTimeout as sleep } from 'node:timers/promises'
import { type Browser, chromium, type Page } from 'playwright'
import { launchOptions } from '../../scripts/chromium.mjs'
import { STAGE } from './pages/stage'

export const launch = async (): Promise<Browser> => chromium.launch(await launchOptions())

/** A blank page. An error in it fails the run, since its figures would mean nothing. */
export async function newPage(browser: Browser, viewport = STAGE): Promise<Page> {
  const page = await browser.newPage({ viewport })
  page.on('pageerror', (error) => {
    console.error(`${page.url()}: ${error.stack}`)
    process.exitCode = 1
  })
  return page
}

/** Waits for work in a page, which Playwright would wait for without end. */
export function within<Result>(seconds: number, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const late = new Error(`The page did not finish in ${seconds} s.`)
    const timer = setTimeout(reject, seconds * 1000, late)
    work.then(resolve, reject).finally(() => clearTimeout(timer))
  })
}

/**
 * The GPU process is done when its CPU time has stood still for this long. A table that has just
 * come to rest pauses before it compiles its rich shaders, which is no part of any frame.
 */
const QUIET_MS = 1000

/**
 * Waits until the GPU process has nothing left to do, and gives its CPU time so far in
 * milliseconds. An emulated GPU can be many frames behind the page.
 */
export async function drainGpu(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession()
  let before: number | undefined
  while (true) {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo')
    const seconds = processInfo.find(({ type }) => type === 'GPU')?.cpuTime
    if (seconds === undefined) throw new Error('Chromium has no GPU process.')
    if (seconds === before) return 1000 * seconds
    before = seconds
    await sleep(QUIET_MS)
  }
}
