import { join } from 'node:path'
import axe from 'axe-core'
import { chromium } from 'playwright'
import { preview } from 'vite'
import { launchOptions } from '../../scripts/chromium.mjs'
import { root } from '../../scripts/run.mjs'

const DEMO = join(root, 'apps/demo')
/** A limit for hangs on a loaded machine, and no measure of speed. */
const PATIENCE_MS = 60_000

function withoutWebGL() {
  const { getContext } = HTMLCanvasElement.prototype
  HTMLCanvasElement.prototype.getContext = function (kind, settings) {
    return kind.startsWith('webgl') ? null : getContext.call(this, kind, settings)
  }
}

/** Serves the built demo from a subfolder on loopback, and starts a browser for it. */
export async function demoSite() {
  const server = await preview({
    root: DEMO,
    base: '/some/folder/',
    logLevel: 'silent',
    preview: { host: '127.0.0.1', port: 0 },
  })
  const [address] = server.resolvedUrls.local
  const browser = await chromium.launch(await launchOptions())
  const problems = []

  return {
    address,

    /**
     * Opens a route or a whole address in a fresh browser profile. Emulated WebGL takes seconds to
     * start, so unless it is asked for the profile has none, and tables fall back to 2D. `saved`
     * gives the text that the demo finds in storage, by name.
     */
    async visit(where, { webgl = false, saved = {}, ...options } = {}) {
      const localStorage = Object.entries(saved).map(([name, value]) => ({
        name: `pipkit-demo:${name}`,
        value,
      }))
      const origins = [{ origin: new URL(address).origin, localStorage }]
      const context = await browser.newContext({
        viewport: { width: 320, height: 640 },
        reducedMotion: 'reduce',
        permissions: ['clipboard-read', 'clipboard-write'],
        storageState: localStorage.length > 0 ? { cookies: [], origins } : undefined,
        ...options,
      })
      if (!webgl) await context.addInitScript(withoutWebGL)
      context.setDefaultTimeout(PATIENCE_MS)
      context.on(
        'console',
        (message) => message.type() === 'error' && problems.push(message.text()),
      )
      context.on('weberror', (error) => problems.push(error.error().message))
      context.on('request', (request) => {
        if (!request.url().startsWith(address)) problems.push(`Fetched ${request.url()}`)
      })
      const page = await context.newPage()
      await page.goto(new URL(where, address).href)
      await page.getByRole('heading', { level: 1 }).waitFor()
      return page
    },

    /** What axe finds on the page as it is now, and whether it scrolls sideways. */
    async audit(page) {
      if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source)
      return page.evaluate(async () => {
        const { violations } = await window.axe.run({ resultTypes: ['violations'] })
        const { scrollWidth, clientWidth } = document.documentElement
        return [
          ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
          ...(scrollWidth > clientWidth ? [`${scrollWidth} px wide in ${clientWidth}`] : []),
        ]
      })
    },

    /** Closes every page, and returns their errors and any requests that left the site. */
    async leave() {
      await Promise.all(browser.contexts().map((context) => context.close()))
      return problems.splice(0)
    },

    async close() {
      await browser.close()
      await server.close()
    },
  }
}
