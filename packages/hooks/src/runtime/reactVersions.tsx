// Every difference between React 18.2 and React 19 is here, and no other file reads the version.
// One needs no code: write `<Context.Provider>`, since React 18 cannot render a context itself.

import {
  type DependencyList,
  type EffectCallback,
  forwardRef,
  type ReactElement,
  type ReactNode,
  type Ref,
  useContext,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
  version,
} from 'react'
import { withSupportedLayers } from './cascadeLayers'
import { SettingsContext } from './SettingsContext'
import { useIsHydrating } from './useIsHydrating'

const isReact18 = /* @__PURE__ */ version.startsWith('18.')

/** Use this for `useLayoutEffect`. No effect runs on a server, but React 18 warns about that one. */
export const useClientLayoutEffect: typeof useLayoutEffect = isReact18
  ? useQuietLayoutEffect
  : useLayoutEffect

/**
 * An imperative handle is made and cleared at the same moments as a layout effect, and draws no
 * warning. Here the handle is the effect's clean-up, which runs when React clears it.
 */
function useQuietLayoutEffect(effect: EffectCallback, dependencies?: DependencyList): void {
  const [receive] = useState(() => {
    let cleanup: ReturnType<EffectCallback>
    return (handle: ReturnType<EffectCallback> | null): void => {
      if (handle === null) cleanup?.()
      else cleanup = handle
    }
  })
  // biome-ignore lint/correctness/useExhaustiveDependencies: they are checked at each caller
  useImperativeHandle(receive, effect, dependencies)
}

/**
 * Gives a component its `ref` as a prop, as React 19 does by itself. Mark the call as pure, or
 * bundlers will keep the component in apps that never use it.
 */
export function withRefProp<Component extends (props: never) => ReactNode>(
  component: Component,
): Component {
  if (!isReact18) return component
  const forwarding = forwardRef((props, ref) =>
    component((ref ? { ...props, ref } : props) as never),
  )
  forwarding.displayName = component.name
  return forwarding as unknown as Component
}

/** The ref that a user has put on an element. Each React warns if it is read the other's way. */
export function refOf<Target>(element: ReactElement<{ ref?: Ref<Target> }>): Ref<Target> {
  const holder = isReact18 ? (element as { ref?: Ref<Target> }) : element.props
  return holder.ref ?? null
}

/** The value for an `inert` prop. React 18 does not know the attribute, and writes only a string. */
export function inertProp(isInert: boolean): boolean {
  if (!isReact18) return isInert
  return (isInert ? 'inert' : undefined) as unknown as boolean
}

/**
 * A callback ref for any number of elements. `attach` returns what to do when one loses the ref.
 *
 * React 18 takes no such function, and calls the ref with null without saying for which element.
 * So do some libraries that merge refs. Then those that have left the page are let go.
 */
export function refWithCleanup<Target extends object>(
  attach: (element: Target) => () => void,
): (element: Target | null) => () => void {
  const cleanups = new Map<Target, () => void>()
  let holders = 0

  function letGo(element: Target): void {
    cleanups.get(element)?.()
    cleanups.delete(element)
  }

  function letGoOfRemoved(): void {
    for (const element of cleanups.keys()) {
      if ('isConnected' in element && !element.isConnected) letGo(element)
    }
  }

  function onNull(): void {
    holders = Math.max(0, holders - 1)
    if (holders === 0) {
      for (const element of cleanups.keys()) letGo(element)
    } else {
      // React clears a ref just before it removes the element.
      queueMicrotask(letGoOfRemoved)
    }
  }

  return (element) => {
    if (element) {
      holders++
      letGo(element)
      cleanups.set(element, attach(element))
    } else {
      onNull()
    }
    if (isReact18) return undefined as never
    return () => {
      if (!element || !cleanups.has(element)) return
      holders--
      letGo(element)
    }
  }
}

interface SheetProps {
  /** Sheets of one name are the same sheet. */
  name: string
  /** Pipkit's own text. It is not escaped, so it must hold nothing of a user's. */
  css: string
}

/** Puts a style sheet in the document or shadow root where it is rendered, once for all its users. */
export function SharedSheet({ name, css: source }: SheetProps): ReactElement {
  const { nonce } = useContext(SettingsContext)
  const css = withSupportedLayers(source)
  // React 19 shares sheets itself, but its server drops a nonce that the renderer was not given too.
  if (isReact18 || nonce) return <SelfSharedSheet name={name} css={css} nonce={nonce} />
  return (
    <style href={`pipkit-${name}`} precedence="pipkit">
      {css}
    </style>
  )
}

/** Renders an element only to learn which root it is in, adds the sheet there, and then is gone. */
function SelfSharedSheet({ name, css, nonce }: SheetProps & { nonce?: string }): ReactNode {
  const isHydrating = useIsHydrating()
  const placeholder = useRef<HTMLStyleElement & HTMLTemplateElement>(null)
  const [isShared, setIsShared] = useState(false)

  useClientLayoutEffect(() => {
    if (placeholder.current) addSheetAround(placeholder.current, { name, css, nonce })
    setIsShared(true)
  }, [name, css, nonce])

  if (isShared) return null
  if (!isHydrating) return <template hidden ref={placeholder} />
  return (
    <style
      ref={placeholder}
      nonce={nonce}
      // A browser blanks the attribute once it has read the nonce.
      suppressHydrationWarning
      // biome-ignore lint/security/noDangerouslySetInnerHtml: React 18 would escape `>` and quotes
      dangerouslySetInnerHTML={{ __html: css }}
    />
  )
}

function addSheetAround(node: Element, sheet: SheetProps & { nonce?: string }): void {
  const root = node.getRootNode()
  const isShadowRoot = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && 'host' in root
  const parent = isShadowRoot ? (root as ShadowRoot) : node.ownerDocument.head
  if (parent.querySelector(`style[data-pipkit-sheet=${sheet.name}]`)) return
  const style = node.ownerDocument.createElement('style')
  style.dataset.pipkitSheet = sheet.name
  if (sheet.nonce) style.setAttribute('nonce', sheet.nonce)
  style.textContent = sheet.css
  // First, where React 19 puts its own, so that the app's sheets win a tie.
  parent.prepend(style)
}
