import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import ts from 'typescript'
import { beforeAll, describe, expect, inject, test } from 'vitest'
import { BUDGETS, measureSize } from '../scripts/budgets.mjs'
import { root } from '../scripts/run.mjs'
import { REACT } from './support/viteApp'
import { pack, scratchFolder, sh, writeFiles } from './support/workbench'

const scratch = scratchFolder()
const WORKSPACES = ['physics-core', 'hooks', 'components']
const tarballs = { pipkit: inject('tarball') }

beforeAll(async () => {
  for (const name of WORKSPACES) tarballs[name] = await pack(scratch, join(root, 'packages', name))
})

test.each(['pipkit', ...WORKSPACES])('%s passes publint and are-the-types-wrong', async (name) => {
  expect(
    await sh(root, 'npx', '--no', '--', 'publint', 'run', tarballs[name], '--strict'),
  ).toContain('All good')
  expect(
    await sh(
      root,
      'npx',
      '--no',
      '--',
      'attw',
      tarballs[name],
      '--profile',
      'esm-only',
      '--no-definitely-typed',
    ),
  ).toContain('node16 (from ESM)')
})

test('the workspaces install and run without the root package', async () => {
  const app = writeFiles(join(scratch, 'workspaces'), {
    'package.json': {
      private: true,
      type: 'module',
      dependencies: { react: REACT.react, 'react-dom': REACT['react-dom'] },
    },
    'main.js': `import { Dice } from '@pipkit/components'
      import { createElement } from 'react'
      import { renderToString } from 'react-dom/server'
      console.log(renderToString(createElement(Dice, { value: 5 })))`,
  })
  await sh(
    app,
    'npm',
    'install',
    '--prefer-offline',
    '--no-audit',
    ...WORKSPACES.map((name) => tarballs[name]),
  )
  expect(await sh(app, 'node', 'main.js')).toMatch(/aria-label="[^"]*5/)
})

describe('the built package', () => {
  const dist = (file) => join(root, 'dist', file)
  const ENTRIES = ['core', 'index', 'table', 'fiber']

  test("marks its React entries 'use client', and not its core", () => {
    const marked = ENTRIES.filter((entry) =>
      /^["']use client["']/.test(readFileSync(dist(`${entry}.js`), 'utf8')),
    )
    expect(marked).toEqual(['index', 'table', 'fiber'])
  })

  test('exports these names and no others', async () => {
    const program = ts.createProgram(
      ENTRIES.map((entry) => dist(`${entry}.d.ts`)),
      { module: ts.ModuleKind.Preserve, types: [] },
    )
    const checker = program.getTypeChecker()
    const lines = ENTRIES.flatMap((entry) =>
      checker
        .getExportsOfModule(
          checker.getSymbolAtLocation(program.getSourceFile(dist(`${entry}.d.ts`))),
        )
        .map((symbol) => {
          const isValue = checker.getAliasedSymbol(symbol).flags & ts.SymbolFlags.Value
          return `${entry === 'index' ? 'pipkit' : `pipkit/${entry}`} ${isValue ? '' : 'type '}${symbol.name}`
        })
        .sort(),
    )
    const declared = lines
      .filter((line) => /^pipkit \w+$/.test(line))
      .map((line) => line.split(' ')[1])
    expect(declared).toEqual(Object.keys(await import(dist('index.js'))).sort())
    // A name in this list is a promise: add to it on purpose, and never take one away.
    await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('./public-exports.txt')
  })

  test.each(BUDGETS)('$name is at most $limit bytes', async (budget) => {
    expect(await measureSize(budget)).toBeLessThanOrEqual(budget.limit)
  })
})
