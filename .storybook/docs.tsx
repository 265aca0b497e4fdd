import {
  Controls,
  Description,
  DocsContainer,
  type DocsContainerProps,
  Primary,
  Stories,
  Title,
} from '@storybook/addon-docs/blocks'
import { type PropsWithChildren, type ReactElement, useEffect, useState } from 'react'
import { GLOBALS_UPDATED } from 'storybook/internal/core-events'
import { type Scheme, systemScheme, THEMES } from './themes'

/** A docs page that is light or dark as the toolbar says. */
export function ThemedDocs(props: PropsWithChildren<DocsContainerProps>): ReactElement {
  const { channel } = props.context
  const readScheme = (): Scheme =>
    channel.last(GLOBALS_UPDATED)?.[0].userGlobals.scheme ?? systemScheme()
  const [scheme, setScheme] = useState(readScheme)
  useEffect(() => {
    const follow = ({ userGlobals }: { userGlobals: { scheme: Scheme } }): void =>
      setScheme(userGlobals.scheme)
    channel.on(GLOBALS_UPDATED, follow)
    return () => channel.off(GLOBALS_UPDATED, follow)
  }, [channel])
  return <DocsContainer {...props} theme={THEMES[scheme]} />
}

/** The first story appears once: a second copy would share its `open` control. */
export function DocsPage(): ReactElement {
  return (
    <>
      <Title />
      <Description of="meta" />
      <Primary />
      <Controls />
      <Stories title="More examples" includePrimary={false} />
    </>
  )
}
