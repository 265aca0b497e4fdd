import { spawn } from 'node:child_process'
import { join } from 'node:path'
import { describe, expect, inject, onTestFinished, test } from 'vitest'
import {
  buildViteApp,
  openPage,
  REACT,
  rollOnPage,
  serveViteApp,
  THREE,
  writeViteApp,
} from './support/viteApp'
import { examplesIn, scratchFolder, sh, versionsOf, writeFiles } from './support/workbench'

const scratch = scratchFolder()
const [readmeExample] = examplesIn('README.md')
/** The example in the docs that exports this component, as a Next.js page. */
function pageOf(doc, component) {
  const example = examplesIn(doc).find((code) => code.includes(`export const ${component} `))
  return `${example}\nexport default ${component}`.replace('export const', 'const')
}
const pipkit = `file:${inject('tarballs').pipkit}`

/** Starts the built Next.js app on a free loopback port, and returns its address. */
function serveNextApp(cwd) {
  const next = join(cwd, 'node_modules/next/dist/bin/next')
  const env = { ...process.env, NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' }
  const server = spawn(
    process.execPath,
    [next, 'start', '--hostname', '127.0.0.1', '--port', '0'],
    { cwd, env },
  )
  onTestFinished(() => server.kill())
  return new Promise((resolve, reject) => {
    server.stdout.on('data', (line) => {
      const [address] = String(line).match(/http:\/\/127\.0\.0\.1:\d+/) ?? []
      if (address) resolve(address)
    })
    server.on('exit', () => reject(new Error('Next.js stopped')))
  })
}

describe.each([
  ['npm', ['npm', 'install', '--no-audit']],
  ['pnpm', ['npx', '--yes', 'pnpm@10', 'install']],
])('under %s', (manager, install) => {
  test('a Vite app rolls', async () => {
    const app = writeViteApp(join(scratch, `vite-${manager}`), readmeExample, { ...THREE, pipkit })
    await sh(app, ...install)
    await buildViteApp(app)
    const { page, complaints } = await openPage()
    await page.goto(await serveViteApp(app))
    await rollOnPage(page)
    expect(complaints).toEqual([])
  })

  test('a Next.js App Router app renders on the server, hydrates and rolls', async () => {
    const app = writeFiles(join(scratch, `next-${manager}`), {
      'package.json': {
        private: true,
        dependencies: { ...REACT, ...THREE, ...versionsOf('@types/node'), next: '16', pipkit },
      },
      'app/layout.tsx': `export default function Layout({ children }: { children: React.ReactNode }) {
        return <html lang="en"><head><link rel="icon" href="data:," /></head><body>{children}</body></html>
      }`,
      // A server component: it uses the core itself, and hands the rest to the client.
      'app/page.tsx': `import { Dice, EasedModal, EasedPanel } from 'pipkit'
        import { roll } from 'pipkit/core'
        import { DiceTable } from 'pipkit/table'
        export default function Page() {
          const { total } = roll('d20', { values: [17] })
          return <>
            <DiceTable />
            <EasedPanel open>Served {total} <Dice value={4} /></EasedPanel>
            <EasedModal trigger={<button>Rules</button>}>Roll high.</EasedModal>
          </>
        }`,
      'app/theme/page.tsx': pageOf('docs/themes.md', 'Weather'),
      'app/effects/page.tsx': pageOf('docs/effects.md', 'Lively'),
      'public/storm.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    })
    await sh(app, ...install)
    await sh(app, 'npx', '--no', 'next', 'build')
    const address = await serveNextApp(app)
    expect(await (await fetch(address)).text()).toMatch(
      /data-pipkit="table".*>Roll<.*Served <!-- -->17/s,
    )
    const { page, complaints } = await openPage()
    await page.goto(address)
    await rollOnPage(page)
    await page.getByRole('button', { name: 'Rules' }).click()
    await page.getByRole('dialog').waitFor()
    for (const example of ['theme', 'effects']) {
      await page.goto(`${address}/${example}`)
      await page.locator('canvas[data-renderer=webgl]').waitFor()
      await page.getByRole('button', { name: 'Roll' }).click()
      await page.locator('[data-pipkit=table][data-state=settled]').waitFor()
    }
    expect(complaints).toEqual([])
  })
})
