import type { ReactElement } from 'react'
import { CodeBlock } from '../ui/CodeBlock'
import { Hero } from './Hero'
import './home.css'
import { Materials } from './Materials'
import { SmallestExample } from './SmallestExample'
import exampleSource from './SmallestExample.tsx?raw'
import { Tour } from './Tour'

const INSTALL = 'npm install git+file:///path/to/pipkit three'

export function HomePage(): ReactElement {
  return (
    <div className="column">
      <Hero />
      <section className="home-section split start">
        <div className="stack">
          <h2>One tag to the first roll</h2>
          <p className="muted">
            Pipkit is not on the npm registry. Install it in a React 18.2 or 19 app from a clone, or
            from any git URL.
          </p>
          <CodeBlock name="Install" code={INSTALL} />
          <p className="muted small">
            That builds Pipkit, which takes a minute. Or run{' '}
            <code>npm install &amp;&amp; npm pack</code> in the clone, and install{' '}
            <code>pipkit-0.1.0.tgz</code> with <code>three</code>.
          </p>
          <CodeBlock name="SmallestExample.tsx" code={exampleSource.trim()} />
        </div>
        <div className="stack">
          <SmallestExample />
          <p className="muted small start-caption">
            This is that file, running. Press Roll, or flick the dice.
          </p>
        </div>
      </section>
      <Materials />
      <section className="home-section stack">
        <h2>Made with it</h2>
        <Tour />
      </section>
      <section className="home-section stack">
        <h2>How it works</h2>
        <div className="facts">
          <div>
            <h3>Values come first</h3>
            <p className="muted">
              They are drawn from the browser’s secure random source, or given by your server. The
              throw is then made to show them, so physics cannot bias a die.
            </p>
          </div>
          <div>
            <h3>A roll is data</h3>
            <p className="muted">
              It is plain JSON. Save it or send it, and another browser plays the same throw, bounce
              for bounce.
            </p>
          </div>
          <div>
            <h3>Motion keeps its momentum</h3>
            <p className="muted">
              Close a panel halfway open and it turns round from where it is, at the speed it had.
              Reduced motion is obeyed throughout.
            </p>
          </div>
        </div>
      </section>
    </div>
  )
}
