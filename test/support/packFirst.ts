import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { root } from '../../scripts/run.mjs'
import { sh, WORKSPACES } from './workbench'

/** Packs `pipkit` and each workspace once. Tests find the files with `inject('tarballs')`. */
export default async function packFirst(project) {
  const folder = mkdtempSync(join(tmpdir(), 'pipkit-'))
  async function pack(source) {
    const printed = await sh(source, 'npm', 'pack', '--pack-destination', folder)
    return join(folder, printed.trim().split('\n').at(-1))
  }
  const tarballs = { pipkit: await pack(root) }
  for (const name of WORKSPACES) tarballs[name] = await pack(join(root, 'packages', name))
  project.provide('tarballs', tarballs)
  return () => rmSync(folder, { recursive: true, force: true })
}
