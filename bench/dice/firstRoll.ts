import { readFileSync } from 'node:fs'
import type { CreatePeerWorld } from './Peer'
import { rollToRest } from './rollToRest'

// The whole of a cold process. It is given an engine's URL, and the work as JSON on its input.
const work = JSON.parse(readFileSync(0, 'utf8'))
const started = performance.now()
const engine: typeof import('@pipkit/physics-core') | { createPeerWorld: CreatePeerWorld } =
  await import(process.argv[2])
const imported = performance.now()
if ('simulate' in engine) engine.simulate(engine.roll(work.notation, { seed: work.seed }))
else rollToRest(engine.createPeerWorld(work.setup), work.setup, work.starts)
const rolled = performance.now()
console.log(JSON.stringify({ importing: imported - started, rolling: rolled - imported }))
