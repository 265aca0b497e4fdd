import { lookSheet, STYLED, SURFACE } from '../look'

const RADIUS = 'var(--pipkit-radius, 0.75rem)'
/** Between the menu's border and its items. */
const INSET = '0.3rem'
/** The largest `z-index`, for a browser that cannot put a menu in the top layer. */
const ABOVE_ALL = 2147483647

/** Where a menu sits, which `unstyled` keeps, and how it looks, which it does not. */
export const menuCss: string = lookSheet(
  (select) => `
  ${select('menu')} {
    position: fixed;
    inset: auto;
    z-index: ${ABOVE_ALL};
    box-sizing: border-box;
    width: max-content;
    max-width: var(--pipkit-room-x);
    max-height: var(--pipkit-room-y);
    margin: 0;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    overflow: auto;
    overscroll-behavior: contain;
  }
  ${select('menu', STYLED)} {
    ${SURFACE}
    min-width: min(12rem, 90vw);
    padding: ${INSET};
    border-radius: ${RADIUS};
    box-shadow: var(--pipkit-shadow, 0 0.5rem 1.5rem #0003);
    font-size: 0.9375rem;
    font-weight: 400;
    line-height: 1.4;
    text-align: start;
    white-space: normal;
    outline: 0;
  }

  ${select('menu-item', STYLED)} {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding: 0.5em 0.75em;
    border-radius: calc(${RADIUS} - ${INSET});
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
    cursor: default;
    -webkit-user-select: none;
    user-select: none;
    outline: 0;
  }
  ${select('menu-item', `${STYLED}:focus`)} {
    background: var(--pipkit-highlight, #8883);
  }
  ${select('menu-item', `${STYLED}:focus-visible`)} {
    outline: 2px solid var(--pipkit-accent, var(--pipkit-scheme-accent, CanvasText));
    outline-offset: -2px;
  }
  ${select('menu-item', `${STYLED}[aria-disabled=true]`)} {
    opacity: 0.5;
  }
  @media (pointer: coarse) {
    ${select('menu-item', STYLED)} {
      padding-block: 0.8em;
    }
  }

  ${select('menu-separator', STYLED)} {
    margin: ${INSET} -${INSET};
    border: 0;
    border-top: 1px solid var(--pipkit-border, #8884);
  }

  ${select('menu-button', STYLED)} {
    font: inherit;
    ${SURFACE}
    display: inline-flex;
    align-items: center;
    gap: 0.6em;
    padding: 0.5em 1em;
    border-radius: ${RADIUS};
    font-weight: 600;
    cursor: pointer;
    outline-offset: 2px;
  }
  ${select('menu-button', `${STYLED}:is(:hover, [data-state=open])`)} {
    box-shadow: inset 0 0 0 9em #8882;
  }
  ${select('menu-button', STYLED)}::after {
    content: "";
    width: 0.35em;
    height: 0.35em;
    border: solid;
    border-width: 0 2px 2px 0;
    transform: translateY(-25%) rotate(45deg);
    opacity: 0.6;
  }
`,
)
