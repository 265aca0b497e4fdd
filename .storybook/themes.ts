import { create, type ThemeVars } from 'storybook/theming'

export type Scheme = 'light' | 'dark'

const BRAND = { brandTitle: 'Pipkit', brandUrl: './', brandTarget: '_self' }

/** Storybook's own look, for each choice in the toolbar. */
export const THEMES: Record<Scheme, ThemeVars> = {
  light: create({
    ...BRAND,
    base: 'light',
    colorSecondary: '#14604c',
    barSelectedColor: '#14604c',
    appBg: '#f4f0e6',
  }),
  dark: create({
    ...BRAND,
    base: 'dark',
    colorSecondary: '#3fae88',
    barSelectedColor: '#6fd6b0',
    appBg: '#0c110f',
    appContentBg: '#18211e',
    appPreviewBg: '#131a17',
    barBg: '#18211e',
  }),
}

export function systemScheme(): Scheme {
  return matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light'
}
