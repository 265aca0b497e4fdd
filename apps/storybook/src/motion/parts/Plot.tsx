import { type LiveValue, useLiveValue } from 'pipkit'
import type { Motion, MotionState } from 'pipkit/core'
import { type ReactElement, useMemo } from 'react'
import { COLOURS } from './Demo'

export interface Race {
  curve: Motion
  twin: Motion
  /** How much of the race is plotted. */
  seconds: number
  time: LiveValue<number>
}

interface PlotProps {
  label: string
  of: keyof MotionState
  race: Race
}

const WIDTH = 140
const HEIGHT = 72
const MARGIN = 4
const SAMPLES = 400

/** The curve is broad and pale, so that a twin which agrees with it shows on top. */
const PENS = [
  { kind: 'curve', width: 4, opacity: 0.45, dot: 3.4 },
  { kind: 'twin', width: 1.6, opacity: 1, dot: 2.3 },
] as const

/** A curve and its twin against time, with a dot on each at the present moment. */
export function Plot({ label, of, race }: PlotProps): ReactElement {
  const { curve, twin, seconds } = race
  const now = useLiveValue(race.time)
  const { lines, x, y } = useMemo(() => {
    const times = Array.from({ length: SAMPLES + 1 }, (_, index) => (index / SAMPLES) * seconds)
    const values = [curve, twin].flatMap((motion) => times.map((at) => motion.at(at)[of]))
    const low = Math.min(0, ...values)
    const high = Math.max(...values)
    const x = (at: number): number => MARGIN + (at / seconds) * (WIDTH - 2 * MARGIN)
    const y = (value: number): number =>
      MARGIN + ((high - value) / (high - low)) * (HEIGHT - 2 * MARGIN)
    const lineOf = (motion: Motion): string =>
      times.map((at) => `${x(at)},${y(motion.at(at)[of])}`).join(' ')
    return { lines: { curve: lineOf(curve), twin: lineOf(twin) }, x, y }
  }, [curve, twin, of, seconds])

  return (
    <div>
      <p className="row" style={{ justifyContent: 'space-between', fontSize: 12 }}>
        <span>{label}</span>
        <span>{seconds.toFixed(1)} s</span>
      </p>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${label} against time`}>
        {(of === 'value' ? [0, 1] : [0]).map((level) => (
          <path
            key={level}
            d={`M${MARGIN} ${y(level)}H${WIDTH - MARGIN}`}
            stroke={COLOURS.rule}
            vectorEffect="non-scaling-stroke"
          />
        ))}
        {PENS.map(({ kind, width, opacity, dot }) => (
          <g key={kind}>
            <polyline
              points={lines[kind]}
              fill="none"
              stroke={COLOURS[kind]}
              strokeWidth={width}
              strokeLinejoin="round"
              strokeOpacity={opacity}
              vectorEffect="non-scaling-stroke"
            />
            <circle cx={x(now)} cy={y(race[kind].at(now)[of])} r={dot} fill={COLOURS[kind]} />
          </g>
        ))}
      </svg>
    </div>
  )
}
