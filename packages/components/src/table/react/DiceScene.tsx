import { type ThreeElements, useThree } from '@react-three/fiber'
import { type ReactElement, useCallback, useLayoutEffect, useRef } from 'react'
import { omitTableProps } from '../omitTableProps'
import { FiberTable, type UpdateTable } from '../render/three/FiberTable'
import { useLook } from '../useLook'
import { type TableProps, useTable } from '../useTable'

export interface DiceSceneProps extends TableProps, Omit<ThreeElements['group'], keyof TableProps> {
  /**
   * `'studio'` lights the dice by itself, as on a `DiceTable`. With `'scene'` they take your
   * lights and environment, and cast and receive your shadows. Default `'studio'`.
   */
  lighting?: 'studio' | 'scene'
}

/** The tray and dice of `DiceTable` for your own `<Canvas>`. It takes a group's props too. */
export function DiceScene(props: DiceSceneProps): ReactElement {
  const { lighting = 'studio', children, ...rest } = props
  const { dice, player } = useTable(props)
  const invalidate = useThree((state) => state.invalidate)
  const canvas = useThree((state) => state.gl.domElement)
  const lookIn = useLook(props, dice.result !== null)
  const update = useRef<UpdateTable>(undefined)
  const latestLook = useRef(lookIn)

  const refresh = useCallback(() => {
    update.current?.(player.scene, latestLook.current(canvas.parentElement ?? document.body))
    // With one frame asked for, an on-demand loop would stop and start, and draw only every other.
    invalidate(player.isBusy ? 2 : 1)
  }, [player, canvas, invalidate])

  useLayoutEffect(() => {
    latestLook.current = lookIn
    refresh()
  }, [lookIn, refresh])

  const onReady = useCallback(
    (updater: UpdateTable) => {
      update.current = updater
      player.ready = true
      refresh()
      const unsubscribe = player.subscribe(refresh)
      return () => {
        unsubscribe()
        update.current = undefined
      }
    },
    [player, refresh],
  )

  return (
    <group {...omitTableProps(rest)}>
      <FiberTable studioLit={lighting === 'studio'} onReady={onReady} onStale={refresh} />
      {children}
    </group>
  )
}
