import { installChromium } from './chromium.mjs'
import { install } from './install.mjs'
import { run } from './run.mjs'

install()
await installChromium()
run('vitest', ['run', '--config', 'test/slow.config.mjs', ...process.argv.slice(2)])
