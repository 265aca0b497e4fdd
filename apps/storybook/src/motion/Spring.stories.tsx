import type { Meta, StoryObj } from '@storybook/react-vite'
import { useLiveValue, useSpring, useSpringStyle } from 'pipkit'
import { type PointerEvent, type ReactElement, useState } from 'react'
import { slider } from '../support/controls'
import { Demo } from './Demo'
import { COLOURS } from './look'
import { Readout } from './Readout'

interface SpringProps {
  stiffness: number
  damping: number
  mass: number
}

const [WIDTH, HEIGHT, COILS] = [920, 400, 16]

/** A zigzag from the origin along x, which narrows as it is stretched. */
function coil(length: number): string {
  const width = 12 / (1 + length / 400)
  const turns = Array.from(
    { length: COILS },
    (_, index) => `${((index + 0.5) / COILS) * length},${index % 2 ? width : -width}`,
  )
  return `0,0 ${turns.join(' ')} ${length},0`
}

function Chase({ stiffness, damping, mass }: SpringProps): ReactElement {
  const [target, setTarget] = useState({ x: 560, y: 170 })
  const ball = useSpring(target, { stiffness, damping, mass, from: { x: 140, y: 300 } })
  const { x, y } = useLiveValue(ball)
  const heading = (Math.atan2(y - target.y, x - target.x) * 180) / Math.PI
  const stretch = Math.hypot(x - target.x, y - target.y)

  function follow({ currentTarget, clientX, clientY }: PointerEvent): void {
    const box = currentTarget.getBoundingClientRect()
    const scale = WIDTH / box.width
    setTarget({ x: (clientX - box.x) * scale, y: (clientY - box.y) * scale })
  }

  return (
    <Demo
      title="A spring chasing the pointer"
      about="Every move of the pointer is a new target. The ball keeps its velocity through all of them, and curves instead of turning sharply."
      actions={
        <button type="button" className="main" onClick={() => ball.impulse({ x: 1500, y: -900 })}>
          Flick it
        </button>
      }
    >
      <svg
        className="scene"
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label="A ball tied to the pointer by a spring"
        style={{ touchAction: 'none', cursor: 'crosshair' }}
        onPointerMove={follow}
        onPointerDown={follow}
      >
        <g transform={`translate(${target.x} ${target.y}) rotate(${heading})`}>
          <polyline
            points={coil(stretch)}
            fill="none"
            stroke="#7d859b"
            strokeWidth={2}
            strokeLinejoin="round"
          />
          <circle cx={stretch} r={22 * Math.cbrt(mass)} fill={COLOURS.twin} />
          <circle r={5} fill="#fff" stroke={COLOURS.ink} strokeWidth={2} />
        </g>
      </svg>
      <dl>
        <div>
          <dt>Damping ratio (under 1 overshoots)</dt>
          <dd>{(damping / (2 * Math.sqrt(stiffness * mass))).toFixed(2)}</dd>
        </div>
        <div>
          <dt>Speed</dt>
          <dd>{Math.hypot(ball.velocity().x, ball.velocity().y).toFixed(0)} px/s</dd>
        </div>
      </dl>
    </Demo>
  )
}

function HealthBar(spring: SpringProps): ReactElement {
  const [health, setHealth] = useState(90)
  const colour = health > 50 ? COLOURS.third : 'crimson'
  const bar = useSpringStyle({ width: `${health}%`, backgroundColor: colour }, spring)
  const frame = useSpringStyle({ x: 0 }, { duration: 0.15, bounce: 0.8 })
  const number = useSpring(health, { duration: 0.6 })

  function hit(): void {
    setHealth(Math.max(health - 25, 0))
    frame.impulse({ x: 500 })
  }

  return (
    <Demo
      title="Lengths, colours and a number"
      about="The bar springs its width and its colour, an impulse shakes the frame, and only the number renders."
      actions={
        <>
          <button type="button" onClick={() => setHealth(90)}>
            Heal
          </button>
          <button type="button" className="main" onClick={hit}>
            Take a hit
          </button>
        </>
      }
    >
      <div className="scene" ref={frame.ref} style={{ margin: '0 12px', padding: 5 }}>
        <div ref={bar.ref} style={{ height: 28, borderRadius: 8 }} />
      </div>
      <dl>
        <div>
          <dt>Health</dt>
          <dd>
            <Readout of={number} show={(value) => value.toFixed(0)} />
          </dd>
        </div>
      </dl>
    </Demo>
  )
}

/** Drawn with `useSpring` and `useSpringStyle`, whose pages have code to copy. */
const meta = {
  title: 'Motion/Springs',
  component: Chase,
  parameters: { docs: { canvas: { sourceState: 'none' } } },
  args: { stiffness: 80, damping: 8, mass: 1 },
  argTypes: {
    stiffness: slider([5, 600, 5], 80, 'Force per px of stretch'),
    damping: slider([0, 60, 0.5], 8, 'Force per px/s of speed; 0 swings for ever'),
    mass: slider([0.01, 8, 0.01], 1, 'Heavier is slower, and swings for longer'),
  },
} satisfies Meta<typeof Chase>
export default meta

export const ChasingThePointer: StoryObj<typeof meta> = {}

export const Styles: StoryObj<typeof meta> = {
  args: { stiffness: 200, damping: 18 },
  render: (args) => <HealthBar {...args} />,
}
