import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { scratchFolder, sh, WORKSPACES, writeFiles } from '../test/support/workbench'
import { root } from './run.mjs'

const scratch = scratchFolder()
const FOLDERS = [
  '.',
  'apps/demo',
  'apps/storybook',
  'bench',
  ...WORKSPACES.map((name) => `packages/${name}`),
]
const APPS = ['demo', 'storybook', 'bench', '//']

beforeAll(() => {
  const manifests = FOLDERS.map((folder) => `${folder}/package.json`)
  for (const file of ['turbo.json', 'package-lock.json', ...manifests]) {
    cpSync(join(root, file), join(scratch, file))
  }
})

async function plannedTasks() {
  const turbo = join(root, 'node_modules/turbo/bin/turbo')
  const plan = await sh(scratch, process.execPath, turbo, 'run', 'build', 'typecheck', '--dry=json')
  return JSON.parse(plan).tasks.filter(({ task }) => task !== 'source')
}

test.each([
  ['packages/physics-core/src/edit.ts', [...WORKSPACES, ...APPS]],
  ['packages/hooks/src/edit.ts', ['hooks', 'components', ...APPS]],
  ['packages/components/src/edit.ts', ['components', ...APPS]],
  ['entries/edit.ts', APPS],
  ['apps/demo/src/edit.ts', ['demo']],
  ['.storybook/edit.ts', ['storybook']],
  ['packages/physics-core/src/edit.test.ts', []],
  ['docs/edit.md', []],
])('after an edit to %s, Turbo runs again only %j', async (file, expected) => {
  const cached = (await plannedTasks()).map(({ hash }) => hash)
  writeFiles(scratch, { [file]: 'edited' })
  const stale = (await plannedTasks())
    .filter(({ hash }) => !cached.includes(hash))
    .map((task) => task.package.replace('@pipkit/', ''))
  expect(new Set(stale)).toEqual(new Set(expected))
})
