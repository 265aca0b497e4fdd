import { lookSheet, STYLED, SURFACE } from '../look'

const RADIUS = 'var(--pipkit-radius, 1rem)'

/**
 * Where a modal sits, which `unstyled` keeps, and how it looks, which it does not.
 *
 * It is displayed even while closed: between leaving the top layer and rejoining it for the exit,
 * its content would otherwise restart its CSS animations.
 */
export const modalCss: string = lookSheet(
  (select) => `
  ${select('modal')} {
    position: fixed;
    inset: 0;
    display: block;
    box-sizing: border-box;
    margin: auto;
    max-width: calc(100% - 2rem);
    max-height: calc(100% - 2rem);
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    overflow: auto;
    overscroll-behavior: contain;
  }
  ${select('modal')}::backdrop {
    background: none;
  }

  ${select('modal', STYLED)} {
    ${SURFACE}
    width: 26rem;
    padding: 1.5rem;
    border-radius: ${RADIUS};
    box-shadow: var(--pipkit-shadow, 0 1rem 3rem #0004);
    outline: 0;
  }
  ${select('modal', STYLED)}::backdrop {
    background: var(--pipkit-backdrop, #0007);
  }

  ${select('modal', '[data-side=top]')} {
    margin-top: 0;
    width: 100%;
    max-width: 100%;
    border-radius: 0 0 ${RADIUS} ${RADIUS};
    box-shadow: none;
  }
  ${select('modal', '[data-side=bottom]')} {
    margin-bottom: 0;
    width: 100%;
    max-width: 100%;
    border-radius: ${RADIUS} ${RADIUS} 0 0;
    box-shadow: none;
  }
  ${select('modal', '[data-side=left]')} {
    margin-left: 0;
    height: 100%;
    max-height: 100%;
    border-radius: 0;
    box-shadow: none;
  }
  ${select('modal', '[data-side=right]')} {
    margin-right: 0;
    height: 100%;
    max-height: 100%;
    border-radius: 0;
    box-shadow: none;
  }
`,
)
