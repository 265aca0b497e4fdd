/**
 * The table's look. It outranks a reset such as `button { color: inherit }`, and no class. The root's
 * size sits in a layer below Tailwind's utilities, and a button or result line that is given a
 * class loses its look altogether.
 */
export const tableCss: string = `
@layer base.pipkit {
  :where([data-pipkit=table]) {
    display: flex;
    flex-direction: column;
    width: 100%;
    max-width: 640px;
  }
}

:where([data-pipkit=stage][data-close-up]) {
  border-radius: var(--pipkit-stage-radius, 16px);
}

:where([data-pipkit=stage][data-close-up] > canvas) {
  border-radius: inherit;
}

:where([data-pipkit=stage][data-close-up])::before,
:where([data-pipkit=stage][data-close-up])::after {
  content: '';
  position: absolute;
  inset: 0;
  border-radius: inherit;
  opacity: var(--pipkit-edge-presence);
  pointer-events: none;
}

:where([data-pipkit=stage][data-close-up])::before {
  background: #8882;
  box-shadow: 0 1px 2px #0003, 0 3px 10px #0002;
}

:where([data-pipkit=stage][data-close-up])::after {
  box-shadow: inset 0 0 0 1px #8886;
}

:where([data-pipkit=controls]) {
  display: flex;
  flex-wrap: wrap;
  contain: inline-size;
  align-items: center;
  gap: 0 1em;
  padding: 0.5em 2.5% 0;
  font-family: var(--pipkit-font, system-ui, sans-serif);
}

div > button:where([data-pipkit=roll]:not([class])) {
  flex: none;
  min-width: 6em;
  height: 2.75em;
  padding: 0 1.25em;
  border: 1px solid transparent;
  border-radius: 0.7em;
  background: var(--pipkit-accent, #17694f);
  color: var(--pipkit-on-accent, #fff);
  font: inherit;
  font-weight: 600;
  cursor: pointer;
  box-shadow: inset 0 1px #ffffff2e, 0 1px 2px #0004;
  outline-offset: 2px;
}

div > button:where([data-pipkit=roll]:not([class]):hover) {
  filter: brightness(1.12);
}

div > button:where([data-pipkit=roll]:not([class]):active) {
  translate: 0 1px;
}

div > button:where([data-pipkit=roll]:not([class])[aria-disabled]) {
  opacity: 0.6;
  cursor: default;
  filter: none;
  translate: none;
}

:where([data-pipkit=result]:not([class])) {
  flex: 1 1 8em;
  min-width: 0;
  min-height: 2.75em;
  align-content: center;
  text-align: end;
  line-height: 1.2;
  overflow-wrap: anywhere;
  font-variant-numeric: tabular-nums;
}

:where([data-pipkit=part]:not(:only-child)) {
  display: inline-block;
}

:where([data-pipkit=result]:not([class]):has([data-pipkit=part] + [data-pipkit=part])) {
  container: pipkit-result / inline-size;
}

@container pipkit-result (max-width: 18em) {
  :where([data-pipkit=part]) {
    font-size: 0.875em;
    text-wrap: balance;
    --pipkit-total-size: 1.3em;
  }
}

:where([data-pipkit=comment]) {
  display: block;
  font-size: 0.875em;
  font-style: italic;
}

:where([data-pipkit=part]:not(:last-child) > [data-pipkit=comment]) {
  display: inline;
  margin-inline-start: 0.5em;
}

:where([data-pipkit=verdict], [data-pipkit=mark]) {
  color: color-mix(in srgb, currentColor 40%, #e5484d);
  font-weight: 650;
}

:where([data-success=true] > [data-pipkit=verdict], [data-pipkit=mark][data-mark=critical]) {
  color: color-mix(in srgb, currentColor 40%, #1a9960);
}

:where([data-pipkit=working], [data-pipkit=shares], [data-pipkit=comment]) {
  opacity: 0.75;
}

:where([data-pipkit=total]) {
  font-size: var(--pipkit-total-size, 1.6em);
  line-height: 1;
  vertical-align: -0.08em;
}

li > button:where([data-pipkit=hold]),
li > span:where([data-pipkit=held]) {
  display: block;
  box-sizing: border-box;
  width: 100%;
  height: 100%;
  padding: 0;
  border: 3px solid transparent;
  border-radius: 50%;
  background: none;
}

li > button:where([data-pipkit=hold]) {
  cursor: pointer;
  pointer-events: auto;
  touch-action: inherit;
}

@media (hover: hover) {
  li > button:where([data-pipkit=hold]:hover:not([aria-disabled])) {
    border-color: #fff5;
  }
}

li > button:where([data-pipkit=hold][aria-pressed=true]),
li > span:where([data-pipkit=held]) {
  border-color: var(--pipkit-held, #ffd166);
  box-shadow: 0 0 0 1px #0005, inset 0 0 0 1px #0005;
}

li > span:where([data-pipkit=held]) {
  position: absolute;
  inset: 0;
}

li > button:where([data-aside] [data-pipkit=hold][aria-pressed=true]),
li > span:where([data-aside] [data-pipkit=held]) {
  border-color: transparent;
  box-shadow: none;
}

li > button:where([data-pipkit=hold]:focus-visible) {
  outline: 2px solid #fff;
  outline-offset: 2px;
  box-shadow: 0 0 0 6px #0008;
}

@media (forced-colors: active) {
  li > button:where([data-pipkit=hold]) {
    forced-color-adjust: none;
  }
}

:where([data-pipkit=value]) {
  position: absolute;
  translate: -50% -50%;
  box-sizing: border-box;
  min-width: 1.45em;
  padding: 0.2em 0.35em;
  border-radius: 0.45em;
  background: #14161a;
  box-shadow: 0 0 0 0.5px #fff4;
  color: #fff;
  font: 700 1em/1 var(--pipkit-font, system-ui, sans-serif);
  text-align: center;
  white-space: nowrap;
}

:where([data-pipkit=value]:not([data-side=over]))::before {
  content: '';
  position: absolute;
  inset: -0.28em;
  background: inherit;
  clip-path: polygon(var(--pipkit-tail));
}

:where([data-pipkit=value][data-side=top]) {
  --pipkit-tail: 50% 100%, calc(50% - 0.36em) calc(100% - 0.36em), calc(50% + 0.36em) calc(100% - 0.36em);
}

:where([data-pipkit=value][data-side=bottom]) {
  --pipkit-tail: 50% 0, calc(50% - 0.36em) 0.36em, calc(50% + 0.36em) 0.36em;
}

:where([data-pipkit=value][data-side=left]) {
  --pipkit-tail: 100% 50%, calc(100% - 0.36em) calc(50% - 0.36em), calc(100% - 0.36em) calc(50% + 0.36em);
}

:where([data-pipkit=value][data-side=right]) {
  --pipkit-tail: 0 50%, 0.36em calc(50% - 0.36em), 0.36em calc(50% + 0.36em);
}

:where([data-pipkit=value][data-side=none]),
:where([data-dragging] > [data-pipkit=markers] [data-pipkit=value]) {
  visibility: hidden;
}

:where([data-pipkit=value][data-kept=false]) {
  color: #b8bcc4;
  text-decoration: line-through;
}
`
