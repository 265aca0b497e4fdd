import { root } from '../../scripts/run.mjs'
import { sh } from './workbench'

/** Builds `pipkit` and the demo, or takes them from Turbo's cache. */
export default async function buildFirst() {
  await sh(root, 'npx', '--no', '--', 'turbo', 'run', '//#build', '@pipkit/demo#build')
}
