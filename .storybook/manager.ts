import { GLOBALS_UPDATED } from 'storybook/internal/core-events'
import { addons } from 'storybook/manager-api'
import { type Scheme, systemScheme, THEMES } from './themes'

// With the controls beside it, a story has 660 × 760 px of a 1280 × 800 window.
addons.setConfig({
  theme: THEMES[systemScheme()],
  layout: { navSize: 220, panelPosition: 'right', rightPanelWidth: 400 },
})

addons.register('pipkit/scheme', (api) => {
  api.on(GLOBALS_UPDATED, ({ userGlobals }: { userGlobals: { scheme: Scheme } }) => {
    // For the browser's own parts, such as radio buttons.
    document.documentElement.style.colorScheme = userGlobals.scheme
    api.setOptions({ theme: THEMES[userGlobals.scheme] })
  })
})
