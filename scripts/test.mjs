import { installChromium } from './chromium.mjs'
import { install } from './install.mjs'
import { run } from './run.mjs'

// The workspaces' own builds are checked by `npm run test:slow`, which packs them.
const TASKS = ['typecheck', '//#build', '@pipkit/demo#build', '@pipkit/storybook#build']

install()
await installChromium()

// `npm test -- <filter>` runs only the matching tests.
const filters = process.argv.slice(2)
if (filters.length === 0) {
  run('biome', ['ci', '--error-on-warnings'])
  run('turbo', ['run', ...TASKS, '--concurrency=2', '--output-logs=errors-only'])
}
run('vitest', ['run', ...filters])
