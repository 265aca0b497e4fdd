import { DiceError } from 'pipkit/core'
import { Component, type ReactNode } from 'react'

/**
 * Whether Pipkit has refused its props, as opposed to something having crashed. Motion hooks and
 * panels throw the built-in errors, so theirs are known by their form: "step must be…".
 */
function isRefusal(error: unknown, propNames: string[]): error is Error {
  if (error instanceof DiceError) return true
  if (!(error instanceof RangeError || error instanceof TypeError)) return false
  const subject = /^(\w+)\S* must /.exec(error.message)?.[1]
  return subject !== undefined && propNames.includes(subject)
}

interface Props {
  propNames: string[]
  /** When this changes, the children are tried again. */
  attempt: string
  children: ReactNode
}

interface State {
  attempt?: string
  caught?: { error: unknown }
}

/** Shows Pipkit's message in place of an example whose props it refuses. A crash passes through. */
export class Refusals extends Component<Props, State> {
  override state: State = {}

  static getDerivedStateFromError(error: unknown): State {
    return { caught: { error } }
  }

  static getDerivedStateFromProps({ attempt }: Props, state: State): State | null {
    return attempt === state.attempt ? null : { attempt, caught: undefined }
  }

  override render(): ReactNode {
    if (!this.state.caught) return this.props.children
    const { error } = this.state.caught
    if (!isRefusal(error, this.props.propNames)) throw error
    return (
      <div role="alert" className="refusal">
        <b>Pipkit throws this error</b>
        <p>{error.message}</p>
        <small>Change a control, and the example comes back.</small>
      </div>
    )
  }
}
