import type { ReactElement, ReactNode } from 'react'
import { SHEET } from './look'

interface DemoProps {
  title: string
  about: ReactNode
  actions?: ReactNode
  children: ReactNode
}

/** The frame of every motion story. */
export function Demo({ title, about, actions, children }: DemoProps): ReactElement {
  return (
    <div className="demo">
      <style href="motion-demo" precedence="default">
        {SHEET}
      </style>
      <header>
        <div>
          <h2>{title}</h2>
          <p>{about}</p>
        </div>
        <div className="row">{actions}</div>
      </header>
      {children}
    </div>
  )
}
