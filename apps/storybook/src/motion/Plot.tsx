import { type LiveValue, useLiveValue } from 'pipkit'
import type { Motion, MotionState } from 'pipkit/core'
import { type ReactElement, useMemo } from 'react'
import { COLOURS } from './look'

interface PlotProps {
  label: string
  of: keyof MotionState
  curve: Motion
  twin: Motion
  seconds: number
  time: LiveValue<number>
}

const [WIDTH, TOP, BOTTOM, MARGIN, SAMPLES] = [140, 20, 84, 4, 400]

/** A curve and its twin against time, with a dot on each at the present moment. */
export function Plot({ label, of, curve, twin, seconds, time }: PlotProps): ReactElement {
  const now = useLiveValue(time)
  const { lines, x, y } = useMemo(() => {
    const times = Array.from({ length: SAMPLES + 1 }, (_, index) => (index / SAMPLES) * seconds)
    const series = [curve, twin].map((motion) => times.map((at) => motion.at(at)[of]))
    const [low, high] = [Math.min(0, ...series.flat()), Math.max(...series.flat())]
    const x = (at: number): number => MARGIN + (at / seconds) * (WIDTH - 2 * MARGIN)
    const y = (value: number): number => BOTTOM - ((value - low) / (high - low)) * (BOTTOM - TOP)
    const lines = series.map((values) =>
      values.map((value, index) => `${x(times[index])},${y(value)}`).join(' '),
    )
    return { lines, x, y }
  }, [curve, twin, of, seconds])

  return (
    <svg viewBox={`0 0 ${WIDTH} 90`} role="img" aria-label={`${label} against time`}>
      <g fontSize={10.5} fill={COLOURS.quiet}>
        <text x={MARGIN} y={11}>
          {label}
        </text>
        <text x={WIDTH - MARGIN} y={11} textAnchor="end">
          {+seconds.toFixed(1)} s
        </text>
      </g>
      {(of === 'value' ? [0, 1] : [0]).map((level) => (
        <path key={level} d={`M${MARGIN} ${y(level)}H${WIDTH - MARGIN}`} stroke={COLOURS.rule} />
      ))}
      {[curve, twin].map((motion, index) => {
        const colour = index ? COLOURS.twin : COLOURS.curve
        return (
          <g key={colour}>
            <polyline
              points={lines[index]}
              fill="none"
              stroke={colour}
              strokeWidth={index ? 1.3 : 3.2}
              strokeLinejoin="round"
              strokeOpacity={index ? 1 : 0.45}
            />
            <circle cx={x(now)} cy={y(motion.at(now)[of])} r={index ? 2.6 : 3.8} fill={colour} />
          </g>
        )
      })}
    </svg>
  )
}
