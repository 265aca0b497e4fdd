import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { build } from 'vite'
import { root } from './run.mjs'

/**
 * Ceilings in bytes, minified and gzipped, without React. They catch accidents, such as a hook that
 * pulls in the solver; if clear code passes one, raise it. `lazy` also counts what loads later.
 */
export const SIZES = [
  { name: 'useSpring', entry: 'index', imports: 'useSpring', ceiling: 5000 },
  { name: 'useSpringStyle', entry: 'index', imports: 'useSpringStyle', ceiling: 11_000 },
  { name: 'useDrag', entry: 'index', imports: 'useDrag', ceiling: 11_000 },
  { name: 'EasedPanel', entry: 'index', imports: 'EasedPanel', ceiling: 10_000 },
  { name: 'EasedModal', entry: 'index', imports: 'EasedModal', ceiling: 25_000 },
  {
    name: 'EasedMenu, with submenus',
    entry: 'index',
    imports: 'EasedMenu, EasedMenuItem, EasedSubmenu',
    ceiling: 32_000,
  },
  { name: 'useConfirm', entry: 'index', imports: 'useConfirm', ceiling: 26_000 },
  { name: 'EasedToaster', entry: 'index', imports: 'EasedToaster, toast', ceiling: 27_000 },
  { name: 'toast alone', entry: 'index', imports: 'toast', ceiling: 1500 },
  { name: 'EasedPopover', entry: 'index', imports: 'EasedPopover', ceiling: 24_000 },
  { name: 'EasedTooltip', entry: 'index', imports: 'EasedTooltip', ceiling: 27_000 },
  {
    name: 'Every panel and gesture',
    entry: 'index',
    imports: `EasedPanel, EasedModal, EasedPopover, EasedTooltip, EasedMenu, EasedContextMenu,
      EasedSubmenu, EasedMenuItem, EasedMenuCheckboxItem, EasedMenuRadioGroup, EasedMenuRadioItem,
      EasedMenuGroup, EasedMenuSeparator, useConfirm, EasedToaster, toast, useDrag, EasedPresence`,
    ceiling: 55_000,
  },
  { name: 'Dice', entry: 'index', imports: 'Dice', ceiling: 29_000 },
  { name: 'roll, with the notation', entry: 'core', imports: 'roll', ceiling: 30_000 },
  { name: 'odds, with the notation', entry: 'core', imports: 'odds', ceiling: 35_000 },
  { name: 'ResultChips', entry: 'index', imports: 'ResultChips', ceiling: 20_000 },
  { name: 'ResultHistogram', entry: 'index', imports: 'ResultHistogram', ceiling: 6000 },
  { name: 'simulate, with shapes', entry: 'core', imports: 'simulate, shapes', ceiling: 22_000 },
  { name: 'DiceTable on a canvas', entry: 'table', imports: 'DiceTable', ceiling: 120_000 },
  { name: 'DiceOverlay on a canvas', entry: 'table', imports: 'DiceOverlay', ceiling: 120_000 },
  {
    name: 'DiceTable with three',
    entry: 'table',
    imports: 'DiceTable',
    lazy: true,
    ceiling: 300_000,
  },
]

/** What importing these names from the built package adds to an app that Vite builds. */
export async function measureSize({ entry, imports, lazy }) {
  const source = `export { ${imports} } from ${JSON.stringify(join(root, 'dist', `${entry}.js`))}`
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'error',
    mode: 'production',
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === 'entry' ? '\0entry' : null),
        load: (id) => (id === '\0entry' ? source : null),
      },
    ],
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: {
        input: 'entry',
        preserveEntrySignatures: 'allow-extension',
        external: /^react(-dom)?($|\/)/,
      },
    },
  })
  const chunks = new Map(output.map((chunk) => [chunk.fileName, chunk]))
  const fetched = new Set(output.filter((chunk) => lazy || chunk.isEntry))
  for (const chunk of fetched)
    for (const name of chunk.imports) if (chunks.has(name)) fetched.add(chunks.get(name))
  return [...fetched].reduce((sum, { code }) => sum + gzipSync(code, { level: 9 }).length, 0)
}
