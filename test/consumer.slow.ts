import { cpSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { beforeAll, describe, expect, inject, test } from 'vitest'
import { root } from '../scripts/run.mjs'
import {
  buildViteApp,
  openPage,
  rollOnPage,
  serveViteApp,
  THREE,
  writeViteApp,
} from './support/viteApp'
import { examplesIn, scratchFolder, sh, writeFiles } from './support/workbench'

const scratch = scratchFolder()
const [readmeExample] = examplesIn('README.md')
const install = (folder, source) =>
  sh(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source)
const tarball = inject('tarballs').pipkit
let fromGit

async function buildFromGit() {
  // A copy of the working tree, so that changes are tested before they are committed.
  const repository = join(scratch, 'repository')
  const files = (
    await sh(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
  ).split('\0')
  for (const file of files.filter((name) => name && existsSync(join(root, name))))
    cpSync(join(root, file), join(repository, file))
  await sh(repository, 'git', 'init')
  await sh(repository, 'git', 'add', '.')
  await sh(
    repository,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    '-c',
    'commit.gpgsign=false',
    'commit',
    '-m',
    'Copy',
  )

  const app = writeViteApp(join(scratch, 'from-git'), readmeExample, THREE)
  await install(app, `git+${pathToFileURL(repository)}`)
  await buildViteApp(app)
  return app
}

beforeAll(() => {
  // The slowest install runs beside the other tests; its own test reports a failure.
  fromGit = buildFromGit()
  fromGit.catch(() => {})
})

async function expectReadmeExampleToRoll(folder) {
  const { page, complaints, requests } = await openPage()
  await page.goto(await serveViteApp(folder))
  await rollOnPage(page)
  expect(complaints).toEqual([])
  // The page and its scripts: no stylesheet, font, model, sound or wasm.
  expect(requests.filter((url) => !/(\/|\.js)$/.test(url))).toEqual([])
}

describe('from the tarball', () => {
  const app = join(scratch, 'from-tarball')
  beforeAll(async () => {
    await install(writeViteApp(app, readmeExample, THREE), tarball)
    await buildViteApp(app)
  })

  test("the README's example builds and rolls", () => expectReadmeExampleToRoll(app))

  test('when the WebGL chunk fails to load, the table rolls in 2D', async () => {
    const { page } = await openPage()
    await page.route(/createWebGLRenderer/, (route) => route.abort())
    await page.goto(await serveViteApp(app))
    await rollOnPage(page, 'canvas')
  })

  test('a canvas table never fetches three', async () => {
    writeFiles(app, {
      'App.tsx': readmeExample.replace('<DiceTable', '<DiceTable renderer="canvas"'),
    })
    await buildViteApp(app)
    const { page, requests } = await openPage()
    await page.goto(await serveViteApp(app))
    await rollOnPage(page, 'canvas')
    const scripts = await Promise.all(requests.map(async (url) => (await fetch(url)).text()))
    expect(scripts.join()).toContain('Rolling…')
    expect(scripts.join()).not.toContain('__THREE__')
  })
})

test('without three, `pipkit` type-checks and builds, and `pipkit/core` runs in Node', async () => {
  const source = `import * as pipkit from 'pipkit'
    import * as core from 'pipkit/core'
    export default function App() {
      const dice = pipkit.useDice('d20', { initialRoll: core.roll('d20') })
      return <p title={String(Object.values({ ...pipkit, ...core }))}><pipkit.Dice dice={dice} /></p>
    }`
  const app = writeViteApp(join(scratch, 'without-three'), source, {})
  await install(app, tarball)
  expect(
    ['three', '@types/three', '@react-three'].filter((name) =>
      existsSync(join(app, 'node_modules', name)),
    ),
  ).toEqual([])
  await buildViteApp(app)
  writeFiles(app, {
    'server.js': `import { roll, simulate } from 'pipkit/core'
      console.log(simulate(roll('d20', { values: [17] })).bodies[0].face)`,
  })
  expect(await sh(app, 'node', 'server.js')).toMatch(/^\D*(\d+m)?17/)
})

test("from a git URL, the README's example builds and rolls", async () => {
  await expectReadmeExampleToRoll(await fromGit)
})
