import type { Decorator } from '@storybook/react-vite'

const SHEET = `
.stage { box-sizing: border-box; min-height: 24rem; padding: clamp(1rem, 4vw, 2rem); background: light-dark(#f5f5f5, #151515); color: light-dark(#222, #eee); font: 16px/1.5 system-ui, sans-serif }
.stage h2 { margin: 0 0 .25rem; font-size: 1.2rem; letter-spacing: -0.01em }
.stage p { margin: 0; color: light-dark(#5c5c5c, #b0b0b0) }
.stage .row { display: flex; flex-wrap: wrap; gap: .5rem; align-items: center }
.stage .actions { display: flex; flex-wrap: wrap; gap: .5rem; justify-content: end; margin-top: 1.5rem }
.stage .gallery { display: grid; gap: 1rem; grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr)) }
.stage .gallery > * { min-height: 11rem }
.stage .card { box-sizing: border-box; max-width: 22rem; margin: 1rem 0 0; padding: 1rem 1.25rem; border: 1px solid #8884; border-radius: .75rem; background: light-dark(#fff, #222); box-shadow: 0 .25rem 1rem #0001 }
.stage ul { margin: .5rem 0 0; padding: 0; list-style: none }
.stage li { display: flex; justify-content: space-between; gap: 1rem; padding: .6rem 0 }
.stage li + li { border-top: 1px solid #8883 }
.stage label { display: grid; gap: .25rem; margin-top: 1rem; font-weight: 600 }
.stage input { min-width: 0; padding: .5em .75em; border: 1px solid #888; border-radius: .5rem; font: 400 1rem/1.5 system-ui, sans-serif }
.stage button:not([data-pipkit]) { padding: .5em 1em; border: 1px solid #8886; border-radius: .75rem; background: light-dark(#fff, #2e2e2e); color: inherit; font: inherit; font-weight: 600; cursor: pointer; outline-offset: 2px }
.stage button.main { border-color: transparent; background: #17694f; color: #fff }
.stage .veil { position: fixed; inset: 0; background: #0007 }
.stage .centred { position: fixed; top: 50%; left: 50%; width: calc(100% - 2rem); margin: 0; transform: translate(-50%, -50%) }
.parchment { border: 2px solid #a9813f; background: #f7ecd0; color: #3d2b0f; font-family: Georgia, serif; color-scheme: light }
.scroll { padding: 1.5rem; border: 3px double; background: Canvas }
`

/** A page for the stories: it styles their content, and leaves Pipkit's own parts alone. */
export const onStage: Decorator = (Story, { args }) => (
  <div className="stage">
    <style>{SHEET}</style>
    {/* These two are read on mount, so a change starts again. */}
    <Story key={`${args.defaultOpen} ${args.appear}`} />
  </div>
)
