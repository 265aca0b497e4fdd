import { execFile } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { afterAll } from 'vitest'
import { root } from '../../scripts/run.mjs'

export const WORKSPACES = ['physics-core', 'hooks', 'components']

// A user's shell has none of the settings that npm and Vitest pass to this process.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|config_(local_prefix|user_agent))|VITEST|NODE_ENV$|TEST$)/.test(
        name,
      ),
  ),
)

/** Runs a command and returns what it prints; a failure includes all of that. */
export async function sh(cwd, command, ...args) {
  try {
    const options = {
      cwd,
      env: { ...env, NEXT_TELEMETRY_DISABLED: '1', TURBO_TELEMETRY_DISABLED: '1' },
      maxBuffer: 2 ** 26,
      shell: process.platform === 'win32',
    }
    return (await promisify(execFile)(command, args, options)).stdout
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`)
  }
}

/** A folder outside the checkout, removed after the file's tests. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'pipkit-')))
  afterAll(() => rmSync(folder, { recursive: true, force: true }), 120_000)
  return folder
}

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(
      join(folder, name),
      typeof content === 'string' ? content : JSON.stringify(content),
    )
  }
  return folder
}

/** The versions that this repository is tested with, as a `dependencies` object. */
export function versionsOf(...names) {
  const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'))
  return Object.fromEntries(names.map((name) => [name, packages[`node_modules/${name}`].version]))
}

/** The TypeScript blocks of a Markdown file. */
export const examplesIn = (file) =>
  [...readFileSync(join(root, file), 'utf8').matchAll(/^```tsx?\n(.*?)^```/gms)].map(
    ([, code]) => code,
  )
