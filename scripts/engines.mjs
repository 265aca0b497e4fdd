import { install } from './install.mjs'
import { run } from './run.mjs'

install()
// WebKitGTK has no headless mode, and Firefox draws WebGL only on a display.
const vitest = ['vitest', 'run', '--config', 'test/engines.config.mjs', ...process.argv.slice(2)]
run('xvfb-run', ['--auto-servernum', '--server-args=-screen 0 1280x900x24', ...vitest], {
  LIBGL_ALWAYS_SOFTWARE: '1',
})
