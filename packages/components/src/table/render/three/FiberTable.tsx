import { type ReactElement, useLayoutEffect, useRef, useState } from 'react'
import { Group } from 'three'
import type { Scene } from '../../model/Scene'
import type { TableLook } from '../../TableLook'
import { TableObjects } from './TableObjects'

/** Brings a table's objects up to date; the caller then has a frame drawn. */
export type UpdateTable = (scene: Scene, look: TableLook, pixelsPerUnit?: number) => void

export interface FiberTableProps {
  studioLit: boolean
  /** Handed the updater once the objects exist. What it returns is called before they go. */
  onReady(update: UpdateTable): (() => void) | undefined
  /** A font or an image has arrived, so the table should be updated and drawn again. */
  onStale(): void
}

/** The tray and dice inside a fiber root. Frames go straight to the objects, not through React. */
export function FiberTable(props: FiberTableProps): ReactElement {
  const [group] = useState(() => new Group())
  const { studioLit, onReady } = props
  const latest = useRef(props)
  useLayoutEffect(() => {
    latest.current = props
  })
  useLayoutEffect(() => {
    const objects = new TableObjects(() => latest.current.onStale(), studioLit)
    group.add(objects.group)
    const cleanUp = onReady((...frame) => objects.update(...frame))
    return () => {
      cleanUp?.()
      group.remove(objects.group)
      objects.dispose()
    }
  }, [group, studioLit, onReady])
  return <primitive object={group} />
}
