export const COLOURS = {
  ink: 'light-dark(#1f2433, #eceef2)',
  quiet: 'light-dark(#5b6275, #aab1c2)',
  rule: 'light-dark(#dfe2ea, #383d4b)',
  ground: 'light-dark(#f4f5f9, #20232b)',
  curve: 'light-dark(#b4480b, #f59e5b)',
  twin: 'light-dark(#4338ca, #a5a0ff)',
  third: 'light-dark(#0f766e, #4fd1c1)',
}

export const SHEET = `
.demo { max-width: 1080px; margin: 0 auto; color: ${COLOURS.ink}; font: 15px/1.5 system-ui, sans-serif }
.demo * { box-sizing: border-box }
.demo h2 { margin: 0; font-size: 22px; letter-spacing: -0.01em }
.demo h3 { margin: 0; font-size: 16px }
.demo p { margin: 2px 0 0; max-width: 68ch; color: ${COLOURS.quiet} }
.demo > header { display: flex; flex-wrap: wrap; gap: 12px 24px; align-items: end; justify-content: space-between; margin-bottom: 16px }
.demo .row { display: flex; flex-wrap: wrap; gap: 8px; align-items: center }
.demo button { padding: 6px 14px; border: 1px solid #8888; border-radius: 8px; background: none; color: inherit; font: inherit; font-weight: 600; cursor: pointer }
.demo button:hover { background: ${COLOURS.ground} }
.demo button.main { border-color: transparent; background: #4f46d8; color: #fff }
.demo :focus-visible { outline: 2px solid ${COLOURS.twin}; outline-offset: 2px }
.demo svg { display: block; width: 100%; font-variant-numeric: tabular-nums }
.demo .scene { position: relative; overflow: hidden; border: 1px solid ${COLOURS.rule}; border-radius: 12px; background: ${COLOURS.ground} }
.demo .grid { display: grid; gap: 14px; grid-template-columns: repeat(auto-fit, minmax(min(100%, 290px), 1fr)) }
.demo .stack { display: grid; gap: 14px }
.demo .card { display: grid; gap: 10px; align-content: start; min-width: 0; padding: 14px; border: 1px solid ${COLOURS.rule}; border-radius: 12px }
.demo .card p { font-size: 13px }
.demo .card button { padding: 2px 10px; font-size: 13px }
.demo pre { margin: 0; padding: 8px 10px; border-radius: 8px; background: ${COLOURS.ground}; font: 12px/1.5 ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere }
.demo dl { display: flex; flex-wrap: wrap; gap: 8px 32px; margin: 12px 0 0 }
.demo dt { color: ${COLOURS.quiet}; font-size: 13px }
.demo dd { margin: 0; font-size: 20px; font-weight: 600; font-variant-numeric: tabular-nums }
`
