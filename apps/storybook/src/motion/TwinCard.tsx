import { type LiveValue, useLiveValue } from 'pipkit'
import { aim, type Motion, type TwinName } from 'pipkit/core'
import { type ReactElement, useMemo, useState } from 'react'
import { CATALOGUE } from './catalogue'
import { COLOURS } from './look'
import { Plot } from './Plot'
import { usePlayhead } from './usePlayhead'

interface TwinCardProps {
  name: TwinName
  duration: number
  /** A change starts the race again. */
  take: number
}

interface LaneProps {
  kind: 'curve' | 'twin'
  motion: Motion
  time: LiveValue<number>
  /** From start to finish, in the drawing's units. */
  length: number
}

const START = 72

function Lane({ kind, motion, time, length }: LaneProps): ReactElement {
  const progress = useLiveValue(time, (now) => motion.at(now).value)
  return (
    <g transform={`translate(0 ${kind === 'curve' ? 16 : 38})`} fill={COLOURS[kind]}>
      <text x={8} y={4} fontSize={11} fontWeight={600}>
        {kind}
      </text>
      <path d={`M${START} 0h${length}m0 -9v18`} stroke="#b9bfcf" fill="none" />
      <circle cx={START + progress * length} r={7} />
    </g>
  )
}

/** One easing: its curve racing its twin, their plots, and the code. */
export function TwinCard({ name, duration, take }: TwinCardProps): ReactElement {
  const [curve, twin] = useMemo(
    () => [{ curve: name }, { twin: name }].map((spec) => aim(spec, { from: 0, to: 1 }, duration)),
    [name, duration],
  )
  const { time, replay } = usePlayhead(twin.duration + 0.1 * duration, take)
  // The plots leave out a long, flat tail.
  const seconds = Math.min(twin.duration + 0.1 * duration, 5.7 * duration)
  const length =
    { easeOutElastic: 116, easeOutBack: 145, easeInOutBack: 140 }[name as string] ?? 200
  const snippet = `useMotion(target, {\n  motion: '${name}',\n  duration: ${duration},\n})`
  const [copied, setCopied] = useState<{ snippet: string; label: string }>()
  const copy = (): Promise<void> =>
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(snippet))
      .then(
        () => setCopied({ snippet, label: 'Copied' }),
        () => setCopied({ snippet, label: 'Not allowed' }),
      )

  return (
    <article className="card">
      <div>
        <div className="row">
          <h3 style={{ flex: 1 }}>{name}</h3>
          <button type="button" aria-label={`Race ${name}`} onClick={replay}>
            Race
          </button>
        </div>
        <p>
          {CATALOGUE[name].law}.<br />
          For {CATALOGUE[name].goodFor}.
        </p>
      </div>
      <svg className="scene" viewBox="0 0 290 54" role="img" aria-label="Curve racing twin">
        <Lane kind="curve" motion={curve} time={time} length={length} />
        <Lane kind="twin" motion={twin} time={time} length={length} />
      </svg>
      <div style={{ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: 10 }}>
        <Plot label="Position" of="value" {...{ curve, twin, seconds, time }} />
        <Plot label="Velocity" of="velocity" {...{ curve, twin, seconds, time }} />
      </div>
      <div style={{ position: 'relative' }}>
        <pre>{snippet}</pre>
        <button
          type="button"
          style={{ position: 'absolute', right: 4, bottom: 4, padding: '0 8px', fontSize: 12 }}
          onClick={copy}
          onBlur={() => setCopied(undefined)}
        >
          {copied?.snippet === snippet ? copied.label : 'Copy'}
        </button>
      </div>
    </article>
  )
}
