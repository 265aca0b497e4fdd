import { useClientLayoutEffect } from '@pipkit/hooks/internal'
import { smoothstep } from '@pipkit/physics-core/internal'
import { useMemo } from 'react'
import type { CameraOptions } from '../model/CameraRig'
import type { TableRunner } from '../model/TableRunner'
import { resolveView, type TableView } from '../model/view'

/** The options stay the same object until a prop really changes, even if that is written inline. */
export function useCameraOptions(view: TableView | undefined, closeUp: boolean): CameraOptions {
  const { elevation, bearing } = resolveView(view ?? 'auto')
  return useMemo(() => ({ view: { elevation, bearing }, closeUp }), [elevation, bearing, closeUp])
}

/** The edge is whole once a close-up has cut this share off the picture, and so reaches the tray. */
const EDGE_COMES_IN = 0.03

/** Gives the stage an edge that can be seen, for as long as a close-up runs the tray off it. */
export function useStageEdge(runner: TableRunner, getStage: () => HTMLElement | null): void {
  useClientLayoutEffect(() => {
    function showEdge(): void {
      const stage = getStage()
      const { hasTray, rig } = runner.table
      const presence = hasTray ? smoothstep(0, EDGE_COMES_IN, 1 - rig.shotAt(runner.time).size) : 0
      stage?.toggleAttribute('data-close-up', presence > 0)
      if (presence > 0) stage?.style.setProperty('--pipkit-edge-presence', `${presence}`)
      else stage?.style.removeProperty('--pipkit-edge-presence')
    }
    showEdge()
    return runner.subscribe(showEdge)
  }, [runner, getStage])
}
