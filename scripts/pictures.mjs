import { join } from 'node:path'
import { aliases } from './aliases.mjs'
import { installChromium, launchOptions } from './chromium.mjs'
import { install } from './install.mjs'
import { root } from './run.mjs'

install()
await installChromium()
const { chromium } = await import('playwright')
const { createServer } = await import('vite')
const { SHOOTS } = await import('./pictures/shoots.mjs')

const asked = process.argv.slice(2)
const unknown = asked.find((name) => !Object.hasOwn(SHOOTS, name))
if (unknown) {
  console.error(`There is no picture "${unknown}"; choose from ${Object.keys(SHOOTS).join(', ')}.`)
  process.exit(1)
}

const server = await createServer({
  root: join(root, 'scripts/pictures'),
  cacheDir: join(root, 'node_modules/.vite-pictures'),
  resolve: { alias: aliases },
  server: { host: '127.0.0.1', port: 0 },
})
await server.listen()
const browser = await chromium.launch(await launchOptions())
try {
  for (const name of asked.length > 0 ? asked : Object.keys(SHOOTS)) {
    const { file, viewport, shoot } = SHOOTS[name]
    const page = await browser.newPage({ viewport, deviceScaleFactor: 2 })
    page.setDefaultTimeout(120_000)
    await page.goto(`${server.resolvedUrls.local[0]}#${name}`)
    await shoot(page, join(root, 'docs/pictures', file))
    await page.close()
    console.log(`Made docs/pictures/${file}`)
  }
} finally {
  await browser.close()
  await server.close()
}
