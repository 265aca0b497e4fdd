import { join } from 'node:path'
import { expect, inject, test } from 'vitest'
import { root } from '../scripts/run.mjs'
import { REACT } from './support/viteApp'
import { scratchFolder, sh, WORKSPACES, writeFiles } from './support/workbench'

const scratch = scratchFolder()
const tarballs = inject('tarballs')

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
