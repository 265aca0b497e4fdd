import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { demoSite } from './support/demoSite'

let site
beforeAll(async () => {
  site = await demoSite()
})
afterEach(async () => expect(await site.leave()).toEqual([]))
afterAll(() => site?.close())

const WIDE = { viewport: { width: 920, height: 600 } }
const button = (page, name) => page.getByRole('button', { name, exact: true })
const eventually = (read) => expect.poll(read, { timeout: 60_000 })
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText())
const hasFocus = (target) => target.evaluate((element) => element === document.activeElement)
const result = (page) => page.locator('[data-pipkit=result]')

/** Reaches a control with the Tab key alone, then presses a key on it. */
async function tabTo(page, target, key = 'Enter') {
  const element = await target.elementHandle()
  for (let presses = 0; !(await hasFocus(element)); presses++) {
    if (presses > 40) throw new Error(`Tab never reached ${target}`)
    await page.keyboard.press('Tab')
  }
  await page.keyboard.press(key)
}

async function rollNotation(page, notation) {
  await page.getByLabel('Notation').fill(notation)
  await page.keyboard.press('Enter')
}

test('every page passes axe when wide and dark, and the keyboard finds them all', async () => {
  const page = await site.visit('#/nowhere', WIDE)
  await tabTo(page, button(page, 'Switch to dark colours'))
  await page.reload()
  await button(page, 'Switch to light colours').waitFor()
  const titles = {
    Pipkit: 'Dice that',
    Tray: 'Dice tray',
    Game: 'Fistful',
    Motion: 'Motion',
    Board: 'Island',
  }
  for (const [name, title] of Object.entries(titles)) {
    await page.getByRole('link', { name, exact: true }).press('Enter')
    await page.getByRole('heading', { level: 1, name: title }).waitFor()
    await eventually(() => hasFocus(page.getByRole('main'))).toBe(true)
    expect(await site.audit(page), name).toEqual([])
  }
})

test('the landing page gives the install line, and its example rolls', async () => {
  const page = await site.visit('#/', { webgl: true })
  await eventually(() => page.locator('[data-pipkit=chip]').count()).toBe(3)
  await page.getByRole('region', { name: 'Install' }).getByRole('button').click()
  await eventually(() => clipboard(page)).toBe(
    'npm install ./pipkit-0.1.0.tgz three @react-three/fiber',
  )
  await button(page, 'Roll').click()
  await eventually(() => result(page).textContent()).toMatch(/^2d6: \[[1-6], [1-6]\] = \d+$/)
  expect(await site.audit(page)).toEqual([])
})

test('when the WebGL chunk fails to load, the table rolls in 2D', async () => {
  const page = await site.visit('#/nowhere', { webgl: true })
  await page.route(/createWebGLRenderer/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'throw new Error("Cut short")' }),
  )
  await page.goto(`${site.address}#/tray`)
  await page.locator('canvas[data-renderer=canvas]').waitFor()
  await rollNotation(page, '2d6')
  await eventually(() => result(page).textContent()).toMatch(/^2d6: \[[1-6], [1-6]\] = \d+$/)
})

test('the hero plays by itself, and can be paused', async () => {
  const page = await site.visit('#/nowhere', { reducedMotion: 'no-preference' })
  await page.clock.install()
  await page.goto(site.address)
  await eventually(() => page.locator('[data-pipkit=chip]').count()).toBeGreaterThan(0)
  await button(page, 'Pause the dice').click()
  const chips = page.getByRole('list', { name: 'Results' })
  const before = await chips.textContent()
  await page.clock.runFor(10_000)
  expect(await chips.textContent()).toBe(before)
  await button(page, 'Resume the dice').click()
  await eventually(() => chips.textContent()).not.toBe(before)
})

test('the tray works by keyboard alone, and a mistake loses nothing', async () => {
  const page = await site.visit('#/tray')
  await tabTo(page, button(page, 'Theme: Marble'))
  await page.getByRole('menu').waitFor()
  expect(await site.audit(page)).toEqual([])
  await page.keyboard.press('g')
  await page.keyboard.press('Enter')
  await eventually(() => hasFocus(button(page, 'Theme: Gem'))).toBe(true)

  await tabTo(page, button(page, 'Settings'))
  await tabTo(page, page.getByLabel('Label each die'), 'Space')
  expect(await site.audit(page)).toEqual([])
  await page.keyboard.press('Escape')
  await eventually(() => hasFocus(button(page, 'Settings'))).toBe(true)

  const field = page.getByLabel('Notation')
  await tabTo(page, field)
  await eventually(() => page.locator('[data-pipkit=value]').count()).toBe(3)
  const rolled = await result(page).textContent()
  await page.keyboard.press('End')
  await page.keyboard.type('+*1\n')
  expect(await page.getByRole('alert').locator('mark').textContent()).toBe('*')
  expect(await field.inputValue()).toBe('3d6+2+*1')
  expect(await result(page).textContent()).toBe(rolled)
  expect(await site.audit(page)).toEqual([])

  await tabTo(page, button(page, 'Advantage 2d20kh1'))
  await tabTo(page, button(page, 'Add 100 rolls'))
  await page.getByText('Rolled (101)').waitFor()
  await button(page, 'Replay roll 1').press('Enter')
  await page.getByText('Rolled (1)').waitFor()
  expect(await result(page).textContent()).toBe(rolled)
  const history = page.getByRole('region', { name: 'History' })
  expect(await history.getByRole('img').count()).toBe(3 + 2)
})

test('a link replays the roll in another browser, down to where the dice lie', async () => {
  const places = (page) =>
    page
      .locator('[data-pipkit=stage] li')
      .evaluateAll((dice) => dice.map((die) => die.style.cssText))
  async function labelDice(page) {
    await button(page, 'Settings').click()
    await page.getByLabel('Label each die').check()
    await button(page, 'Close').click()
    await eventually(() => places(page)).toHaveLength(5)
  }

  const sender = await site.visit('#/tray')
  await button(sender, 'Settings').click()
  await sender.getByLabel('Gravity').fill('150')
  await button(sender, 'Close').click()
  await rollNotation(sender, '4d6kh3+1d20 # <b>é</b>')
  await labelDice(sender)
  await button(sender, 'Copy link').click()
  await eventually(() => clipboard(sender)).toContain('#/tray?roll=')
  const link = await clipboard(sender)

  const receiver = await site.visit(link, { webgl: true })
  await labelDice(receiver)
  expect(await result(receiver).textContent()).toBe(await result(sender).textContent())
  await eventually(() => places(receiver)).toEqual(await places(sender))
  await receiver.getByRole('heading', { name: 'Totals of 4d6kh3+1d20 # <b>é</b>' }).waitFor()

  await receiver.goto(link.slice(0, -12))
  await receiver.getByText('It was cut short or changed on the way.').waitFor()
  expect(await site.audit(receiver)).toEqual([])
})

test('a whole game, with a reload in the middle', async () => {
  const page = await site.visit('#/game', { hasTouch: true })
  const table = () => page.locator('.game').ariaSnapshot()
  const hand = page.getByRole('group', { name: 'Your dice' }).getByRole('button')
  const offers = page.locator('.box[data-state=offered]')
  const points = []

  for (let turn = 1; turn <= 13; turn++) {
    if (turn === 1) await button(page, 'Roll (3 left)').tap()
    else await page.keyboard.press('Enter')
    await offers.first().waitFor()

    if (turn === 7) {
      await hand.nth(1).tap()
      const held = await hand.nth(1).getAttribute('aria-label')
      await button(page, 'Roll (2 left)').tap()
      await page.getByRole('list', { name: 'Dice to hold' }).waitFor()
      await page.getByText('Hold dice, or pick a box.').waitFor()
      expect(await site.audit(page)).toEqual([])
      const before = await table()
      await page.reload()
      await eventually(table).toBe(before)
      await tabTo(page, button(page, 'Roll (1 left)'))
      await page.getByText('Pick a box on the card.').waitFor()
      expect(await hand.nth(1).getAttribute('aria-label')).toBe(held)
      expect(await button(page, 'Roll (0 left)').isDisabled()).toBe(true)
    }

    expect(await offers.count()).toBe(14 - turn)
    points.push(Number(await offers.first().locator('.box-points').textContent()))
    await offers.first().press('Enter')
  }

  const sum = (list) => list.reduce((a, b) => a + b)
  const total = sum(points) + (sum(points.slice(0, 6)) >= 63 ? 35 : 0)
  await page.getByRole('dialog', { name: 'Game over' }).getByText(`${total} points`).waitFor()
  expect(await site.audit(page)).toEqual([])
  await page.keyboard.press('Enter')
  await page.getByText(`Best so far: ${total}`).waitFor()
  await page.getByText('Turn 1 of 13.').waitFor()
})

test('a damaged save is explained, and kept until the player lets it go', async () => {
  const saved = { name: 'pipkit-demo:game', value: '{"version":1,"card":{"on' }
  const origins = [{ origin: new URL(site.address).origin, localStorage: [saved] }]
  const page = await site.visit('#/game', { storageState: { cookies: [], origins } })
  expect(await page.getByRole('alert').textContent()).toContain('It is cut short')
  expect(await page.evaluate((name) => localStorage.getItem(name), saved.name)).toBe(saved.value)
  await button(page, 'Discard it and play').click()
  await button(page, 'Roll (3 left)').waitFor()
})

test('two tabs share one game, and a full storage is owned up to', async () => {
  const first = await site.visit('#/game')
  const second = await first.context().newPage()
  await second.goto(first.url())
  await button(second, 'Roll (3 left)').click()
  await button(first, 'Roll (2 left)').waitFor()

  await first.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError')
    }
  })
  await button(first, 'Roll (2 left)').click()
  await first.getByText('This game is not being saved').waitFor()
  await button(first, 'Roll (1 left)').waitFor()
})

test('the gallery moves its menu and modal as tuned, and gives the code', async () => {
  const page = await site.visit('#/motion')
  await tabTo(page, page.getByRole('radio', { name: 'spring' }), 'ArrowRight')
  await tabTo(page, page.getByRole('radio', { name: 'Physics' }), 'ArrowRight')
  await tabTo(page, page.getByLabel('Duration'), 'ArrowRight')
  await tabTo(page, button(page, 'Copy'))
  await eventually(() => clipboard(page)).toContain(
    "motion: { curve: 'linear' },\n  duration: 0.45,",
  )
  expect(await site.audit(page)).toEqual([])

  await page.getByLabel('Play despite reduced motion').check()
  await page.evaluate(() => {
    const { animate } = Element.prototype
    window.lasted = {}
    Element.prototype.animate = function (keyframes, timing) {
      window.lasted[this.dataset.pipkit] ??= Math.round(timing.duration)
      return animate.call(this, keyframes, timing)
    }
  })
  await button(page, 'Menu').click()
  await page.getByRole('menuitem', { name: 'Parry' }).click()
  await page.getByRole('heading', { name: 'Parry' }).waitFor()
  await button(page, 'Modal').click()
  await button(page, 'Take the gem').click()
  expect(await page.evaluate(() => window.lasted)).toMatchObject({ menu: 450, modal: 450 })
})

test('the token hops by the roll, is steered by keys and stick, and the camera follows', async () => {
  const page = await site.visit('#/board', { reducedMotion: 'no-preference' })
  const centreOf = async (target) => {
    const { x, y, width, height } = await target.boundingBox()
    return { x: x + width / 2, y: y + height / 2 }
  }
  const token = page.getByRole('img', { name: 'Your token' })
  async function eastOf(target) {
    return (await centreOf(token)).x - (await centreOf(target)).x
  }

  await tabTo(page, button(page, 'Roll'))
  const news = await page.getByText(/^You rolled/).textContent()
  const [rolled, number] = news.match(/\d+/g).map(Number)
  expect(number).toBe(1 + rolled)
  await page.getByRole('img', { name: `d6: ${rolled}` }).waitFor()
  const stone = page.locator('.scenery text').nth(number - 1)
  await eventually(() => eastOf(stone)).toBeCloseTo(0, 0)
  await eventually(() => eastOf(page.getByRole('region', { name: 'Board' }))).toBeCloseTo(0, 0)
  await page.getByText(`${rolled >= 3 ? 1 : 0} of 6 coins`).waitFor()
  expect(await site.audit(page)).toEqual([])

  await page.keyboard.down('ArrowLeft')
  await eventually(() => eastOf(stone)).toBeLessThan(-60)
  await page.keyboard.up('ArrowLeft')
  await page.locator('.stick').hover({ position: { x: 85, y: 48 } })
  await page.mouse.down()
  await eventually(() => eastOf(stone)).toBeGreaterThan(30)
})
