import { Dice } from 'pipkit'
import { DiceTable } from 'pipkit/table'
import type { ReactElement } from 'react'
import './welcome.css'

const SMALLEST_APP = `import { DiceTable } from 'pipkit/table'

export default function App() {
  return <DiceTable notation="d20+d12+d8+2d6" />
}`

const SECTIONS = [
  {
    name: 'Dice',
    path: '/story/dice-dicetable--default',
    about: 'A 3D table, inline dice and results.',
  },
  { name: 'Scenes', path: '/story/dice-scenes--floating', about: 'Nine small programs to copy.' },
  {
    name: 'Panels',
    path: '/story/panels-easedpanel--playground',
    about: 'Panels, modals and menus.',
  },
  {
    name: 'Motion',
    path: '/story/motion-gallery--curve-and-twin',
    about: 'Easings, springs and forces.',
  },
]

export function Welcome(): ReactElement {
  return (
    <div className="welcome">
      <div>
        <h1>
          <Dice sides={6} value={3} theme="casino" size={48} aria-hidden /> Pipkit
        </h1>
        <p className="lead">
          Animated dice and physically eased UI for React. The dice are exactly fair, and the motion
          is the same at any frame rate.
        </p>
        <h2>Install</h2>
        <pre>npm install git+file:///path/to/pipkit three</pre>
        <p>
          Use the path of your clone, or any git URL. It works with React 18.2 or 19. Only{' '}
          <code>pipkit/fiber</code> needs <code>@react-three/fiber</code>.
        </p>
        <h2>Roll</h2>
        <pre>{SMALLEST_APP}</pre>
      </div>
      <DiceTable notation="d20+d12+d8+2d6" />
      <nav aria-label="Sections">
        {SECTIONS.map(({ name, path, about }) => (
          <a key={name} href={`./?path=${path}`} target="_top">
            <b>{name}</b>
            {about}
          </a>
        ))}
      </nav>
    </div>
  )
}
