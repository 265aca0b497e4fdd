import { join } from 'node:path'
import { chromium } from 'playwright'
import { preview } from 'vite'
import { expect, onTestFinished } from 'vitest'
import { launchOptions } from '../../scripts/chromium.mjs'
import { sh, versionsOf, writeFiles } from './workbench'

export const REACT = versionsOf(
  'react',
  'react-dom',
  '@types/react',
  '@types/react-dom',
  'typescript',
)
export const THREE = versionsOf('three')

/** Writes a bare Vite app, with no CSS, whose App.tsx is `source`. */
export const writeViteApp = (folder, source, dependencies) =>
  writeFiles(folder, {
    'package.json': {
      private: true,
      type: 'module',
      dependencies: { ...REACT, ...versionsOf('vite'), ...dependencies },
    },
    'tsconfig.json': {
      compilerOptions: {
        strict: true,
        noEmit: true,
        jsx: 'react-jsx',
        module: 'preserve',
        target: 'es2022',
        types: [],
      },
      include: ['*.tsx'],
    },
    'index.html':
      '<!doctype html><link rel="icon" href="data:,"><div id="root"></div><script type="module" src="/main.tsx"></script>',
    'App.tsx': source,
    'main.tsx': `import { StrictMode } from 'react'
      import { createRoot } from 'react-dom/client'
      import App from './App'
      createRoot(document.getElementById('root')!).render(<StrictMode><App /></StrictMode>)`,
  })

/** Type-checks, libraries included, and builds. */
export async function buildViteApp(folder) {
  await sh(folder, 'npx', '--no', 'tsc')
  await sh(folder, 'npx', '--no', 'vite', 'build')
}

/** A page that notes every warning, error and request. */
export async function openPage() {
  const browser = await chromium.launch(await launchOptions())
  onTestFinished(() => browser.close())
  const page = await browser.newPage({ viewport: { width: 480, height: 480 } })
  page.setDefaultTimeout(90_000)
  const [complaints, requests] = [[], []]
  page.on('pageerror', (error) => complaints.push(error.message))
  page.on('request', (request) => requests.push(request.url()))
  page.on('console', (message) => {
    // The emulated GPU remarks on every screenshot.
    const isOurs = !message.text().includes('GL Driver Message')
    if (isOurs && ['warning', 'error'].includes(message.type())) complaints.push(message.text())
  })
  return { page, complaints, requests }
}

export async function serveViteApp(folder) {
  const server = await preview({
    root: folder,
    configFile: false,
    preview: { host: '127.0.0.1', port: 0 },
    build: { outDir: join(folder, 'dist') },
  })
  onTestFinished(() => server.close())
  return server.resolvedUrls.local[0]
}

/** Presses Roll, and checks that dice move on the given renderer and that the total adds up. */
export async function rollOnPage(page, renderer = 'webgl') {
  const canvas = page.locator(`canvas[data-renderer=${renderer}]`)
  const before = await canvas.screenshot()
  await page.getByRole('button', { name: 'Roll' }).click()
  await page.locator('[data-pipkit=table][data-state=settled]').waitFor()
  const [first, second, total] = (await page.getByRole('status').textContent())
    .match(/\[(\d), (\d)\] = (\d+)/)
    .slice(1)
    .map(Number)
  expect(total).toBe(first + second)
  expect((await canvas.screenshot()).equals(before)).toBe(false)
  expect(await page.locator('canvas').count()).toBe(1)
}
