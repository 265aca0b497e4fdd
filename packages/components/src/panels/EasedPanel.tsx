import { withRefProp } from '@pipkit/hooks/internal'
import { type ComponentProps, type ElementType, type ReactNode, useRef } from 'react'
import { type PanelOptions, usePanel } from './usePanel'

interface OwnProps<As> extends PanelOptions {
  /** Whether it is shown. It may change at any moment, in mid-flight too. Required. */
  open: boolean
  /** The element to render, or a component that passes its props and ref on. Default `'div'`. */
  as?: As
}

export type EasedPanelProps<As extends ElementType = 'div'> = OwnProps<As> &
  Omit<ComponentProps<As>, keyof OwnProps<As>>

/** An element that enters and leaves with physical motion. It has no look of its own. */
export const EasedPanel: <As extends ElementType = 'div'>(props: EasedPanelProps<As>) => ReactNode =
  /* @__PURE__ */ withRefProp(function EasedPanel({
    open,
    ...props
  }: OwnProps<ElementType>): ReactNode {
    const Tag = props.as ?? 'div'
    const element = useRef<HTMLElement>(null)
    const { isRendered, elementProps } = usePanel(open, props, element)
    return isRendered && <Tag data-pipkit="panel" {...elementProps} />
  })
