// Holding dice in a fiber scene, which has no markup of its own to lay over them.

import { useClientLayoutEffect } from '@pipkit/hooks/internal'
import { length, subtract } from '@pipkit/physics-core/internal'
import type { ThreeEvent } from '@react-three/fiber'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { createRoot, type Root } from 'react-dom/client'
import type { Group } from 'three'
import type { Rgb } from '../../appearance/color'
import type { Piece } from '../model/Frame'
import type { TableRunner } from '../model/TableRunner'
import { type RingSize, Rings } from '../render/three/effects/Rings'
import { DieList } from './DieList'
import type { MarkedThrow } from './holding'
import { readColor } from './readColor'
import type { TableText } from './TableText'

interface Scene {
  runner: TableRunner
  /** The table's objects are in it, in the table's own units. */
  holder: Group
  canvas: HTMLCanvasElement
  invalidate(): void
  marked: MarkedThrow[]
  canPress: boolean
  /** Held dice get a ring. */
  hasRings: boolean
  text: TableText
}

interface PointerHandlers {
  onClick(event: ThreeEvent<MouseEvent>): void
  onPointerMove(event: ThreeEvent<PointerEvent>): void
  onPointerOut(): void
}

/** A die, by the `key` of its marked throw and its index in the roll. */
interface FocusedDie {
  key: string
  index: number
}

interface RingLook extends RingSize {
  colorIn(canvas: HTMLCanvasElement): Rgb
}

const GOLD: Rgb = [1, 0.82, 0.4]
const HELD_RING: RingLook = {
  inner: 1.02,
  outer: 1.14,
  colorIn(canvas) {
    const css = getComputedStyle(canvas).getPropertyValue('--pipkit-held').trim()
    return (css && readColor(css, canvas.parentElement ?? canvas)) || GOLD
  },
}
const FOCUS_RING: RingLook = { inner: 1.24, outer: 1.31, colorIn: () => [1, 1, 1] }
/** A press that travels more pixels than this was turning the camera. */
const LONGEST_CLICK = 6
const UNSEEN =
  'position:absolute;top:0;left:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)'

/** The marked die that a piece is part of, if it is of any. */
function dieOf(
  { throwId, body }: Piece,
  marked: MarkedThrow[],
): { of: MarkedThrow; index: number } | undefined {
  const of = marked.find(({ thrown }) => thrown.id === throwId)
  return of && { of, index: of.thrown.bodies[body].die }
}

/** While there is a `look`, keeps a ring of it under each piece that `hasRing`. */
function useRings(
  { runner, holder, canvas, invalidate }: Scene,
  look: RingLook | undefined,
  hasRing: (piece: Piece) => boolean,
): void {
  const rings = useRef<Rings>(undefined)
  useClientLayoutEffect(() => {
    if (!look) return
    const made = new Rings(look, look.colorIn(canvas))
    rings.current = made
    holder.add(made.group)
    return () => {
      rings.current = undefined
      made.dispose()
      invalidate()
    }
  }, [look, holder, canvas, invalidate])
  useClientLayoutEffect(() => {
    if (!look) return
    function refresh(): void {
      rings.current?.update(runner.frame().pieces.filter(hasRing))
      invalidate()
    }
    refresh()
    return runner.subscribe(refresh)
  })
}

/** Renders markup, unseen, beside a canvas. Fiber's own React tree cannot hold any. */
function useUnseenMarkup(canvas: HTMLCanvasElement, markup: ReactNode | undefined): void {
  const root = useRef<Root>(undefined)
  const isNeeded = markup !== undefined
  useEffect(() => {
    if (!isNeeded) return
    const container = canvas.ownerDocument.createElement('div')
    container.style.cssText = UNSEEN
    canvas.after(container)
    const created = createRoot(container)
    // A key press on a button is no click on the Canvas.
    container.addEventListener('click', (event) => event.stopPropagation())
    root.current = created
    return () => {
      root.current = undefined
      container.remove()
      // One root cannot be unmounted while another commits.
      queueMicrotask(() => created.unmount())
    }
  }, [canvas, isNeeded])
  useEffect(() => root.current?.render(markup))
}

function usePointer({ runner, holder, canvas, marked, canPress }: Scene): PointerHandlers {
  const usualCursor = useRef<string>(undefined)

  function dieUnder({ point, instanceId }: ThreeEvent<MouseEvent>): ReturnType<typeof dieOf> {
    // Only dice are drawn as instances.
    if (instanceId === undefined) return undefined
    const { x, y, z } = holder.worldToLocal(point.clone())
    const distanceOf = ({ position }: Piece): number => length(subtract(position, [x, y, z]))
    const [nearest] = runner.frame().pieces.sort((a, b) => distanceOf(a) - distanceOf(b))
    return nearest && dieOf(nearest, marked)
  }

  function restoreCursor(): void {
    if (usualCursor.current !== undefined) canvas.style.cursor = usualCursor.current
    usualCursor.current = undefined
  }
  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs when the handlers are taken away
  useEffect(() => restoreCursor, [canvas, canPress])

  return {
    onClick(event) {
      const die = event.delta <= LONGEST_CLICK ? dieUnder(event) : undefined
      die?.of.press?.(die.index)
    },
    onPointerMove(event) {
      const die = dieUnder(event)
      if (!die?.of.press || die.of.isRolling) return restoreCursor()
      usualCursor.current ??= canvas.style.cursor
      canvas.style.cursor = 'pointer'
    },
    onPointerOut: restoreCursor,
  }
}

/** Draws rings, and adds buttons for the keyboard. Returns the holder's handlers, if it needs any. */
export function useSceneHolding(scene: Scene): PointerHandlers | undefined {
  const { canvas, marked, text, canPress, hasRings } = scene
  const [focused, setFocused] = useState<FocusedDie>()
  // A list that goes away with the focus in it sends no blur.
  const isListed = canPress && marked.some(({ key }) => key === focused?.key)
  if (focused && !isListed) setFocused(undefined)

  useRings(scene, hasRings ? HELD_RING : undefined, (piece) => {
    const die = dieOf(piece, marked)
    return die?.of.isHeld(die.index) === true
  })
  useRings(scene, focused ? FOCUS_RING : undefined, (piece) => {
    const die = dieOf(piece, marked)
    return die !== undefined && die.of.key === focused?.key && die.index === focused.index
  })

  const lists = marked.map((one) => (
    <DieList
      key={one.key}
      marked={one}
      text={text}
      onFocusChange={(index) =>
        setFocused(index === undefined ? undefined : { key: one.key, index })
      }
    />
  ))
  useUnseenMarkup(canvas, canPress ? lists : undefined)
  const handlers = usePointer(scene)
  return canPress ? handlers : undefined
}
