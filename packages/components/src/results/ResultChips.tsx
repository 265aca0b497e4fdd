import { useReducedMotion } from '@pipkit/hooks'
import { SharedSheet, sameProps, withRefProp } from '@pipkit/hooks/internal'
import { DiceError } from '@pipkit/physics-core'
import { type ComponentProps, memo, type ReactElement, useState } from 'react'
import { ChipFace } from './ChipFace'
import { chipsCss } from './chipsCss'
import { type RollOrTotal, totalsOf, UNSEEN } from './results'

export interface ResultChipsProps extends Omit<ComponentProps<'ol'>, 'children' | 'results'> {
  /** Rolls or numbers, oldest first, such as the `history` of `useDice`. */
  results: readonly RollOrTotal[]
  /** Results to compare with, place by place. Each chip is marked as matching or not. */
  expected?: readonly RollOrTotal[]
  /** How many of the latest results are shown. Default 12. */
  limit?: number
  /** Fills the row with empty places up to this many, so that it does not grow. Default 0. */
  slots?: number
  /** What a screen reader adds to a marked chip. Each has English for its default. */
  text?: {
    match?: string
    mismatch?: string
    success?: string
    failure?: string
    critical?: string
    fumble?: string
  }
}

const MOST_SLOTS = 1000

interface Bounds {
  least: number
  most?: number
}

function checkCount(prop: string, count: number, { least, most = Infinity }: Bounds): void {
  // Not `Number.isInteger`, since a limit may be Infinity.
  if (count >= least && count <= most && Math.floor(count) === count) return
  const range = most < Infinity ? `from ${least} to ${most}` : `from ${least}`
  throw new DiceError('invalid-option', `${prop} must be a whole number ${range}, not ${count}.`)
}

/** A full history drops its oldest roll, so a roll is known by its throw and not by its place. */
function keysOf(results: readonly RollOrTotal[]): string[] {
  const timesSeen = new Map<string, number>()
  return results.map((result, place) => {
    const name = typeof result === 'number' ? `${place}:${result}` : `${result.throw?.seed}`
    const times = (timesSeen.get(name) ?? 0) + 1
    timesSeen.set(name, times)
    return `${name}/${times}`
  })
}

function Chips(props: ResultChipsProps): ReactElement {
  const { results, expected = [], limit = 12, slots = 0, text, ...elementProps } = props
  checkCount('limit', limit, { least: 1 })
  checkCount('slots', slots, { least: 0, most: MOST_SLOTS })
  const totals = totalsOf('results', results)
  const expectedTotals = totalsOf('expected', expected)
  const reducedMotion = useReducedMotion()

  const keys = keysOf(results)
  const [keysAtMount] = useState(() => new Set(keys))
  const shownPlaces = [...totals.keys()].slice(Math.max(0, totals.length - limit))
  const emptySlots = [...Array(slots).keys()].slice(shownPlaces.length)

  function chipAt(place: number): ReactElement {
    const isMatch =
      place < expectedTotals.length ? expectedTotals[place] === totals[place] : undefined
    const remark = isMatch ? (text?.match ?? 'matches') : (text?.mismatch ?? 'does not match')
    const result = results[place]
    const isLatest = place === totals.length - 1
    const popsIn = isLatest && !reducedMotion && !keysAtMount.has(keys[place])
    return (
      <li
        key={keys[place]}
        data-pipkit="chip"
        data-match={isMatch}
        data-latest={isLatest || undefined}
        data-new={popsIn || undefined}
      >
        {typeof result === 'number' ? (
          result
        ) : (
          <ChipFace
            roll={result}
            success={text?.success ?? 'success'}
            failure={text?.failure ?? 'failure'}
            critical={text?.critical ?? 'critical'}
            fumble={text?.fumble ?? 'fumble'}
          />
        )}
        {isMatch !== undefined && <span style={UNSEEN}>, {remark}</span>}
      </li>
    )
  }

  return (
    <>
      <SharedSheet name="chips" css={chipsCss} />
      <ol data-pipkit="chips" aria-label="Results" {...elementProps}>
        {shownPlaces.map(chipAt)}
        {emptySlots.map((slot) => (
          <li key={slot} data-pipkit="slot" aria-hidden="true" />
        ))}
      </ol>
    </>
  )
}

const MemoisedChips = /* @__PURE__ */ memo(
  /* @__PURE__ */ withRefProp(Chips),
  /* @__PURE__ */ sameProps<ResultChipsProps>(['results', 'expected', 'text', 'style']),
)

/** Anything but a list is left for `totalsOf` to refuse. */
const copyOf = <List,>(list: List): List => (Array.isArray(list) ? ([...list] as List) : list)

/** A row of recent results. It is silent: announce results in an `<output>`. */
export const ResultChips = /* @__PURE__ */ withRefProp(function ResultChips(
  props: ResultChipsProps,
): ReactElement {
  // Copies, so that a result which is pushed onto the same list is noticed.
  return (
    <MemoisedChips {...props} results={copyOf(props.results)} expected={copyOf(props.expected)} />
  )
})
