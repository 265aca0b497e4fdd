import { createRequire } from 'node:module'
import { join } from 'node:path'
import { storybookTest } from '@storybook/addon-vitest/vitest-plugin'
import { playwright } from '@vitest/browser-playwright'
import { defineConfig } from 'vitest/config'
import { aliases } from './scripts/aliases.mjs'
import { launchOptions } from './scripts/chromium.mjs'
import { root } from './scripts/run.mjs'

const { executablePath, args } = await launchOptions()
// Compositing a page on an emulated GPU costs ten times what it does on the CPU. WebGL still works.
const provider = playwright({
  launchOptions: { executablePath, args: [...args, '--disable-gpu-compositing'] },
})

const browser = () => ({
  enabled: true,
  headless: true,
  provider,
  screenshotFailures: false,
  viewport: { width: 1000, height: 700 },
  instances: [{ browser: 'chromium' }],
})

const project = (name, test, config = {}) => ({ extends: true, test: { name, ...test }, ...config })
// Found late, a dependency would make Vite reload the page in the middle of a test.
const optimizeDeps = {
  include: [
    '@floating-ui/react',
    '@radix-ui/react-dialog',
    '@radix-ui/react-select',
    '@react-three/fiber',
    '@storybook/react-vite',
    '@testing-library/react',
    'axe-core',
    'react',
    'react/jsx-dev-runtime',
    'react-dom',
    'react-dom/client',
    'react-dom/server',
    'react-router',
    'react-select',
    'sonner',
    'storybook/internal/core-events',
    'storybook/preview-api',
    'storybook/test',
    'storybook/theming',
    'three',
  ],
}
// The browser projects run first, side by side. Then these take every core.
const afterwards = { maxWorkers: '100%', sequence: { groupOrder: 1 } }
const exclude = ['**/*.browser.test.*', '**/node_modules/**']
const inJsdom = {
  ...afterwards,
  include: ['{apps,packages}/**/*.test.tsx'],
  exclude,
  environment: 'jsdom',
  globals: true,
}

const requireOldest = createRequire(join(root, 'test/react18/package.json'))
const REACT_MODULES = [
  'react',
  'react/jsx-runtime',
  'react/jsx-dev-runtime',
  'react-dom',
  'react-dom/client',
  'react-dom/server',
  'react-dom/test-utils',
]
const react18Aliases = [
  ...REACT_MODULES.map((name) => ({
    find: new RegExp(`^${name}$`),
    replacement: requireOldest.resolve(name),
  })),
  // Its CommonJS build would `require` React 19, which no alias can prevent.
  {
    find: /^@testing-library\/react$/,
    replacement: '@testing-library/react/dist/@testing-library/react.esm.js',
  },
]

export default defineConfig({
  resolve: { alias: aliases },
  test: {
    // Limits for hangs only: speed is measured by `npm run bench`.
    testTimeout: 120_000,
    projects: [
      // On one core, beside the browser projects, which leave most of one idle.
      project('node', { include: ['{apps,packages,scripts}/**/*.test.ts'], exclude }),
      project('jsdom', inJsdom),
      project(
        'react18',
        {
          ...inJsdom,
          setupFiles: 'test/react18/failOnWarnings.ts',
          server: { deps: { inline: [/@floating-ui\/react/, '@testing-library/react'] } },
        },
        { resolve: { alias: react18Aliases } },
      ),
      project(
        'browser',
        {
          include: ['{apps,packages}/**/*.browser.test.{ts,tsx}'],
          globals: true,
          browser: browser(),
        },
        { optimizeDeps },
      ),
      project(
        'stories',
        // Stories share one page, as in Storybook, so its code is loaded once.
        { browser: { ...browser(), isolate: false } },
        {
          // Emulated WebGL costs by the pixel. Another test tries each story at a desktop's width.
          plugins: [storybookTest({ initialGlobals: { viewport: { value: 'mobile1' } } })],
          optimizeDeps,
        },
      ),
      project('built', {
        ...afterwards,
        include: ['test/*.test.ts'],
        hookTimeout: 120_000,
        globalSetup: 'test/support/buildFirst.ts',
      }),
    ],
  },
})
