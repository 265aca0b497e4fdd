import type { Args, ReactRenderer } from '@storybook/react-vite'
import type { ComponentType, ReactElement } from 'react'
import { emitTransformCode, useArgs, useEffect, useStoryContext } from 'storybook/preview-api'
import { type ControlledArgs, keyOf, propsOf } from './props'
import { Refusals } from './Refusals'
import { useOpenProps } from './useOpenProps'

interface ControlledProps {
  Example: ComponentType<Args>
  story: ControlledArgs
  updateArgs: (args: Args) => void
  resetArgs: (names: string[]) => void
}

function Controlled({ Example, story, updateArgs, resetArgs }: ControlledProps): ReactElement {
  const props = useOpenProps(propsOf(story), {
    replayKey: keyOf(story, 'reopening'),
    setOpenArg: (open) => updateArgs({ open }),
    resetOpenArg: () => resetArgs(['open']),
  })
  const propNames = Object.entries(story.argTypes).map(
    ([name, control]) => control?.field?.prop ?? name,
  )
  return (
    <Refusals propNames={propNames} attempt={JSON.stringify(story.args)}>
      <Example key={keyOf(story, 'remounting')} {...props} />
    </Refusals>
  )
}

/**
 * The `render` of every story. It draws the story's `parameters.component`, or else its file's
 * `component`, with the props that the controls stand for.
 */
export function ExampleStory(args: Args): ReactElement {
  const context = useStoryContext<ReactRenderer>()
  const { argTypes, component, parameters } = context
  const [, updateArgs, resetArgs] = useArgs()
  // Tells the Code panel and "Show code" that the controls have changed. The text that is
  // given is not used: `codeOf` makes the code from the context.
  useEffect(() => {
    emitTransformCode(context.name, context)
  })
  return (
    <Controlled
      Example={parameters.component ?? component}
      story={{ args, argTypes }}
      updateArgs={updateArgs}
      resetArgs={resetArgs}
    />
  )
}
