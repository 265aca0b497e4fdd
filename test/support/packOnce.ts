import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pack } from './workbench'

/** Packs `pipkit` before any test starts: that rebuilds dist/, which some of them read. */
export default async function packOnce(project) {
  const folder = mkdtempSync(join(tmpdir(), 'pipkit-'))
  project.provide('tarball', await pack(folder))
  return () => rmSync(folder, { recursive: true, force: true })
}
