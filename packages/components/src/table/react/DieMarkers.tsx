import { useClientLayoutEffect } from '@pipkit/hooks/internal'
import { type ReactElement, type ReactNode, useRef } from 'react'
import { faceText } from '../../appearance/words'
import type { TableRunner } from '../model/TableRunner'
import { DieList } from './DieList'
import type { MarkedThrow } from './holding'
import { layOutLabels, type Markers, markersIn, moveMarkers } from './placeMarkers'
import type { TableText } from './TableText'

interface DieMarkersProps {
  runner: TableRunner
  throws: MarkedThrow[]
  /** Held dice are set aside, which marks them well enough without a ring. */
  isAside: boolean
  showValues: boolean
  text: TableText
}

/** What a body's label says. The second solid of a percentile pair has none. */
function labelOf({ thrown: { roll, bodies }, isLying }: MarkedThrow, body: number): string | null {
  const { die } = bodies[body]
  return isLying(body) && bodies[body - 1]?.die !== die ? faceText(roll.dice[die], roll) : null
}

/** Keeps the markers on their dice, as those glide and the camera moves. Returns a clean-up. */
function followDice(runner: TableRunner, markers: Markers): () => void {
  let laidOutFor: unknown[] = []
  let wasMoving = false
  function follow(): void {
    const { table, time } = runner
    const state = [table.viewport, table.arrangements, table.throws]
    const isStale = state.some((part, at) => part !== laidOutFor[at])
    // The camera and the dice at rest depend on the time only while these say so.
    const isMoving = table.isChangingAt(time) || table.isRearrangingAt(time)
    if (isStale) layOutLabels(table, markers)
    if (isStale || isMoving || wasMoving) moveMarkers(table, markers, time)
    laidOutFor = state
    wasMoving = isMoving
  }
  follow()
  return runner.subscribe(follow)
}

/** Real buttons and labels laid over the dice, so that they work by pointer, key and voice alike. */
export function DieMarkers(props: DieMarkersProps): ReactElement {
  const { runner, throws, isAside, showValues, text } = props
  const holder = useRef<HTMLDivElement>(null)
  const labels = throws.map((marked) =>
    marked.thrown.bodies.map((_, body) => (showValues ? labelOf(marked, body) : null)),
  )
  const contents = JSON.stringify([throws.map(({ key, thrown }) => [key, thrown.id]), labels])

  // biome-ignore lint/correctness/useExhaustiveDependencies: `throws` is new in every render, and `contents` says when it matters
  useClientLayoutEffect(() => {
    const lists = [...(holder.current?.children ?? [])]
    return followDice(
      runner,
      new Map(lists.map((list, at) => [throws[at].thrown, markersIn(list)])),
    )
  }, [runner, contents])

  function renderMarks(at: number, body: number): ReactNode {
    const { thrown, isHoldable, isHeld } = throws[at]
    const index = thrown.bodies[body].die
    const label = labels[at][body]
    return (
      <>
        {!isHoldable && isHeld(index) && <span data-pipkit="held" />}
        {label !== null && (
          <span data-pipkit="value" data-kept={thrown.roll.dice[index].kept} aria-hidden>
            {label}
          </span>
        )}
      </>
    )
  }

  return (
    <div ref={holder} data-pipkit="markers" data-aside={isAside || undefined}>
      {throws.map((marked, at) => (
        <DieList
          key={marked.key}
          marked={marked}
          text={text}
          renderMarks={(body) => renderMarks(at, body)}
        />
      ))}
    </div>
  )
}
