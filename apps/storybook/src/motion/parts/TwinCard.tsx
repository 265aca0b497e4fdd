import { useLiveValue } from 'pipkit'
import { aim, type TwinName } from 'pipkit/core'
import { type ReactElement, useMemo, useState } from 'react'
import { COLOURS } from './Demo'
import { Plot, type Race } from './Plot'
import { usePlayhead } from './usePlayhead'

interface Entry {
  law: string
  goodFor: string
  /** A twin that differs only in its own pace, which a `duration` replaces. */
  sameAs?: TwinName
  /** The length of the race, where an overshoot needs room beyond the finish. */
  length?: number
}

const CATALOGUE: Record<TwinName, Entry> = {
  linear: { law: 'Constant velocity', goodFor: 'conveyor belts, patrols, clockwork' },
  easeInQuad: { law: 'Constant acceleration', goodFor: 'a dropped anvil, a charge building' },
  easeOutQuad: { law: 'Drag in proportion to speed', goodFor: 'a dash, a flicked list' },
  easeInOutQuad: {
    law: 'Soft spring, critically damped',
    goodFor: 'a pet that tags along',
    sameAs: 'easeInOutCubic',
  },
  easeInCubic: { law: 'Constant jerk', goodFor: 'a rocket, a threat drawing near' },
  easeOutCubic: { law: 'Drag in proportion to speed²', goodFor: 'a dive into water, a glide' },
  easeInOutCubic: {
    law: 'Spring, critically damped',
    goodFor: 'camera moves, calm menus',
    sameAs: 'easeInOutQuad',
  },
  easeInBack: { law: 'Wind-up, then launch', goodFor: 'a punch, a card thrown away' },
  easeOutBack: {
    law: 'Under-damped spring',
    goodFor: 'a blade drawn, a toast popping up',
    length: 145,
  },
  easeInOutBack: { law: 'Wind-up, then a spring', goodFor: 'a grand entrance', length: 140 },
  easeOutElastic: {
    law: 'Lightly damped spring',
    goodFor: 'slimes, prizes, a struck gong',
    length: 116,
  },
  easeOutBounce: { law: 'Gravity and a floor', goodFor: 'loot hitting the flagstones' },
}

/** In the drawing's units. */
const START = 72
const FULL_LENGTH = 200
/** The plots leave out a long, flat tail: they show at most this many durations. */
const MOST_PLOTTED = 5.7
const TRIP = { from: 0, to: 1 }

interface RunnerProps {
  kind: 'curve' | 'twin'
  race: Race
  length: number
}

function Runner({ kind, race, length }: RunnerProps): ReactElement {
  const progress = useLiveValue(race.time, (now) => race[kind].at(now).value)
  return (
    <g transform={`translate(0 ${kind === 'curve' ? 16 : 38})`} fill={COLOURS[kind]}>
      <text x={8} y={4} fontSize={12} fontWeight={600}>
        {kind}
      </text>
      <path d={`M${START} 0h${length}m0 -9v18`} stroke="#9aa39d" fill="none" />
      <circle cx={START + progress * length} r={7} />
    </g>
  )
}

function Snippet({ code }: { code: string }): ReactElement {
  const [label, setLabel] = useState('Copy')

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(code)
      setLabel('Copied')
    } catch {
      setLabel('Not allowed')
    }
  }

  return (
    <div style={{ position: 'relative' }}>
      <pre>{code}</pre>
      <button
        type="button"
        style={{ position: 'absolute', right: 6, bottom: 6, fontSize: 12 }}
        onClick={copy}
        onBlur={() => setLabel('Copy')}
      >
        {label}
      </button>
    </div>
  )
}

/** One easing: its curve racing its twin, their plots, and the code. */
export function TwinCard({ name, duration }: { name: TwinName; duration: number }): ReactElement {
  const { law, goodFor, sameAs, length = FULL_LENGTH } = CATALOGUE[name]
  const curve = useMemo(() => aim({ curve: name }, TRIP, duration), [name, duration])
  const twin = useMemo(() => aim({ twin: name }, TRIP, duration), [name, duration])
  const wholeRace = twin.duration + 0.1 * duration
  const { time, replay } = usePlayhead(wholeRace)
  const race = { curve, twin, time, seconds: Math.min(wholeRace, MOST_PLOTTED * duration) }

  return (
    <article className="twin-card">
      <div>
        <div className="row">
          <h3 style={{ flex: 1 }}>{name}</h3>
          <button type="button" aria-label={`Race ${name}`} onClick={replay}>
            Race
          </button>
        </div>
        <p>
          {law}.<br />
          For {goodFor}.
        </p>
      </div>
      <svg className="scene" viewBox="0 0 290 54" role="img" aria-label="Curve racing twin">
        <Runner kind="curve" race={race} length={length} />
        <Runner kind="twin" race={race} length={length} />
      </svg>
      <div style={{ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: 10 }}>
        <Plot label="Position" of="value" race={race} />
        <Plot label="Velocity" of="velocity" race={race} />
      </div>
      <Snippet code={`useMotion(target, {\n  motion: '${name}',\n  duration: ${duration},\n})`} />
      {sameAs && (
        <p>
          Paced to a duration, this twin is the same motion as that of {sameAs}. They differ only in
          speed, which shows when you pass <code>twins.{name}</code> itself.
        </p>
      )}
    </article>
  )
}
