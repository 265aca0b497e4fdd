import type { StoryContext, StoryObj } from '@storybook/react-vite'
import { createElement, type FunctionComponent, type ReactElement } from 'react'

function attribute([name, value]: [string, unknown]): string {
  if (value === undefined || typeof value === 'function') return ''
  const literal = JSON.stringify(value)
  const isPlain = typeof value === 'string' && !/[\\&]/.test(literal)
  return ` ${name}=${isPlain ? literal : `{${literal}}`}`
}

interface Source {
  transform(snippet: string, context: StoryContext): string
  language: 'tsx'
}

/** Shows an example's file, followed by an app that passes it the values of the controls. */
export function sourceOf(code: string): Source {
  // The function's own name does not survive minifying.
  const name = /export function (\w+)/.exec(code)?.[1]
  return {
    language: 'tsx',
    transform(_, { args, argTypes }) {
      const props = Object.entries(args).map(([key, value]) =>
        attribute([key, argTypes[key]?.mapping?.[String(value)] ?? value]),
      )
      return `${code}\nexport default function App() {\n  return <${name}${props.join('')} />\n}\n`
    },
  }
}

/** For a story. Not for a meta: Storybook replaces `parameters` there unless they are written out. */
export function example<Props extends object>(
  component: FunctionComponent<Props>,
  code: string,
): Pick<StoryObj<Props>, 'parameters'> & { render(args: Props): ReactElement } {
  return {
    render: (args) => createElement(component, args),
    parameters: { docs: { source: sourceOf(code) } },
  }
}
