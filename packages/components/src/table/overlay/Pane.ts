import type { Box } from '../../appearance/camera'
import { lacksPopovers } from '../../layers/popovers'
import { contentRootOf, hasWindow } from '../../layers/roots'
import { type Crop, NO_CROP } from './crop'
import { topDialog } from './modals'

/** `all` undoes what the browser and the page give to popovers. */
const PANE_STYLE =
  'all: initial; display: block; position: fixed; inset: 0; z-index: 2147483647; pointer-events: none'
const STAGE_STYLE = 'all: initial; position: absolute; left: 0; top: 0; pointer-events: none'

/** A page's `::backdrop` rule for its dialogs would otherwise dim it at each roll. */
export const paneCss: string = `
[data-pipkit=overlay]::backdrop {
  display: none !important;
}
`

/** A clear element over the whole window, above everything. It is in the page only while it is up. */
export class Pane {
  readonly element: HTMLElement
  /** Holds the canvas. */
  readonly stage: HTMLElement
  /** The dialog or full-screen element that it was last put above. */
  private above?: Element
  private crop = NO_CROP

  constructor(private readonly home: Element) {
    const page = home.ownerDocument
    this.element = page.createElement('div')
    this.element.dataset.pipkit = 'overlay'
    this.element.style.cssText = PANE_STYLE
    this.element.setAttribute('aria-hidden', 'true')
    this.element.setAttribute('popover', 'manual')
    this.stage = this.element.appendChild(page.createElement('div'))
    this.stage.style.cssText = STAGE_STYLE
  }

  /** The window without its scroll bars, in CSS pixels. */
  get size(): { width: number; height: number } {
    const { documentElement, defaultView } = this.home.ownerDocument
    if (this.isInDialog) {
      return { width: documentElement.clientWidth, height: defaultView?.innerHeight ?? 0 }
    }
    return { width: this.element.clientWidth, height: this.element.clientHeight }
  }

  /**
   * Elements' boxes in its own pixels. A scroll bar or a gutter on the left moves its corner from
   * the window's, and the page's CSS `zoom` scales it.
   */
  locate(elements: Element[]): Box[] {
    const own = this.isInDialog ? new DOMRect() : this.element.getBoundingClientRect()
    const zoom = this.element.currentCSSZoom ?? 1
    return elements.map((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect()
      return {
        left: (left - own.left) / zoom,
        top: (top - own.top) / zoom,
        right: (right - own.left) / zoom,
        bottom: (bottom - own.top) / zoom,
      }
    })
  }

  /** Puts it up, or back on top of a dialog that has opened since. */
  raise(): void {
    const { element, home } = this
    const above = topDialog(home) ?? home.ownerDocument.fullscreenElement ?? undefined
    if ((element.isConnected && above === this.above) || !hasWindow(home)) return
    this.above = above
    // Without popovers, the only way into the top layer is inside what is already there.
    const parent = lacksPopovers() && above ? above : contentRootOf(home)
    // Being moved closes a popover, and the last to open is the highest.
    parent.append(element)
    if (element.isConnected) element.showPopover?.()
    this.placeStage(this.crop)
  }

  lower(): void {
    this.element.remove()
  }

  /** Makes up for the moves of a dialog that it is inside. */
  holdStill(): void {
    if (this.isInDialog) this.placeStage(this.crop)
  }

  placeStage(crop: Crop): void {
    const { left, top, width, height } = crop
    this.crop = crop
    // A dialog that is transformed takes its fixed children with it.
    const corner = this.isInDialog ? this.element.getBoundingClientRect() : { left: 0, top: 0 }
    const { style } = this.stage
    style.width = `${width}px`
    style.height = `${height}px`
    style.transform = `translate(${left - corner.left}px, ${top - corner.top}px)`
  }

  private get isInDialog(): boolean {
    return this.element.parentNode === this.above
  }
}
