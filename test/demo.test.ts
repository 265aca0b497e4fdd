import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import savedGames from '../apps/demo/src/game/fixtures/release-0.1.0.json'
import { demoSite } from './support/demoSite'

// What needs a real browser. The pages' logic is tested in jsdom, beside their code.

let site
beforeAll(async () => {
  site = await demoSite()
})
afterEach(async () => expect(await site.leave()).toEqual([]))
afterAll(() => site?.close())

const WIDE = { viewport: { width: 920, height: 600 } }
const button = (page, name) => page.getByRole('button', { name, exact: true })
const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 25 })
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
    Sheet: 'Character sheet',
    Tray: 'Dice tray',
    Room: 'Shared room',
    Game: 'Fistful',
    Race: 'Race in 3D',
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
  await eventually(() => clipboard(page)).toBe('npm install git+file:///path/to/pipkit three')
  await button(page.locator('.start'), 'Roll').click()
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
  await tabTo(page, button(page, 'Replay roll 1'))
  await eventually(() => result(page).textContent()).toBe(rolled)
  expect(await page.locator('.history').getByRole('img').count()).toBe(3 + 2)
  await tabTo(page, button(page, 'Add 100 rolls'))
  await page.getByText('Rolled (101)').waitFor()

  await page.locator('[data-pipkit=hold]').first().press('Space')
  await tabTo(page, button(page, 'Reroll'))
  await page.locator('.history').getByText('reroll').waitFor()
})

test('Enter that is held down rolls once, and a large roll with a target fits a phone', async () => {
  const page = await site.visit('#/tray')
  await page.getByLabel('Notation').fill('14d6dl1+0>=99')
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down('Enter')
  await page.keyboard.up('Enter')
  await page.getByRole('region', { name: 'Values on the table' }).waitFor()
  expect(await page.locator('.history').getByText('Failure').count()).toBe(1)
  await page.getByText('All 14 dice').click()
  expect(await site.audit(page)).toEqual([])
})

test('a link, and the history under other gravity, replay a roll down to where the dice lie', async () => {
  const places = (page) =>
    page
      .locator('[data-pipkit=hold]')
      .evaluateAll((dice) => dice.map((die) => die.closest('li').style.cssText))
  async function setGravity(page, gravity) {
    await button(page, 'Settings').click()
    await page.getByLabel('Gravity').fill(gravity)
    await button(page, 'Close').click()
  }

  const sender = await site.visit('#/tray')
  await setGravity(sender, '150')
  await rollNotation(sender, '4d6kh3+1d20 # <b>é</b>')
  await button(sender, 'Copy link').click()
  await eventually(() => clipboard(sender)).toContain('#/tray?roll=')
  const link = await clipboard(sender)
  const landed = await places(sender)
  const rolled = await result(sender).textContent()
  expect(landed).toHaveLength(5)

  await setGravity(sender, '30')
  await rollNotation(sender, '1d6')
  await eventually(() => places(sender)).toHaveLength(1)
  await button(sender, 'Replay roll 1').click()
  await eventually(() => places(sender)).toEqual(landed)

  const receiver = await site.visit(link, { webgl: true })
  await eventually(() => places(receiver)).toEqual(landed)
  expect(await result(receiver).textContent()).toBe(rolled)
  await receiver.getByRole('heading', { name: 'Totals of 4d6kh3+1d20 # <b>é</b>' }).waitFor()
  expect(receiver.url()).toBe(`${site.address}#/tray`)

  await sender.goto(link.slice(0, -12))
  await sender.getByText('It was cut short or changed on the way.').waitFor()
  expect(await site.audit(sender)).toEqual([])
})

test('a turn by touch and keyboard, from a reload onto an empty table', async () => {
  const saved = { game: savedGames.betweenTurns.text }
  const page = await site.visit('#/game', { saved, hasTouch: true })
  /** The game's dice are red, and nothing else on its table is. */
  const showsDice = () =>
    page.locator('canvas[data-renderer=canvas]').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
      return data.some((red, at) => at % 4 === 0 && red > 150 && data[at + 1] < 50)
    })
  const table = () => page.locator('.game').ariaSnapshot()

  await page.getByText('Turn 4 of 13.').waitFor()
  expect(await site.audit(page)).toEqual([])
  expect(await showsDice()).toBe(false)
  await button(page, 'Roll (3 left)').tap()
  await eventually(showsDice).toBe(true)
  await page.getByRole('group', { name: 'Your dice' }).getByRole('button').nth(1).tap()
  await button(page, 'Roll (2 left)').tap()
  await page.getByRole('list', { name: 'Dice to hold' }).waitFor()
  await page.getByText('Hold dice, or pick a box.').waitFor()
  expect(await site.audit(page)).toEqual([])

  const before = await table()
  await page.reload()
  await eventually(table).toBe(before)
  await tabTo(page, button(page, 'Roll (1 left)'))
  await tabTo(page, page.locator('.box[data-state=offered]').first())
  await eventually(showsDice).toBe(false)
  await page.keyboard.press('Enter')
  await button(page, 'Roll (2 left)').waitFor()
})

test('Enter twice or a double tap on the last box leaves the result on show', async () => {
  const page = await site.visit('#/nowhere', {
    saved: { game: savedGames.lastBox.text },
    hasTouch: true,
  })
  const lastBox = page.locator('.box[data-state=offered]')
  const gameOver = page.getByRole('dialog', { name: 'Game over' })
  await page.clock.install()
  await page.goto(`${site.address}#/game`)
  await lastBox.waitFor()
  // However slow the machine, the presses come at one instant.
  await page.clock.pauseAt(Date.now() + 600_000)

  await lastBox.press('Enter')
  await page.keyboard.press('Enter')
  expect(await hasFocus(button(page, 'See the card'))).toBe(true)
  const { x, y } = await button(page, 'Play again').boundingBox()
  await page.touchscreen.tap(x + 10, y + 10)
  await page.touchscreen.tap(2, 2)
  await page.clock.runFor(1000)
  await page.clock.resume()
  expect(await gameOver.isVisible()).toBe(true)
  await eventually(() => site.audit(page)).toEqual([])

  await tabTo(page, button(page, 'Play again'))
  await page.getByText('Turn 1 of 13.').waitFor()
  await eventually(() => hasFocus(button(page, 'Roll (3 left)'))).toBe(true)
})

test('two tabs share one game', async () => {
  const first = await site.visit('#/game')
  const second = await first.context().newPage()
  await second.goto(first.url())
  await button(second, 'Roll (3 left)').click()
  await button(first, 'Roll (2 left)').waitFor()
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
  await page.getByRole('radio', { name: 'Modals' }).check()
  await button(page, 'Modal').click()
  await button(page, 'Take the gem').click()
  expect(await page.evaluate(() => window.lasted)).toMatchObject({ menu: 450, modal: 450 })
})

test('the gallery’s list and gestures work on a phone', async () => {
  const page = await site.visit('#/motion')
  const dice = () =>
    page.locator('.preview-list [role=img]').evaluateAll((all) => all.map((die) => die.ariaLabel))
  await page.getByRole('radio', { name: 'Lists' }).check()
  for (const name of ['Remove', 'Add', 'Reverse']) await button(page, name).click()
  await eventually(dice).toEqual(['d12: 12', 'd20: 20', 'd4: 4', 'd6: 6'])

  await page.getByRole('radio', { name: 'Gestures' }).check()
  await page.locator('.preview-token').press('ArrowRight')
  await eventually(() => page.locator('.preview-token').getAttribute('style')).toContain('10px')
  expect(await site.audit(page)).toEqual([])
})

test('a natural 20 on the sheet throws more damage dice over the page, and is logged', async () => {
  const page = await site.visit('#/nowhere')
  await button(page, 'Demos').click()
  await page.getByRole('menuitem', { name: 'Character sheet' }).click()
  await eventually(() => hasFocus(page.getByRole('main'))).toBe(true)
  await button(page, 'Edit scores').click()
  await page.getByRole('slider', { name: 'Sense' }).fill('20')
  await page.keyboard.press('Escape')
  // Or the page would scroll a button under the mouse, and its tooltip would show.
  await page.mouse.move(0, 0)

  await tabTo(page, page.getByRole('button', { name: /^Lantern flare 2d6\+5/ }), 'Shift')
  await page.getByRole('tooltip', { name: '70% to reach 15' }).waitFor()
  // Every d20 will show 20, and every d6 a 2.
  await page.evaluate(() => {
    crypto.getRandomValues = (words) => words.fill(19)
  })
  await page.keyboard.press('Shift+F10')
  await page.getByRole('tooltip').waitFor({ state: 'detached' })
  await page.getByRole('menuitem', { name: 'Roll with advantage' }).press('Enter')
  await page.locator('[data-pipkit=overlay] canvas').waitFor()
  await page.getByRole('log').getByText('Lantern flare: 28 to hit, 13 fire. Critical.').waitFor()
  expect(await site.audit(page)).toEqual([])

  await page.reload()
  await button(page, 'Log').click()
  const log = page.getByRole('dialog', { name: 'Log' })
  await button(log, 'Clear').click()
  await eventually(() => log.locator('.entry').count()).toBe(0)
  await button(page, 'Undo').click()
  expect(await log.locator('.entry').textContent()).toMatch(/Advantage Critical.*\+5 sense 13 fire/)
  expect(await log.locator('.entry').getByRole('img').count()).toBe(2 + 4)
  expect(await site.audit(page)).toEqual([])
})

test('the sheet’s pack reorders by drag and keyboard, undoes a drop, and starts again', async () => {
  const page = await site.visit('#/sheet')
  const initials = async () =>
    (await page.locator('.pack-name').allTextContents()).map(([first]) => first).join('')
  const grip = button(page, 'Move Storm lantern')

  await page.getByLabel('New item').fill('Rope')
  await page.keyboard.press('Enter')
  await grip.hover()
  const { x, y } = await grip.boundingBox()
  await page.mouse.down()
  await page.mouse.move(x + 20, y + 115, { steps: 4 })
  await eventually(initials).toBe('FLSAR')
  await page.mouse.up()
  await grip.press('ArrowDown')
  await page.getByText('Storm lantern is now 4 of 5.').waitFor()
  expect(await hasFocus(grip)).toBe(true)

  await tabTo(page, button(page, 'Actions for Storm lantern'))
  await page.getByRole('menuitem', { name: 'Drop' }).press('Enter')
  await eventually(initials).toBe('FLAR')
  expect(await hasFocus(page.getByRole('heading', { name: 'Pack' }))).toBe(true)
  await button(page, 'Undo').click()
  await page.reload()
  await eventually(initials).toBe('FLASR')

  await button(page, 'Start again').click()
  await page.keyboard.press('Escape')
  expect(await initials()).toBe('FLASR')
  await button(page, 'Start again').click()
  await button(page.locator('dialog'), 'Start again').click()
  await eventually(initials).toBe('SFLA')
})

test('the token is steered by keys and stick, hops by the roll, and the camera follows', async () => {
  const page = await site.visit('#/board')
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
  const [, number] = news.match(/\d+/g).map(Number)
  const stone = page.locator('.scenery text').nth(number - 1)
  await eventually(() => eastOf(stone)).toBeCloseTo(0, 0)
  await eventually(() => eastOf(page.getByRole('region', { name: 'Board' }))).toBeCloseTo(0, 0)
  expect(await site.audit(page)).toEqual([])

  await page.keyboard.down('ArrowLeft')
  await eventually(() => eastOf(stone)).toBeLessThan(-60)
  await page.keyboard.up('ArrowLeft')
  const leftAt = await eastOf(stone)
  await page.locator('.stick').hover({ position: { x: 85, y: 48 } })
  await page.mouse.down()
  await eventually(() => eastOf(stone)).toBeGreaterThan(leftAt + 30)
})
