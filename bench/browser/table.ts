import { median } from '../measure'
import { printTable } from '../printTable'
import { buildSite } from './buildSite'
import { launch, newPage, within } from './chromium'
import { firstDie } from './firstDie'
import { type FrameCost, frameCost } from './frameCost'
import { STEPPED } from './openStepped'
import { serve } from './serve'
import { measureStalls } from './stalls'
import { takeTurns } from './takeTurns'

const PAGES = {
  Pipkit: 'table/pipkit.tsx',
  'dice-box': 'table/diceBox.ts',
  'dice-box-threejs': 'table/diceBoxThree.ts',
}
const ROUNDS = 5
const DICE = 50

type Visit = FrameCost & { load: number }

/** Each visit has a new browser, so that no code or shader is cached. */
async function visit(url: string): Promise<Visit> {
  await using browser = await launch()
  const page = await newPage(browser)
  const load = await within(60, firstDie(page, url))
  return { load, ...(await within(60, frameCost(page, DICE))) }
}

export async function run(): Promise<void> {
  await using site = await serve(await buildSite([...Object.values(PAGES), STEPPED]))
  const results = await takeTurns(Object.values(PAGES).map(site.urlOf), ROUNDS, visit)
  function cell(at: number, measure: keyof Visit, digits = 0): string {
    const medianOf = (visits: Visit[]): number => median(visits.map((one) => one[measure]))
    const ours = medianOf(results[0])
    const own = medianOf(results[at])
    return `${own.toFixed(digits)} (${(own / ours).toFixed(2)} ×)`
  }
  printTable(
    `Page load, then a throw of ${DICE} dice, in ms and × Pipkit (medians of ${ROUNDS})`,
    Object.keys(PAGES).map((name, at) => ({
      Table: name,
      'Load to first die': cell(at, 'load'),
      'Script ahead of the throw': cell(at, 'ahead'),
      'Script a frame': cell(at, 'script', 1),
      'Emulated GPU a frame': cell(at, 'gpu'),
      'Frames seen': median(results[at].map(({ frames }) => frames)),
    })),
  )
  await measureStalls(site)
}
