// Lays the items of `DieMarkers` over their dice, by writing styles: a frame renders nothing.

import { smoothstep, solids } from '@pipkit/physics-core/internal'
import { type Point, project } from '../../appearance/camera'
import { type LabelPlace, middleOf, placeLabels, type SeenDie } from '../model/labels'
import { boundsAtRest, seenAtRest } from '../model/seenDice'
import type { Table } from '../model/Table'
import { placeBodies, type TableThrow } from '../model/TableThrow'

/** A body's item in the list. */
export interface Marker {
  item: HTMLElement
  label: HTMLElement | null
  /** Where the die and its label are in the wide picture, at rest. */
  layout?: { die: SeenDie; place: LabelPlace }
}

export type Markers = Map<TableThrow, Marker[]>

/** WCAG's smallest target, in pixels. */
const SMALLEST_TARGET = 24
/** A marker's width, in radii of its die: the ring of a held die just clears its corners. */
const MARKER_WIDTH = 2.1
/** A value's type size follows its marker's width, between these limits in pixels. */
const TYPE = { shareOfWidth: 0.2, smallest: 9, largest: 14 }

/** The label of a gliding die has faded when that is this far off the floor, so that it crosses no other. */
const LIFT_THAT_HIDES = 0.6

const typeSizeFor = (radius: number): number =>
  Math.max(TYPE.smallest, Math.min(TYPE.largest, MARKER_WIDTH * radius * TYPE.shareOfWidth))

export function markersIn(holder: Element): Marker[] {
  return [...holder.querySelectorAll('li')].map((item) => ({
    item,
    label: item.querySelector<HTMLElement>('[data-pipkit=value]'),
  }))
}

/**
 * Finds a place for every label, among the dice of all throws. A close-up only spreads the dice
 * out, so these places hold all through it, and no label jumps.
 */
export function layOutLabels(table: Table, markers: Markers): void {
  if (![...markers.values()].flat().some(({ label }) => label)) return
  const bodies = table.throws.flatMap((thrown) =>
    seenAtRest(table, thrown).map((die, body) => ({ die, marker: markers.get(thrown)?.[body] })),
  )
  for (const { die, marker } of bodies) {
    if (marker) marker.item.style.fontSize = `${typeSizeFor(die.outline.radius)}px`
  }
  // All are measured between the writes, so that the page is laid out only once.
  for (const { die, marker } of bodies) {
    const label = marker?.label
    if (label) die.label = { width: label.offsetWidth, height: label.offsetHeight }
  }
  const dice = bodies.map(({ die }) => die)
  const places = placeLabels(dice, boundsAtRest(table))
  for (const [at, { die, marker }] of bodies.entries()) {
    if (!marker?.label) continue
    const place = places[at]
    marker.layout = place && { die, place }
    marker.label.dataset.side = place?.side ?? 'none'
  }
}

/** The point of a label that stays put on its die as that grows: the middle of its nearest edge. */
function anchorOf({ side, box }: LabelPlace): Point {
  const middle = middleOf(box)
  if (side === 'top') return { x: middle.x, y: box.bottom }
  if (side === 'bottom') return { x: middle.x, y: box.top }
  if (side === 'left') return { x: box.right, y: middle.y }
  return side === 'right' ? { x: box.left, y: middle.y } : middle
}

/** `radius` is that of the die as it appears now. Its label grows with it, but never by more. */
function moveLabel({ label, layout }: Marker, radius: number): void {
  if (!label || !layout) return
  const { outline } = layout.die
  const dieGrowth = radius / outline.radius
  const labelGrowth = typeSizeFor(radius) / typeSizeFor(outline.radius)
  const anchor = anchorOf(layout.place)
  const middle = middleOf(layout.place.box)
  const offsetAlong = (axis: keyof Point): string => {
    const toAnchor = (anchor[axis] - outline[axis]) * dieGrowth
    return `calc(50% + ${toAnchor + (middle[axis] - anchor[axis]) * labelGrowth}px)`
  }
  label.style.left = offsetAlong('x')
  label.style.top = offsetAlong('y')
  label.style.scale = `${layout.place.scale * labelGrowth}`
}

function fadeLabel({ label }: Marker, lift: number): void {
  const hidden = smoothstep(0, LIFT_THAT_HIDES, lift)
  if (label) label.style.opacity = hidden > 0 ? `${1 - hidden}` : ''
}

/** Makes each item a square round the place where its body rests, or will. */
export function moveMarkers(table: Table, markers: Markers, time: number): void {
  const camera = table.cameraAt(time)
  for (const [thrown, ofThrow] of markers) {
    const lying = placeBodies(thrown, Infinity)
    const placements = table.contents.arranged(thrown, lying, time)
    for (const [body, marker] of ofThrow.entries()) {
      const { position, size } = placements[body]
      const { x, y, scale } = project(camera, position)
      const radius = solids[thrown.bodies[body].shape].radius * size * scale
      const side = Math.max(SMALLEST_TARGET, MARKER_WIDTH * radius)
      const { style } = marker.item
      style.position = 'absolute'
      style.left = `${x - side / 2}px`
      style.top = `${y - side / 2}px`
      style.width = `${side}px`
      style.height = `${side}px`
      moveLabel(marker, radius)
      fadeLabel(marker, position[1] - lying[body].position[1])
    }
  }
}
