import { spawnSync } from 'node:child_process'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder, writeFiles } from '../test/support/workbench'
import { root } from './run.mjs'

const scratch = scratchFolder()

test('lint refuses imports that run the wrong way, and only those', () => {
  const cases = [
    ['packages/physics-core/src/a', 'react', false],
    ['packages/physics-core/src/a', '@pipkit/hooks', false],
    ['packages/physics-core/src/a', '../../../hooks/src/index', false],
    ['packages/physics-core/src/a', '../math/vector', true],
    ['packages/hooks/src/a', 'three', false],
    ['packages/hooks/src/a', '@pipkit/components', false],
    ['packages/hooks/src/a', '../../../physics-core/src/index', false],
    ['packages/hooks/src/a', '@pipkit/physics-core', true],
    ['packages/components/src/a', 'three', false],
    ['packages/components/src/a', '../table/DiceTable', false],
    ['packages/components/src/table', 'pipkit', false],
    ['packages/components/src/table', 'three', true],
    ['packages/components/src/table/model', 'three', false],
    ['packages/components/src/table/model', 'react', false],
    ['packages/components/src/table/model', '../render/Display', false],
    ['packages/components/src/table/model', '../../appearance/camera', true],
    ['apps/demo/src', '@pipkit/hooks', false],
    ['apps/demo/src', '../../../packages/hooks/src/index', false],
    ['apps/demo/src', 'pipkit/table', true],
  ].map(([folder, source, allowed], at) => ({ file: `${folder}/case${at}.ts`, source, allowed }))
  writeFiles(
    scratch,
    Object.fromEntries(cases.map(({ file, source }) => [file, `export { x } from '${source}'\n`])),
  )
  cpSync(join(root, 'biome.json'), join(scratch, 'biome.json'))

  const biome = join(root, 'node_modules/@biomejs/biome/bin/biome')
  const { stdout } = spawnSync(
    process.execPath,
    [biome, 'lint', '--vcs-enabled=false', '--reporter=github'],
    { cwd: scratch, encoding: 'utf8' },
  )
  const refusals = stdout
    .split('\n')
    .filter((line) => line.includes('noRestrictedImports'))
    .join()
  expect(
    cases.filter(({ file, allowed }) => refusals.includes(file.split('/').at(-1)) === allowed),
  ).toEqual([])
})
