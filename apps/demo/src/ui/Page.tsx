import type { ReactElement, ReactNode } from 'react'

interface PageProps {
  title: string
  lead: string
  actions?: ReactNode
  children: ReactNode
}

export function Page({ title, lead, actions, children }: PageProps): ReactElement {
  return (
    <div className="column">
      <div className="page-head">
        <div>
          <h1>{title}</h1>
          <p className="muted">{lead}</p>
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </div>
  )
}

/** Something that has gone wrong, said at the top of a page. */
export function Notice({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div className="notice" role="alert">
      <strong>{title}</strong>
      {children}
    </div>
  )
}
