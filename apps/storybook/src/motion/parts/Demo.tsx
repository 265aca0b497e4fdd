import type { ReactElement, ReactNode } from 'react'
import './demo.css'

export const COLOURS = {
  ink: 'var(--ink)',
  rule: 'var(--line)',
  curve: 'light-dark(#a8420a, #f59e5b)',
  twin: 'light-dark(#4338ca, #a5a0ff)',
  third: 'light-dark(#0e6f67, #4fd1c1)',
}

interface DemoProps {
  title: string
  about: ReactNode
  /** The export that does the work. */
  drawnWith: string
  actions?: ReactNode
  children: ReactNode
}

/** The frame of every motion story. */
export function Demo({ title, about, drawnWith, actions, children }: DemoProps): ReactElement {
  return (
    <div className="demo">
      <header>
        <h2>{title}</h2>
        <div className="row">{actions}</div>
        <p>{about}</p>
      </header>
      {children}
      <footer>
        Drawn with <code>{drawnWith}</code>. The hooks' own pages have code to copy.
      </footer>
    </div>
  )
}

interface LaneProps {
  name: string
  colour: string
  note: ReactNode
  children: ReactNode
}

/** A drawing with its words above it. They are HTML, so that they do not shrink with it. */
export function Lane({ name, colour, note, children }: LaneProps): ReactElement {
  return (
    <figure className="scene">
      <figcaption>
        <b style={{ color: colour }}>{name}</b>
        <span>{note}</span>
      </figcaption>
      {children}
    </figure>
  )
}

/** A row of named figures. */
export function Figures({ of }: { of: Record<string, ReactNode> }): ReactElement {
  return (
    <dl>
      {Object.entries(of).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  )
}
