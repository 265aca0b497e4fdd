import type { Preview } from '@storybook/react-vite'
import { PipkitProvider } from 'pipkit'

const REDUCED_MOTION: Record<string, boolean | undefined> = { reduced: true, full: false }

/** Stories sit on a plain page. On a docs page, only the stories' own boxes go dark. */
const pageCss = (scheme: string): string => `
  .sb-show-main:has(> #storybook-root:not([hidden])), .docs-story {
    color-scheme: ${scheme};
    color: light-dark(#1b1d22, #eceef2);
    background: light-dark(#fff, #16181d);
    font-family: system-ui, sans-serif;
  }`

const preview: Preview = {
  tags: ['autodocs'],
  parameters: {
    a11y: { test: 'error' },
    controls: { expanded: true },
    backgrounds: { disable: true },
    options: {
      storySort: {
        method: 'alphabetical',
        order: ['Dice', ['DiceTable'], 'Scenes', 'Panels', 'Motion'],
      },
    },
  },
  globalTypes: {
    scheme: {
      description: 'Light or dark',
      toolbar: {
        icon: 'mirror',
        dynamicTitle: true,
        items: [
          { value: 'light', title: 'Light' },
          { value: 'dark', title: 'Dark' },
        ],
      },
    },
    timeScale: {
      description: 'How fast time runs',
      toolbar: {
        icon: 'timer',
        dynamicTitle: true,
        items: [
          { value: '1', title: 'Full speed' },
          { value: '0.25', title: 'Quarter speed' },
          { value: '0.1', title: 'Tenth speed' },
          { value: '0', title: 'Paused' },
        ],
      },
    },
    motion: {
      description: 'Reduced motion',
      toolbar: {
        icon: 'accessibility',
        dynamicTitle: true,
        items: [
          { value: 'system', title: 'Motion as in the system' },
          { value: 'full', title: 'Full motion' },
          { value: 'reduced', title: 'Reduced motion' },
        ],
      },
    },
  },
  initialGlobals: { scheme: 'light', timeScale: '1', motion: 'system' },
  decorators: [
    (Story, { globals }) => (
      <PipkitProvider
        timeScale={Number(globals.timeScale)}
        reducedMotion={REDUCED_MOTION[globals.motion]}
      >
        <style>{pageCss(globals.scheme)}</style>
        <Story />
      </PipkitProvider>
    ),
  ],
}

export default preview
