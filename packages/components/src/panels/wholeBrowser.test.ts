import { once } from 'node:events'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { chromium } from 'playwright'
import { build } from 'vite'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { aliases } from '../../../../scripts/aliases.mjs'
import { launchOptions } from '../../../../scripts/chromium.mjs'

// The browser project hides scrollbars and shares its browser. These need one of their own.

let browser
let page
let script

beforeAll(async () => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: aliases },
    define: { 'process.env.NODE_ENV': '"development"' },
    build: {
      write: false,
      minify: false,
      lib: {
        entry: join(import.meta.dirname, 'testing/page.tsx'),
        formats: ['iife'],
        name: 'page',
      },
    },
  })
  script = output[0].code
  const options = await launchOptions()
  browser = await chromium.launch({
    ...options,
    // Nothing here needs WebGL, and emulating a GPU makes every frame slow.
    args: [...options.args, '--disable-gpu'],
    ignoreDefaultArgs: ['--hide-scrollbars'],
  })
  page = await browser.newPage({ viewport: { width: 500, height: 400 } })
  await page.setContent('<!doctype html><style id="css"></style><body>')
  await page.addScriptTag({ content: script })
}, 120_000)
afterAll(() => browser?.close(), 120_000)

const show = (props) => page.evaluate((shown) => window.show(shown), props)
const nextFrame = () => page.evaluate(() => new Promise(requestAnimationFrame))
const finishAll = () =>
  page.evaluate(async () => {
    for (const animation of document.getAnimations()) animation.finish()
    await new Promise(requestAnimationFrame)
  })

const layout = (tab = page) =>
  tab.evaluate(() =>
    ['main', 'header'].map((name) => document.querySelector(name).getBoundingClientRect().toJSON()),
  )

test.each([
  '',
  'html{overflow-y:scroll}',
  'body{overflow-y:scroll}',
  'html,body{height:100%}body{overflow-x:hidden}',
  'html{direction:rtl}',
])('on a page with a scrollbar and CSS "%s", a modal shifts nothing', async (css) => {
  await show({})
  await page.evaluate((text) => {
    document.getElementById('css').textContent = text
    scrollTo(0, 500)
  }, css)
  const before = await layout()
  expect(
    await page.evaluate(() => innerWidth - document.documentElement.clientWidth),
  ).toBeGreaterThan(0)

  await show({ modal: true })
  await finishAll()
  await page.mouse.move(20, 20)
  await page.mouse.wheel(0, 300)
  await page.keyboard.press('PageDown')
  await nextFrame()
  await nextFrame()
  expect(await layout()).toEqual(before)
  await show({})
  expect(await layout()).toEqual(before)
  await finishAll()
  await page.mouse.wheel(0, 300)
  await page.waitForFunction(() => scrollY === 800)
})

/** Why Chromium kept each of the animations that `props` starts off the compositor; 0 if it did not. */
async function refusals(props) {
  await show({ effect: props.effect, drawer: props.drawer })
  await finishAll()
  await page.evaluate(() => scrollTo(0, 0))
  await browser.startTracing(page, { categories: ['blink.animations'] })
  await show(props)
  await page.evaluate(() => Promise.all(document.getAnimations().map(({ ready }) => ready)))
  const events = JSON.parse(await browser.stopTracing()).traceEvents
  return events.flatMap(({ args }) => args?.data?.compositeFailed ?? [])
}

test('all but a collapse run on the compositor, where a blocked main thread cannot stop them', async () => {
  expect(await refusals({ panel: true, effect: 'collapse' })).not.toEqual([])
  for (const effect of ['fade', 'scale', 'slide', 'swing', 'drop']) {
    expect(await refusals({ panel: true, effect }), effect).toEqual([])
  }
  expect(await refusals({ modal: true })).toEqual([])
  expect(await refusals({ modal: true, drawer: 'left' })).toEqual([])
})

test('two copies of the package share the scroll lock, so the page scrolls after the last modal', async () => {
  await show({})
  const firstCopy = await page.evaluateHandle(() => window.show)
  await page.addScriptTag({ content: script })
  const locks = await page.evaluate((first) => {
    document.getElementById('css').textContent = ''
    scrollTo(0, 0)
    const second = window.show
    const steps = [
      [first, true],
      [second, true],
      [first, false],
      [second, false],
    ]
    return steps.map(([copy, modal]) => {
      copy({ modal })
      return [document.body.style.overflowY, document.documentElement.style.scrollbarGutter].join()
    })
  }, firstCopy)
  expect(locks).toEqual(['hidden,stable', 'hidden,stable', 'hidden,stable', ','])
  await page.mouse.wheel(0, 300)
  await page.waitForFunction(() => scrollY > 0)
})

async function newTab() {
  const tab = await browser.newPage({ viewport: page.viewportSize() })
  onTestFinished(() => tab.close())
  return tab
}

test('without scrollbar-gutter, a modal shifts nothing and the wheel moves nothing', async () => {
  const tab = await newTab()
  await tab.setContent(
    '<!doctype html><style>html { scrollbar-gutter: auto !important }</style><body>',
  )
  await tab.evaluate(() => {
    const { supports } = CSS
    CSS.supports = (...query) => query[0] !== 'scrollbar-gutter' && supports(...query)
  })
  await tab.addScriptTag({ content: script })
  await tab.evaluate(() => window.show({}))
  const before = await layout(tab)
  await tab.evaluate(() => window.show({ modal: true }))
  const nextFrames = () =>
    tab.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    )
  await nextFrames()
  await tab.mouse.move(20, 20)
  await tab.mouse.wheel(0, 300)
  await nextFrames()
  expect(await layout(tab)).toEqual(before)
  await tab.evaluate(() => window.show({}))
  await nextFrames()
  await tab.mouse.wheel(0, 100)
  await tab.waitForFunction(() => scrollY === 100)
})

/** A tab whose page allows only styles that carry the nonce `abc`. */
async function openStrictPage(html) {
  const server = createServer((_, response) => {
    response.setHeader('content-type', 'text/html; charset=utf-8')
    response.setHeader('content-security-policy', "style-src 'nonce-abc'")
    response.end(`<!doctype html><body><div id="app">${html}</div>`)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.close()
  })
  const tab = await newTab()
  const complaints = []
  tab.on('console', (message) => {
    if (message.type() === 'error') complaints.push(message.text())
  })
  await tab.goto(`http://127.0.0.1:${server.address().port}`)
  return { tab, complaints }
}

const radiiIn = (tab) =>
  tab.evaluate(() =>
    ['menu-button', 'chip', 'modal'].map(
      (part) => getComputedStyle(document.querySelector(`[data-pipkit=${part}]`)).borderRadius,
    ),
  )
const STYLED_RADII = ['12px', '11.2px', '16px']

async function start(tab, nonce) {
  await tab.addScriptTag({ content: script })
  await tab.evaluate((given) => window.start(given), nonce)
  await tab.locator(':modal').waitFor()
}

test.each([
  ['abc', STYLED_RADII],
  [undefined, ['0px', '0px', '0px']],
])('under a nonce-only style-src, the nonce %s gives corners of %j', async (nonce, radii) => {
  const { tab, complaints } = await openStrictPage('')
  await start(tab, nonce)
  expect([await radiiIn(tab), complaints.length === 0]).toEqual([radii, nonce !== undefined])
})

test("under a nonce-only style-src, the server's HTML is styled, and hydrates quietly", async () => {
  const html = await page.evaluate(() => window.serverHtml('abc'))
  const { tab, complaints } = await openStrictPage(html)
  expect(await radiiIn(tab)).toEqual(STYLED_RADII)
  await start(tab, 'abc')
  expect([await radiiIn(tab), complaints]).toEqual([STYLED_RADII, []])
})
