import { onTestFinished } from 'vitest'
import { addSheet } from './addSheet'

function replace(owner, name, value) {
  const original = Object.getOwnPropertyDescriptor(owner, name)
  if (value) Object.defineProperty(owner, name, { ...original, value })
  else delete owner[name]
  onTestFinished(() => Object.defineProperty(owner, name, original))
}

function refuseAnimations(isRefused) {
  const { animate } = Element.prototype
  replace(Element.prototype, 'animate', function (keyframes, options) {
    if (isRefused(options)) throw new TypeError('This browser cannot play that')
    return animate.call(this, keyframes, options)
  })
}

/** Each takes a feature out of Chromium for the rest of the test. */
export const remove = {
  linearEasing() {
    const { supports } = CSS
    replace(CSS, 'supports', (...query) => !query.join().includes('linear(') && supports(...query))
    refuseAnimations(({ easing }) => easing?.includes('linear('))
  },
  backdropAnimation() {
    refuseAnimations(({ pseudoElement }) => pseudoElement)
  },
  popovers() {
    for (const name of ['popover', 'showPopover', 'hidePopover', 'togglePopover']) {
      replace(HTMLElement.prototype, name)
    }
  },
  checkVisibility() {
    replace(Element.prototype, 'checkVisibility')
  },
  blockAlignment() {
    addSheet('* { align-content: normal !important }')
  },
  backdropInheritance() {
    addSheet('::backdrop { --pipkit-backdrop: initial }')
  },
  /** From the sheets that are on the page by now. */
  lightDark() {
    for (const sheet of document.querySelectorAll('style')) {
      const css = sheet.textContent
      sheet.textContent = css.replaceAll('light-dark(', 'unknown(')
      onTestFinished(() => {
        sheet.textContent = css
      })
    }
  },
}
