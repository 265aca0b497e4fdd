import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'vite'
import { root, run } from '../../scripts/run.mjs'

const OUT = join(root, 'bench/dist')
const PAGES = fileURLToPath(new URL('pages', import.meta.url))

/** Builds the package, then each page as an app of its own that uses it. Returns their folder. */
export async function buildSite(pages: string[]): Promise<string> {
  const pipkit = join(OUT, 'pipkit')
  const site = join(OUT, 'site')
  run('tsdown', ['--out-dir', pipkit, '--log-level', 'error'])
  // As in the published manifest, so that the pages are shaken as users' apps are.
  writeFileSync(join(pipkit, 'package.json'), '{ "type": "module", "sideEffects": false }')
  const alias = [
    { find: /^pipkit$/, replacement: join(pipkit, 'index.js') },
    { find: /^pipkit\/(\w+)$/, replacement: join(pipkit, '$1.js') },
  ]
  for (const page of pages) {
    const outDir = join(site, page)
    await build({
      configFile: false,
      root: PAGES,
      base: `/${page}/`,
      logLevel: 'error',
      resolve: { alias },
      build: {
        outDir,
        emptyOutDir: true,
        reportCompressedSize: false,
        rolldownOptions: { input: join(PAGES, page), output: { entryFileNames: 'main.js' } },
      },
    })
    writeFileSync(
      join(outDir, 'index.html'),
      `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
      <body style="margin:0"><div id="root"></div><script type="module" src="main.js"></script>`,
    )
  }
  return site
}
