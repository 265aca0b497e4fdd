import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, inject, test } from 'vitest'
import { openPage, REACT, rollOnPage, serveViteApp, writeViteApp } from './support/viteApp'
import { scratchFolder, sh, versionsOf, writeFiles } from './support/workbench'

const scratch = scratchFolder()
const source = readFileSync(join(import.meta.dirname, 'support/PeersApp.tsx'), 'utf8')
const pipkit = `file:${inject('tarballs').pipkit}`

const OLDEST = {
  react: '18.2.0',
  'react-dom': '18.2.0',
  '@types/react': '18',
  '@types/react-dom': '18',
  three: '0.163.0',
  '@types/three': '0.163.0',
  '@react-three/fiber': '8.15.0',
  jsdom: '25',
}
const NEWEST = { ...REACT, ...versionsOf('three', '@types/three', '@react-three/fiber', 'jsdom') }

/** A user's test: every part that has a style sheet, and a click on a hold button. */
const JSDOM_TEST = `import { render, screen } from '@testing-library/react'
  import userEvent from '@testing-library/user-event'
  import * as pipkit from 'pipkit'
  import { roll } from 'pipkit/core'
  import { DiceTable } from 'pipkit/table'
  import { expect, test } from 'vitest'
  function Game() {
    const dice = pipkit.useDice('d6', { initialRoll: roll('d6') })
    return <>
      <DiceTable dice={dice} holdable />
      <pipkit.EasedModal /><pipkit.EasedMenu trigger="Menu" />
      <pipkit.ResultChips results={[]} /><pipkit.ResultHistogram results={[]} />
    </>
  }
  test('a die is held', async () => {
    render(<Game />)
    expect(document.styleSheets.length).toBe(5)
    await userEvent.click(await screen.findByRole('button', { pressed: false }))
    screen.getByRole('button', { pressed: true })
  })`
const TESTING = versionsOf(
  'vitest',
  '@testing-library/dom',
  '@testing-library/react',
  '@testing-library/user-event',
)

describe.each([
  ['oldest', OLDEST],
  ['newest', NEWEST],
])('with the %s peers', (name, peers) => {
  const app = join(scratch, name)

  beforeAll(async () => {
    writeViteApp(app, source, { ...peers, ...TESTING, pipkit })
    await sh(app, 'npm', 'install', '--strict-peer-deps', '--prefer-offline', '--no-audit')
    // Fiber's own declarations fail the check. docs.test.ts checks Pipkit's.
    await sh(app, 'npx', '--no', '--', 'tsc', '--skipLibCheck')
    // Only a development build of React warns.
    writeFiles(app, { '.env': 'NODE_ENV=development' })
    await sh(app, 'npx', '--no', 'vite', 'build')
    const assets = join(app, 'dist/assets')
    const scripts = readdirSync(assets).map((file) => readFileSync(join(assets, file), 'utf8'))
    expect(scripts.some((script) => script.includes('Download the React DevTools'))).toBe(true)
  })

  async function visit(hash) {
    const opened = await openPage()
    await opened.page.goto(`${await serveViteApp(app)}${hash}`)
    return opened
  }

  test('a table rolls, and refs arrive', async () => {
    const { page, complaints } = await visit('')
    await rollOnPage(page)
    expect(await page.title()).toBe('function span')
    expect(complaints).toEqual([])
  })

  test('a scene rolls in a fiber canvas', async () => {
    const { page, complaints } = await visit('#scene')
    const before = await page.locator('canvas').screenshot()
    await page.getByRole('button', { name: 'Throw' }).click()
    await page.locator('#scene[data-status=settled]').waitFor()
    expect(await page.locator('[data-pipkit=chip]').textContent()).toBe('7')
    expect((await page.locator('canvas').screenshot()).equals(before)).toBe(false)
    // Fiber's own Canvas makes one, and the newest three warns about that.
    expect(complaints.filter((text) => !text.startsWith('THREE.Clock:'))).toEqual([])
  })

  test('every panel opens and closes', async () => {
    const { page, complaints } = await visit('#panels')
    for (const [panel, told] of [
      ['Modal', 'dialog'],
      ['Drawer', 'drawer'],
      ['Menu', 'button'],
      ['Panel', 'section'],
    ]) {
      const button = page.getByRole('button', { name: panel })
      const content = page.getByText(`In the ${panel}`)
      await button.click()
      await page.locator('#told', { hasText: told }).waitFor()
      expect(await content.isVisible()).toBe(true)
      await (panel === 'Panel' ? button.click() : page.keyboard.press('Escape'))
      await content.waitFor({ state: 'detached' })
    }
    expect(complaints).toEqual([])
  })

  test("a user's test passes in jsdom", async () => {
    writeFiles(app, { 'game.test.jsx': JSDOM_TEST })
    const printed = await sh(app, 'npx', '--no', '--', 'vitest', 'run', '--environment=jsdom')
    expect(printed).toContain('1 passed')
  })
})
