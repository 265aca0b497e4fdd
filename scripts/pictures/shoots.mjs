import { Film } from './Film.mjs'

const HALF_OF_A_README = { width: 400, height: 300 }
/** In milliseconds. Labels are painted in slices after a table's first frame. */
const LABELLING = 2000

async function tablesAreDrawn(page) {
  await page.waitForFunction(() => {
    const count = (selector) => document.querySelectorAll(selector).length
    const tables = count('[data-pipkit=table]')
    return tables > 0 && count('[data-renderer=webgl]') === tables
  })
  await page.waitForTimeout(LABELLING)
  await page.evaluate(() => window.clock.finish())
}

async function filmThrow(page, path) {
  const film = new Film(page)
  const isIdle = () => page.evaluate(() => window.clock.idle)
  await tablesAreDrawn(page)
  await film.hold(1.5)
  await page.locator('[data-pipkit=table]').dispatchEvent('click')
  await page.waitForFunction(() => !window.clock.idle)
  while (!(await isIdle())) await film.run(0.1)
  await film.save(path)
}

async function filmPanels(page, path) {
  const film = new Film(page)
  const button = (name) => page.getByRole('button', { name })
  const item = (name) => page.getByRole('menuitem', { name })
  async function watch(seconds, pause) {
    await film.run(seconds)
    await film.hold(pause)
  }
  await film.press(button('Greataxe'))
  await watch(0.5, 0.2)
  await film.press(item('Drop'))
  await watch(0.7, 0.4)
  await film.press(button('Drop it'))
  await watch(1, 0.3)
  await film.press(button('Undo'))
  await film.run(0.8)
  await film.pointAt(button('Greataxe'))
  await film.save(path)
}

async function shootThemes(page, path) {
  await tablesAreDrawn(page)
  await page.screenshot({ path, quality: 84 })
}

/** Each picture of the docs, by the name of its subject in main.tsx. */
export const SHOOTS = {
  throw: { file: 'throw.webp', viewport: HALF_OF_A_README, shoot: filmThrow },
  panels: { file: 'panels.webp', viewport: HALF_OF_A_README, shoot: filmPanels },
  themes: { file: 'themes.jpg', viewport: { width: 1000, height: 505 }, shoot: shootThemes },
}
