import { fileURLToPath } from 'node:url'
import { build } from 'vite'
import { afterEach, expect, test, vi } from 'vitest'
import {
  aim,
  bounce,
  createBody,
  createFixedLoop,
  createMover,
  projectile,
  spring,
  tween,
  twins,
} from '../motion'
import { collectLogs } from '../testing/mistakes'
import { warnOfUnknownOptions } from './unknownOptions'

afterEach(() => vi.unstubAllEnvs())

const trip = { from: 0, to: 1, velocity: 1, span: 2 }
const point = { x: 0, y: 0 }

test.each([
  ['stifness', 'stiffness', (extra) => spring({ ...trip, ...extra })],
  ['restitusion', 'restitution', (extra) => bounce({ ...trip, ...extra })],
  ['ease', undefined, (extra) => tween({ ...trip, duration: 1, ...extra })],
  ['gravty', 'gravity', (extra) => projectile({ from: point, to: point, height: 1, ...extra })],
  ['dampning', 'damping', (extra) => aim({ stiffness: 9, ...extra }, trip)],
  ['duraton', 'duration', (extra) => aim({ twin: 'linear', ...extra }, trip)],
  ['Duration', 'duration', (extra) => aim({ curve: 'linear', ...extra }, trip)],
  ['flor', 'floor', (extra) => createBody({ position: 0, step: 0.01, mass: 2, ...extra })],
  ['darg', 'drag', (extra) => createBody({ position: 0 }).configure({ ...extra })],
  ['maxspeed', 'maxSpeed', (extra) => createMover({ position: 0, friction: 1, ...extra })],
  ['steps', 'step', (extra) => createFixedLoop(() => {}, extra)],
  ...Object.entries(twins).map(([name, twin]) => [
    `${name}Rate`,
    undefined,
    (extra) => twin({ ...trip, ...extra }),
  ]),
])('the option %s is warned of once', (typo, meant, call) => {
  const warnings = collectLogs('warn')
  call({})
  expect(warnings).toEqual([])
  call({ [typo]: 1 })
  call({ [typo]: 1 })
  expect(warnings).toEqual([expect.stringContaining(`has no option "${typo}"`)])
  expect(warnings[0]).toContain(meant ? `Did you mean "${meant}"?` : 'Its options are from, to')
})

test('nothing is said in production, or where there is no process', () => {
  const warnings = collectLogs('warn')
  vi.stubEnv('NODE_ENV', 'production')
  warnOfUnknownOptions('owner', { typo: 1 }, {})
  vi.unstubAllEnvs()
  vi.stubGlobal('process', undefined)
  try {
    warnOfUnknownOptions('owner', { typo: 1 }, {})
  } finally {
    vi.unstubAllGlobals()
  }
  expect(warnings).toEqual([])
})

test.each(['development', 'production'])(
  'only a development bundle holds the warning (%s)',
  async (mode) => {
    const input = fileURLToPath(new URL('../motion/spring.ts', import.meta.url))
    const { output } = await build({
      configFile: false,
      logLevel: 'error',
      define: { 'process.env.NODE_ENV': JSON.stringify(mode) },
      build: { write: false, rolldownOptions: { input, preserveEntrySignatures: 'strict' } },
    })
    expect(output[0].code.includes('has no option')).toBe(mode === 'development')
  },
)
