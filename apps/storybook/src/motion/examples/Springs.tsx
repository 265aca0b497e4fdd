import { type LiveValue, useLiveValue, useSpring, useSpringStyle } from 'pipkit'
import { type PointerEvent, type ReactElement, useState } from 'react'
import { COLOURS, Demo, Figures } from '../parts/Demo'

interface SpringProps {
  stiffness: number
  damping: number
  mass: number
}

const WIDTH = 640
const HEIGHT = 380
const COILS = 16

/** A zigzag from the origin along x, which narrows as it is stretched. */
function coil(length: number): string {
  const width = 12 / (1 + length / 400)
  const turns = Array.from(
    { length: COILS },
    (_, index) => `${((index + 0.5) / COILS) * length},${index % 2 === 0 ? -width : width}`,
  )
  return `0,0 ${turns.join(' ')} ${length},0`
}

export function Chase({ stiffness, damping, mass }: SpringProps): ReactElement {
  const [target, setTarget] = useState({ x: 380, y: 160 })
  const ball = useSpring(target, { stiffness, damping, mass, from: { x: 100, y: 300 } })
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
      drawnWith="useSpring"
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
      <Figures
        of={{
          'Damping ratio (under 1 overshoots)': (
            damping /
            (2 * Math.sqrt(stiffness * mass))
          ).toFixed(2),
          Speed: `${Math.hypot(ball.velocity().x, ball.velocity().y).toFixed(0)} px/s`,
        }}
      />
    </Demo>
  )
}

/** Only this component renders as the number changes. */
function Counter({ of }: { of: LiveValue<number> }): ReactElement {
  return <>{useLiveValue(of, Math.round)}</>
}

export function HealthBar(spring: SpringProps): ReactElement {
  const [health, setHealth] = useState(90)
  const colour = health > 50 ? COLOURS.third : 'crimson'
  const bar = useSpringStyle(
    { width: `${health}%`, backgroundColor: colour },
    { ...spring, from: { width: '0%' } },
  )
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
      drawnWith="useSpringStyle"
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
      <Figures of={{ Health: <Counter of={number} /> }} />
    </Demo>
  )
}
