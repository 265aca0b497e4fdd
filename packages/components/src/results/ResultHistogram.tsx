import { useReducedMotion } from '@pipkit/hooks'
import { SharedSheet, withRefProp } from '@pipkit/hooks/internal'
import type { ComponentProps, ReactElement } from 'react'
import { type Bin, binsOf, binsWithTicks, countsFit, nameOf } from './bins'
import { histogramCss } from './histogramCss'
import { type RollOrTotal, totalsOf, UNSEEN } from './results'

export interface ResultHistogramProps extends Omit<ComponentProps<'div'>, 'children' | 'results'> {
  /** Rolls or numbers, oldest first, such as the `history` of `useDice`. */
  results: readonly RollOrTotal[]
  /** A chance or weight for each total, such as `{ 2: 1, 3: 2, 4: 3 }`, drawn over the bars. */
  expected?: Readonly<Record<number, number>>
  /** The words of the legend, and of the table that a screen reader is given. */
  text?: { caption?: string; total?: string; rolled?: string; expected?: string }
}

const ENGLISH = { caption: 'Results', total: 'Total', rolled: 'Rolled', expected: 'Expected' }
/** The height of a bar's count, as a share of the plot's. */
const COUNT_HEIGHT = 0.15
/** In pixels. The dots shrink once there are many bins. */
const CURVE = { line: 1.5, dot: 5.5, smallDot: 3.5 }
const MANY_BINS = 20

/** What both the plot and the table show. */
interface Tally {
  totals: number[]
  bins: Bin[]
  /** The greatest chance of any bin, or 0 if nothing is expected. */
  likeliest: number
}

/** How often each total has come up, as bars that grow, with the expected counts laid over them. */
export const ResultHistogram = /* @__PURE__ */ withRefProp(function ResultHistogram(
  props: ResultHistogramProps,
): ReactElement {
  const { results, expected, text: ownText, ...elementProps } = props
  const text = { ...ENGLISH, ...ownText }
  const totals = totalsOf('results', results)
  const bins = binsOf(totals, expected)
  const likeliest = Math.max(0, ...bins.map(({ chance }) => chance))
  const tally: Tally = { totals, bins, likeliest }
  const reducedMotion = useReducedMotion()

  return (
    <div data-pipkit="histogram" {...elementProps}>
      <SharedSheet name="histogram" css={histogramCss} />
      <div data-pipkit="chart" data-animated={reducedMotion ? undefined : true} aria-hidden="true">
        <div data-pipkit="legend">
          <span>
            {text.rolled} ({totals.length})
          </span>
          {likeliest > 0 && <span>{text.expected}</span>}
        </div>
        <Plot {...tally} />
      </div>
      <div style={UNSEEN}>
        <Figures {...tally} text={text} />
      </div>
    </div>
  )
})

function Plot({ totals, bins, likeliest }: Tally): ReactElement {
  // With no results yet the curve still shows its shape.
  const expectedCount = (chance: number): number => chance * Math.max(1, totals.length)
  const tallest = Math.max(expectedCount(likeliest), ...bins.map(({ count }) => count))
  const heightOf = (count: number): string => {
    const percent = tallest > 0 ? (100 * count) / tallest : 0
    return `${percent.toFixed(2)}%`
  }

  /** A count sits on its bar, or steps over the expected dot if that is in the way. */
  function countLevel({ count, chance }: Bin): number {
    const gap = expectedCount(chance) - count
    return gap > 0 && gap < COUNT_HEIGHT * tallest ? count + gap : count
  }

  const latest = Math.floor(totals[totals.length - 1])
  const holdsLatest = ({ from, to }: Bin): boolean => latest >= from && latest <= to
  const hasCounts = countsFit(bins)
  const ticked = binsWithTicks(bins)

  return (
    <div data-pipkit="plot">
      {bins.map((bin) => (
        <div key={bin.from} data-pipkit="bin">
          <div
            data-pipkit="bar"
            data-latest={holdsLatest(bin) || undefined}
            style={{ height: heightOf(bin.count) }}
          />
          {hasCounts && (
            <span data-pipkit="count" style={{ bottom: heightOf(countLevel(bin)) }}>
              {bin.count > 0 ? bin.count : ''}
            </span>
          )}
          {ticked.includes(bin) && <span data-pipkit="tick">{nameOf(bin)}</span>}
        </div>
      ))}
      {likeliest > 0 && (
        <Curve
          levels={bins.map(({ chance }) => chance / likeliest)}
          height={heightOf(expectedCount(likeliest))}
        />
      )}
    </div>
  )
}

/** A line through a dot for each bin, at a level from 0 to 1. Only its height changes with a roll. */
function Curve({ levels, height }: { levels: number[]; height: string }): ReactElement {
  const points = levels.map((level, at) => `${at + 0.5} ${(1 - level).toFixed(4)}`)
  // A circle would be stretched with the picture; the round ends of a tiny stroke are not.
  const dots = points.map((point) => `M${point}h.0001`)
  return (
    <svg
      data-pipkit="curve"
      aria-hidden="true"
      viewBox={`0 0 ${levels.length} 1`}
      preserveAspectRatio="none"
      style={{ height }}
    >
      <path
        d={`M${points.join(' ')}`}
        vectorEffect="non-scaling-stroke"
        strokeWidth={CURVE.line}
        opacity={0.55}
      />
      <path
        d={dots.join('')}
        vectorEffect="non-scaling-stroke"
        strokeWidth={levels.length > MANY_BINS ? CURVE.smallDot : CURVE.dot}
      />
    </svg>
  )
}

/** The plot as a table, for screen readers. */
function Figures({
  totals,
  bins,
  likeliest,
  text,
}: Tally & { text: typeof ENGLISH }): ReactElement {
  const hasExpected = likeliest > 0
  return (
    <table>
      <caption>{text.caption}</caption>
      <thead>
        <tr>
          <th scope="col">{text.total}</th>
          <th scope="col">{text.rolled}</th>
          {hasExpected && <th scope="col">{text.expected}</th>}
        </tr>
      </thead>
      <tbody>
        {bins.map((bin) => (
          <tr key={bin.from}>
            <th scope="row">{nameOf(bin)}</th>
            <td>{bin.count}</td>
            {hasExpected && <td>{(bin.chance * totals.length).toFixed(1)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
