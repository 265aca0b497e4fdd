import { useClientLayoutEffect, withRefProp } from '@pipkit/hooks/internal'
import { type ThreeElements, useThree } from '@react-three/fiber'
import { type ReactElement, useCallback, useState } from 'react'
import { Group } from 'three'
import { compileAhead } from '../render/three/compileAhead'
import { TableObjects } from '../render/three/TableObjects'
import { type HoldingProps, markedThrows, useThrows } from './holding'
import { omitTableProps, type TableProps } from './TableProps'
import { type TableText, useText } from './TableText'
import { useSceneHolding } from './useSceneHolding'
import { useTable } from './useTable'

export interface DiceSceneProps
  extends TableProps,
    HoldingProps,
    Omit<ThreeElements['group'], keyof TableProps> {
  /**
   * `'studio'` lights the dice by itself, as on a `DiceTable`. With `'scene'` they take your
   * lights and environment, and cast and receive your shadows. Default `'studio'`.
   */
  lighting?: 'studio' | 'scene'
  /** Other words for screen readers, with `holdable` or `onDieClick`. */
  text?: Partial<TableText>
}

function checkRenderer(renderer: object): void {
  if (!('isWebGPURenderer' in renderer)) return
  throw new Error(
    "DiceScene's shaders are GLSL, which WebGPURenderer cannot run. Put it in a <Canvas> that " +
      'uses WebGLRenderer, the default, or lay a <DiceTable surface="transparent"> over this one.',
  )
}

/** The tray and dice of `DiceTable` for your own `<Canvas>`. It takes a group's props too. */
export const DiceScene = /* @__PURE__ */ withRefProp(function DiceScene(
  props: DiceSceneProps,
): ReactElement {
  const { lighting = 'studio', holdable, onDieClick, text, children, ...rest } = props
  const invalidate = useThree((state) => state.invalidate)
  const getState = useThree((state) => state.get)
  const renderer = useThree((state) => state.gl)
  checkRenderer(renderer)
  const canvas = renderer.domElement
  const getElement = useCallback(() => canvas.parentElement, [canvas])
  const { dice, runner } = useTable(props, { getElement })
  const [holder] = useState(() => new Group())
  const canPress = Boolean(holdable || onDieClick)
  const handlers = useSceneHolding({
    runner,
    holder,
    canvas,
    invalidate,
    marked: markedThrows(useThrows(runner), dice, props),
    canPress,
    hasRings: (canPress || props.held !== undefined) && !(props.aside && !dice.concurrent),
    text: useText(text, { isHoldable: holdable }),
  })

  // Frames go straight to the objects, not through React.
  useClientLayoutEffect(() => {
    const objects = new TableObjects({
      isStudioLit: lighting === 'studio',
      onStale: refresh,
      compile(meshes) {
        const { gl, scene, camera } = getState()
        return compileAhead(meshes, { renderer: gl, scene, camera })
      },
    })
    function refresh(): void {
      // The camera is the caller's, and may be anywhere.
      objects.update(runner.frame(), 'fine')
      // With one frame asked for, an on-demand loop would stop and start, and draw only every other.
      invalidate(runner.isBusy || runner.isRearranging ? 2 : 1)
    }
    holder.add(objects.group)
    runner.isRendererReady = true
    refresh()
    const unsubscribe = runner.subscribe(refresh)
    return () => {
      unsubscribe()
      holder.remove(objects.group)
      objects.dispose()
    }
  }, [runner, holder, lighting, invalidate, getState])

  return (
    <group {...omitTableProps(rest)}>
      <primitive object={holder} {...handlers} />
      {children}
    </group>
  )
})
