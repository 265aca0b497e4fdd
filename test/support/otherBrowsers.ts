import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { Builder } from 'selenium-webdriver'
import firefox from 'selenium-webdriver/firefox.js'
import { findFreePort } from 'selenium-webdriver/net/portprober.js'
import { DriverService } from 'selenium-webdriver/remote/index.js'

// Playwright drives only its own builds of these two, so they go through WebDriver.

function findProgram(names, advice) {
  const folders = process.env.PATH.split(delimiter)
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync)
  if (!found) throw new Error(`No ${names.join(' or ')} on PATH. ${advice}`)
  return found
}

async function startFirefox(siteAddress) {
  const options = new firefox.Options()
    .setBinary(findProgram(['firefox-esr', 'firefox'], 'On Debian: apt-get install firefox-esr'))
    .setPreference('webgl.force-enabled', true)
  // With the site's server as its proxy, Firefox's own start-up requests go nowhere.
  const { host } = new URL(siteAddress)
  options.setProxy({ proxyType: 'manual', httpProxy: host, sslProxy: host })
  options.setPreference('network.proxy.failover_direct', false)
  options.setPreference('network.proxy.allow_bypass', false)
  const geckodriver = findProgram(['geckodriver'], 'Mozilla and conda-forge both publish it.')
  const driver = firefox.Driver.createSession(
    options,
    new firefox.ServiceBuilder(geckodriver).build(),
  )
  return { driver: await driver, stop: () => driver.quit() }
}

async function startWebKit() {
  const program = findProgram(['WebKitWebDriver'], 'On Debian: apt-get install webkit2gtk-driver')
  const port = await findFreePort()
  const service = new DriverService(program, {
    port,
    hostname: '127.0.0.1',
    args: ['--host=127.0.0.1', `--port=${port}`],
  })
  const driver = await new Builder()
    .usingServer(await service.start())
    .withCapabilities({ browserName: 'MiniBrowser' })
    .build()
  return { driver, stop: () => driver.quit().finally(() => service.kill()) }
}

export const OTHER_BROWSERS = { Firefox: startFirefox, WebKitGTK: startWebKit }
