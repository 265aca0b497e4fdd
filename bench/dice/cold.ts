import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { build } from 'tsdown'
import { builtUrl } from '../built'
import { interleave, median } from '../measure'
import { printTable } from '../printTable'
import { PEERS } from './peers'
import { mixedRoll, setupFor, startsFor } from './setup'

const COUNT = 10
const ROUNDS = 25
const output = new URL('../dist/', import.meta.url)

/** Turns the scripts into plain JavaScript, so that no TypeScript loader is among what is timed. */
async function compile(): Promise<void> {
  const peers = Object.values(PEERS).map((file) => [file, `dice/peers/${file}.ts`])
  await build({
    config: false,
    cwd: fileURLToPath(new URL('..', import.meta.url)),
    entry: { firstRoll: 'dice/firstRoll.ts', ...Object.fromEntries(peers) },
    outDir: fileURLToPath(output),
    deps: { skipNodeModulesBundle: true },
    dts: false,
    logLevel: 'error',
  })
}

export async function run(): Promise<void> {
  await compile()
  const setup = setupFor(COUNT)
  const inputs = Array.from({ length: ROUNDS }, (_, seed) => {
    const roll = mixedRoll(COUNT, seed)
    return JSON.stringify({ notation: roll.notation, seed, setup, starts: startsFor(roll) })
  })
  const engines = [
    { name: 'Pipkit', url: builtUrl },
    ...Object.entries(PEERS).map(([name, file]) => ({ name, url: `${output}${file}.mjs` })),
  ]
  const script = fileURLToPath(new URL('firstRoll.mjs', output))
  const results = interleave(engines, ROUNDS, ({ url }, round): Record<string, number> => {
    const options = { input: inputs[round], encoding: 'utf8' } as const
    return JSON.parse(execFileSync(process.execPath, [script, url], options))
  })
  const totals = results.map((all) => median(all.map((one) => one.importing + one.rolling)))
  printTable(
    `Import and first roll of ${COUNT} in a new process (clock time, medians of ${ROUNDS})`,
    engines.map(({ name }, at) => ({
      Engine: name,
      'Import ms': median(results[at].map(({ importing }) => importing)).toFixed(0),
      'Roll ms': median(results[at].map(({ rolling }) => rolling)).toFixed(0),
      'Both ms': totals[at].toFixed(0),
      '× Pipkit': (totals[at] / totals[0]).toFixed(1),
    })),
  )
}
