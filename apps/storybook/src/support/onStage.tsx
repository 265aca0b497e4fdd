import type { Decorator } from '@storybook/react-vite'
import { PipkitProvider } from 'pipkit'
import type { ReactElement } from 'react'
import './stage.css'

const REDUCED_MOTION: Record<string, boolean | undefined> = { reduced: true, full: false }

function Caption({ markdown }: { markdown: string }): ReactElement {
  const parts = [...markdown.matchAll(/`([^`]+)`|[^`]+/g)]
  return (
    <p className="stage-caption">
      {parts.map(({ 0: words, 1: code, index }) =>
        code ? <code key={index}>{code}</code> : words,
      )}
    </p>
  )
}

/** The page around every story: the toolbar's settings, and the story's description. */
export const onStage: Decorator = (Story, { globals, parameters, viewMode }) => {
  const description = parameters.docs?.description
  const caption = description?.story ?? description?.component
  return (
    <PipkitProvider
      timeScale={Number(globals.timeScale)}
      reducedMotion={REDUCED_MOTION[globals.motion]}
    >
      <div className="stage" data-view={viewMode} data-scheme={globals.scheme}>
        {viewMode === 'story' && caption && <Caption markdown={caption} />}
        <Story />
      </div>
    </PipkitProvider>
  )
}
