import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { demoSite } from './support/demoSite'

// The demo's shared room and its 3D race, in a real browser.

let site
beforeAll(async () => {
  site = await demoSite()
})
afterEach(async () => expect(await site.leave()).toEqual([]))
afterAll(() => site?.close())

const button = (page, name) => page.getByRole('button', { name, exact: true })
const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 25 })
const players = (page) => page.locator('.players li').allTextContents()
const log = (page) => page.locator('.room-log li').allTextContents()
const picture = (page) => page.locator('canvas').evaluate((canvas) => canvas.toDataURL())

async function openTab(opener) {
  const opened = opener.context().waitForEvent('page')
  await opener.getByRole('link', { name: 'Open a second tab' }).click()
  const tab = await opened
  await tab.locator('canvas').waitFor()
  return tab
}

async function expectSameTable(first, second) {
  await eventually(async () => `${await log(first)}` === `${await log(second)}`).toBe(true)
  await eventually(async () => (await picture(first)) === (await picture(second))).toBe(true)
}

test('tabs share one table, and a secret stays in the game master’s until it is revealed', async () => {
  const ann = await site.visit('#/room')
  const bo = await openTab(ann)
  await eventually(() => players(ann)).toEqual(['20Ann you, game master', '20Bo '])
  await bo.evaluate(() => {
    window.heard = []
    window.listener = new BroadcastChannel('pipkit-demo:room')
    window.listener.onmessage = ({ data }) => window.heard.push(data)
  })
  const knownToBo = () =>
    bo.evaluate(() => JSON.stringify([window.heard, { ...localStorage }, { ...sessionStorage }]))

  await bo.getByLabel('Your name').fill('<img src=x>')
  await button(bo, 'Roll').press('Enter')
  await eventually(() => log(ann)).toEqual([expect.stringMatching(/^<img src=x> +2d6\+3: .* \d+$/)])
  await expectSameTable(ann, bo)
  const beforeSecret = await picture(bo)

  await ann.getByLabel('Roll in secret').press('Space')
  await ann.getByLabel('Notation').fill('1d20+7654321')
  await ann.keyboard.press('Enter')
  await eventually(async () => (await log(bo))[0]).toMatch(/^Ann in secret +\?$/)
  await eventually(async () => (await picture(bo)) === beforeSecret).toBe(false)
  await button(ann, 'Reveal 1d20+7654321').waitFor()
  expect(await site.audit(ann)).toEqual([])

  const late = await openTab(ann)
  await expectSameTable(late, bo)
  await ann.reload()
  await button(ann, 'Reveal 1d20+7654321').waitFor()
  await eventually(() => players(ann)).toEqual([
    '20Ann you, game master',
    '20<img src=x> ',
    '20Cy ',
  ])
  // A duplicated tab would start with a copy of this.
  expect(await ann.evaluate(() => sessionStorage.length)).toBe(0)
  expect(await knownToBo()).toContain('"concealed":true')
  expect(await knownToBo()).not.toContain('76543')

  const blank = await picture(bo)
  await button(ann, 'Reveal 1d20+7654321').press('Enter')
  await eventually(async () => (await log(bo))[0]).toMatch(/^Ann revealed 1d20\+7654321: /)
  await expectSameTable(bo, ann)
  await expectSameTable(late, ann)
  expect((await picture(bo)) === blank).toBe(false)
  expect(await knownToBo()).toContain('76543')

  await late.close({ runBeforeUnload: true })
  await button(bo, 'Take over').press('Enter')
  await eventually(() => players(ann)).toEqual(['20Ann you', '20<img src=x> game master'])
  await bo.keyboard.press('Enter')
  await eventually(() => ann.locator('[data-pipkit=table]').getAttribute('data-state')).toBe('idle')
  expect(await log(ann)).toHaveLength(2)
})

/** Opens the race, and lists the scripts that it fetches. */
async function visitRace(options) {
  const page = await site.visit('#/nowhere', options)
  const fetched = []
  page.on('request', (request) => fetched.push(request.url()))
  await page.goto(`${site.address}#/race`)
  return { page, hasFetchedFiber: () => fetched.some((url) => url.includes('RaceCanvas')) }
}

/** Whether the red pawn is drawn on the chequered tile. Nothing else that is red comes there. */
async function isRedAtStart(page, canvas) {
  const { x, y, width, height } = await canvas.boundingBox()
  const clip = { x: x + width * 0.45, y: y + height * 0.78, width: width / 10, height: height / 10 }
  const png = [...(await page.screenshot({ clip }))]
  return page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]))
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d')
    context.drawImage(image, 0, 0)
    const { data } = context.getImageData(0, 0, image.width, image.height)
    return data.some((red, at) => at % 4 === 0 && red > 140 && data[at + 1] < 55)
  }, png)
}

test('the race fetches fiber when it is opened, and a roll moves the pawn in 3D', async () => {
  const { page, hasFetchedFiber } = await visitRace({ webgl: true, colorScheme: 'dark' })
  const canvas = page.locator('canvas[data-engine]')
  await canvas.waitFor()
  expect(hasFetchedFiber()).toBe(true)
  await eventually(() => isRedAtStart(page, canvas)).toBe(true)

  await button(page, 'Roll for Red').press('Enter')
  await page.getByText(/^Red has/).waitFor()
  const die = page.getByRole('button', { name: /^Die 1, d6/ })
  await die.press('Space')
  await button(page, 'Reroll the other').waitFor()
  expect(await die.getAttribute('aria-pressed')).toBe('true')
  expect(await site.audit(page)).toEqual([])
  await button(page, 'Reroll the other').press('Enter')
  const news = await page.getByText(/^Red rolled/).textContent()
  const [total, tile] = news.match(/\d+/g)
  expect(tile).toBe(total)
  await page.getByText(`${tile} of 28 tiles`).waitFor()
  await eventually(() => isRedAtStart(page, canvas)).toBe(false)
})

test('without WebGL the race says so, fetches no fiber, and can be played to its end', async () => {
  const { page, hasFetchedFiber } = await visitRace()
  await page.getByText('It needs WebGL').waitFor()
  const action = page.locator('.race .primary')
  while ((await action.textContent()) !== 'Race again') await action.press('Enter')
  await page.getByText(/wins the race/).waitFor()
  expect(await site.audit(page)).toEqual([])
  await action.press('Enter')
  await page.getByText('Red goes first.').waitFor()
  expect(hasFetchedFiber()).toBe(false)
})
