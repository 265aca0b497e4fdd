import { install } from './install.mjs'
import { run } from './run.mjs'

install()
run('tsdown')
const { SIZES, measureSize } = await import('./sizes.mjs')
const rows = {}
for (const size of SIZES) {
  rows[size.name] = { bytes: await measureSize(size), ceiling: size.ceiling }
}
console.table(rows)
