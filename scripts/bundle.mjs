/**
 * The tsdown settings that `pipkit` and the three workspaces share. Each source module becomes one
 * readable file with its source map. That lets an app's bundler drop whatever it does not import,
 * and keeps a single copy of each context and clock whichever entry points it mixes.
 */
export function bundle(entry) {
  return {
    entry,
    platform: 'neutral',
    target: 'es2022',
    unbundle: true,
    sourcemap: true,
    dts: { sourcemap: false, compilerOptions: { stripInternal: true } },
    logLevel: 'warn',
    checks: { pluginTimings: false },
  }
}
