import type { ReactElement, ReactNode } from 'react'
import { CopyButton } from './CopyButton'

const PATTERNS = {
  comment: /(?:\/\/|#) .*/,
  string: /'[^'\n]*'|"[^"\n]*"/,
  tag: /(?<=<\/?)[A-Za-z]\w*/,
  keyword: /\b(?:import|from|export|function|return|const)\b/,
}
const GROUPS = Object.entries(PATTERNS).map(([kind, { source }]) => `(?<${kind}>${source})`)
/** A token of one of those kinds, or else a plain word or character. */
const TOKEN = new RegExp(`${GROUPS.join('|')}|\\w+|[\\s\\S]`, 'g')

function highlight(code: string): ReactNode[] {
  return [...code.matchAll(TOKEN)].map((match) => {
    const kind = Object.keys(PATTERNS).find((name) => match.groups?.[name])
    if (!kind) return match[0]
    return (
      <span key={match.index} className={`code-${kind}`}>
        {match[0]}
      </span>
    )
  })
}

export function CodeBlock({ name, code }: { name: string; code: string }): ReactElement {
  return (
    <section className="code" aria-label={name}>
      <div className="code-head row spread small">
        {name}
        <CopyButton className="button quiet" label="Copy" text={code} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long lines must scroll by keyboard too */}
      <pre tabIndex={0} style={code.includes('\n') ? undefined : { whiteSpace: 'pre-wrap' }}>
        <code>{highlight(code)}</code>
      </pre>
    </section>
  )
}
