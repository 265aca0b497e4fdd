import { LayoutContext, type LayoutOptions, withRefProp } from '@pipkit/hooks/internal'
import { inDevelopment } from '@pipkit/physics-core/internal'
import { type ComponentProps, type ElementType, type ReactNode, useContext, useRef } from 'react'
import { type PanelOptions, usePanel } from './usePanel'

interface OwnProps<As> extends PanelOptions, LayoutOptions {
  /**
   * Whether it is shown. It may change at any moment, in mid-flight too. Left out, it is shown
   * until an `EasedPresence` around it lets it go.
   */
  open?: boolean
  /** The element to render, or a component that passes its props and ref on. Default `'div'`. */
  as?: As
}

/** The props of any panel. In an `EasedPresence`, it needs no `open`. */
export type AnyEasedPanelProps<As extends ElementType = 'div'> = OwnProps<As> &
  Omit<ComponentProps<As>, keyof OwnProps<As>>

/** The props of a panel that is given `open`. */
export type EasedPanelProps<As extends ElementType = 'div'> = AnyEasedPanelProps<As> & {
  open: boolean
}

/** An element that enters and leaves with physical motion. It has no look of its own. */
export const EasedPanel: <As extends ElementType = 'div'>(
  props: AnyEasedPanelProps<As>,
) => ReactNode = /* @__PURE__ */ withRefProp(function EasedPanel(
  given: OwnProps<ElementType>,
): ReactNode {
  const { open, layout, layoutId: id, ...props } = given
  // Panels with a null id have nothing in common.
  const layoutId = id ?? undefined
  const Tag = props.as ?? 'div'
  const element = useRef<HTMLElement>(null)
  // `open={item?.isShown}` with no item is closed.
  const wantsToBeOpen = 'open' in given ? Boolean(open) : true
  const { presence, isRendered, elementProps } = usePanel(wantsToBeOpen, props, element)

  const engine = useContext(LayoutContext)
  const hasLayout = layout ?? layoutId !== undefined
  checkLayout(layout)
  if (hasLayout && !engine) warnOfNoPresence()

  function skipEntrance(): void {
    presence.hold(1)
    presence.release()
  }

  const tracker =
    hasLayout &&
    presence.isPresent &&
    engine?.track({
      element,
      open: presence.props['data-state'] === 'open',
      layout,
      layoutId,
      motion: props.motion,
      duration: props.duration,
      skipEntrance,
    })
  return (
    <>
      {tracker || null}
      {isRendered && <Tag data-pipkit="panel" {...elementProps} />}
    </>
  )
})

function checkLayout(layout: unknown): void {
  if (typeof layout !== 'string' || layout === 'position') return
  throw new RangeError(`layout must be true, false or 'position'; got "${layout}"`)
}

let hasWarned = false

function warnOfNoPresence(): void {
  inDevelopment(() => {
    if (hasWarned) return
    hasWarned = true
    console.warn(
      'Pipkit: `layout` and `layoutId` do nothing outside an EasedPresence. Put <EasedPresence> around the list, or anywhere above it.',
    )
  })
}
