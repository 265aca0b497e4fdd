import { type RefObject, useLayoutEffect, useRef, useState } from 'react'
import { checkChoice } from '../appearance/themes'
import { Display, type RendererChoice } from './Display'
import type { Player } from './model/Player'
import type { TableLook } from './TableLook'

export interface Size {
  width: number
  height: number
}

/** Draws a player's scene on the stage. The size is the stage's, in CSS pixels. */
export function useDisplay(
  player: Player,
  lookIn: (element: Element) => TableLook,
  choice: RendererChoice,
  onError: (error: Error) => void,
): { stageRef: RefObject<HTMLDivElement | null>; size: Size; isOnScreen: boolean } {
  checkChoice('renderer', choice, { auto: 0, webgl: 0, canvas: 0 })
  const stageRef = useRef<HTMLDivElement>(null)
  const display = useRef<Display>(undefined)
  const [size, setSize] = useState<Size>({ width: 0, height: 0 })
  const [isOnScreen, setOnScreen] = useState(true)
  const latest = useRef({ lookIn, onError })

  useLayoutEffect(() => {
    const changed = latest.current.lookIn !== lookIn
    latest.current = { lookIn, onError }
    if (changed) display.current?.draw()
  })

  useLayoutEffect(() => {
    const stage = stageRef.current
    if (!stage) return
    const created = new Display(
      {
        stage,
        player,
        getLook: () => latest.current.lookIn(stage),
        onResize: (width, height) => setSize({ width, height }),
        onScreen: setOnScreen,
        onError: (error) => latest.current.onError(error),
      },
      choice,
    )
    display.current = created
    return () => created.dispose()
  }, [player, choice])

  return { stageRef, size, isOnScreen }
}
