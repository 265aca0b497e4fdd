import { minifySync } from 'vite'

const SOURCE = /.*\/packages\/([\w-]+)\/src\/([\w/.-]+)\.tsx?$/

/** The file for each folder of physics-core; the rest go in `dice`. */
const CORE_FILES = {
  clock: 'motion',
  easing: 'motion',
  motion: 'motion',
  solver: 'simulate',
  throw: 'simulate',
}

/**
 * Names the output file of a module. One file per module lets users' bundlers drop whatever they
 * do not import, and keeps a single copy of each context and clock whichever entry points they mix.
 * Physics-core has only three: it also runs unbundled on servers, where each file costs most of a
 * millisecond to load. So a call at the top level of one of its modules must be marked pure.
 */
function fileOf(id) {
  const [, name, path] = id.replaceAll('\\', '/').match(SOURCE) ?? []
  if (!path || /(^|\/)index$|\.d$/.test(path)) return null
  const shared = name === 'physics-core' && (CORE_FILES[path.split('/')[0]] ?? 'dice')
  return `${name}/${shared || path}`
}

const PURE = '/* @__PURE__ */ '
const SHORTER = { module: true, compress: false, mangle: { toplevel: false } }

/**
 * Leaves a server less of physics-core to parse. Top-level names stay, for stack traces. The minifier
 * drops comments, so the marks on pure calls go through it disguised as code.
 */
const shortenCore = {
  name: 'shorten-core',
  generateBundle(_, files) {
    for (const [name, chunk] of Object.entries(files)) {
      if (!/physics-core\/\w+\.js$/.test(name)) continue
      const disguised = chunk.code.replaceAll(`${PURE}new`, 'new').replaceAll(PURE, '__PURE__.')
      chunk.code = minifySync(name, disguised, SHORTER).code.replaceAll('__PURE__.', PURE)
    }
  },
}

/** The tsdown settings that `pipkit` and the three workspaces share. */
export function bundle(entry, options = {}) {
  return {
    entry,
    platform: 'neutral',
    target: 'es2022',
    hash: false,
    dts: true,
    logLevel: 'warn',
    checks: { pluginTimings: false },
    plugins: [shortenCore],
    inputOptions: {
      experimental: { attachDebugInfo: 'none' },
      preserveEntrySignatures: 'allow-extension',
      // Named constants become plain numbers, and cost nothing to look up.
      optimization: { inlineConst: { mode: 'all', pass: 2 } },
    },
    outputOptions: {
      // In a folder of their own, or a chunk called index would take the entry point's types' name.
      chunkFileNames: 'lib/[name].js',
      minifyInternalExports: false,
      // Editors read these from the declarations; in the code they would only be text to parse.
      comments: { jsdoc: false },
      codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: fileOf }] },
    },
    ...options,
  }
}
