import { inDevelopment } from '@pipkit/physics-core/internal'
import type { SubmitEvent } from 'react'

/** The `value` of the button that submits a `<form method="dialog">`. Undefined for any other form. */
export function resultOfDialogForm(event: SubmitEvent<HTMLElement>): string | undefined {
  const button = event.nativeEvent.submitter as HTMLButtonElement | null
  const method = button?.getAttribute('formmethod') ?? event.target.getAttribute('method')
  return method === 'dialog' ? (button?.value ?? '') : undefined
}

const warnedOfForms = /* @__PURE__ */ new WeakSet<Element>()

/**
 * A browser does not let `submit` bubble out of a form inside a form, so React never hears it. Call
 * this on focus, which comes before any submission, even of a form that is rendered late.
 */
export function warnOfNestedForms(component: string, panel: Element): void {
  inDevelopment(() => {
    if (warnedOfForms.has(panel) || !panel.closest('form') || !panel.querySelector('form')) return
    warnedOfForms.add(panel)
    console.warn(
      `Pipkit: this ${component} has a form and is inside another, so submitting it will load a new page. Write <${component} portal>, or render it outside the outer form.`,
    )
  })
}
