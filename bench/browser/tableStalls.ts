import type { Page } from 'playwright'
import { median } from '../measure'
import { printTable } from '../printTable'
import { buildSite } from './buildSite'
import { launch, newPage, within } from './chromium'
import { openStepped, STEPPED } from './openStepped'
import { type Site, serve } from './serve'
import { ROUNDS } from './tables'
import { takeTurns } from './takeTurns'
import { traceTasks } from './trace'

const FIRST_ROLL = 'firstRoll.tsx'
/** Large dice in fine detail, simulated at once, and small dice that are simulated in slices. */
const SIX_SHAPES = ['d4 + d6 + d8 + d10 + d12 + d20', 'd4 + 40d6 + d8 + d10 + d12 + d20']
const HUNDRED = '16d4 + 20d6 + 16d8 + 16d10 + 16d12 + 16d20'
const WARM_UP = 3
const ROLLS = 10
/** The most labels, and the most simulating, that another player's roll can ask for. */
const COSTLY_TURNS = [
  { notation: '500d999999999', length: 1 },
  { notation: '500d12', length: 6 },
]

interface FirstRoll {
  longest: number
  atRest: number
  atBest: number
}

async function shadersOfFirstRoll(): Promise<number> {
  const { gpu, start, finish } = window.stepped
  const before = gpu.compiled
  if (before === 0) throw new Error('No shader was seen to compile on mounting.')
  console.timeStamp('roll')
  await start('d4 + 40d6 + d8 + d10 + d12 + d20')
  await finish()
  return gpu.compiled - before
}

/** The clock stands still, so every task here belongs to preparing the throw. */
async function prepareThrow(notation: string): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve))
  console.timeStamp('roll')
  await window.stepped.start(notation)
}

/** Of the tasks from the one that rolls. */
async function longestTask(page: Page, work: () => Promise<unknown>): Promise<number> {
  const tasks = await traceTasks(page, () => within(60, work()))
  const sinceRoll = tasks.slice(tasks.findIndex(({ stamps }) => stamps.includes('roll')))
  return Math.max(...sinceRoll.filter(({ isMain }) => isMain).map(({ cpu }) => cpu))
}

/** In real time and a new browser, from the first picture until the rich one after the roll. */
async function firstRoll(site: Site, notation: string): Promise<FirstRoll> {
  await using browser = await launch()
  const page = await newPage(browser)
  let shaders = { atRest: 0, atBest: 0 }
  const longest = await longestTask(page, async () => {
    await page.goto(`${site.urlOf(FIRST_ROLL)}?${new URLSearchParams({ notation })}`)
    shaders = await page.evaluate(() => window.compiles)
  })
  return { longest, ...shaders }
}

async function measureFirstRolls(site: Site): Promise<void> {
  const results = await takeTurns(SIX_SHAPES, ROUNDS, (notation) => firstRoll(site, notation))
  printTable(
    `A table's first roll, and the readying of its rich shaders (medians of ${ROUNDS})`,
    results.map((visits, at) => ({
      Roll: SIX_SHAPES[at],
      'Longest task, CPU ms': median(visits.map(({ longest }) => longest)).toFixed(1),
      'Compiles and links until it rests': median(visits.map(({ atRest }) => atRest)),
      'In all': median(visits.map(({ atBest }) => atBest)),
    })),
  )
}

/** Prints what could freeze a page: compiling shaders, making meshes and labels, and simulating. */
export async function run(): Promise<void> {
  await using site = await serve(await buildSite([FIRST_ROLL, STEPPED]))
  await measureFirstRolls(site)

  await using browser = await launch()
  const page = await openStepped(browser, site, 1)
  let shaders = 0
  const first = await longestTask(page, async () => {
    shaders = await page.evaluate(shadersOfFirstRoll)
  })
  const longest: number[] = []
  for (let roll = 0; roll < WARM_UP + ROLLS; roll++) {
    await page.evaluate(() => window.stepped.clear())
    longest.push(await longestTask(page, () => page.evaluate(prepareThrow, HUNDRED)))
  }
  printTable('Stalls on the manual clock, where nothing is put off to a later frame', [
    {
      'Shaders compiled or linked by the first roll': shaders,
      'Its longest task, CPU ms': first.toFixed(1),
      [`Longest task in ${ROLLS} warm rolls of 100, CPU ms`]: Math.max(
        ...longest.slice(WARM_UP),
      ).toFixed(1),
    },
  ])

  const rows = []
  for (const turn of COSTLY_TURNS) {
    await page.evaluate(() => window.stepped.clear())
    const cpu = await longestTask(page, () =>
      page.evaluate(({ notation, length }) => window.stepped.playTurn(notation, length), turn),
    )
    rows.push({ Roll: turn.notation, Throws: turn.length, 'Longest task, CPU ms': cpu.toFixed(1) })
  }
  printTable('Costly rolls', rows)
}
