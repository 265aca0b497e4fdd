import { readTopFace } from '@pipkit/physics-core'
import { Canvas } from '@react-three/fiber'
import { act } from '@testing-library/react'
import { createRef } from 'react'
import { expect, test, vi } from 'vitest'
import { advance, patiently, renderOnClock } from '../testing/mountTable'
import { countPixels, drawnPose, pixelsOf, watchWebGL } from '../testing/watchWebGL'
import { DiceScene } from './DiceScene'

test.each([
  ['studio', (red, green) => red > 180 && green > 170],
  ['scene', (red, green) => red > green + 80],
])("rolls inside the user's own Canvas, with %s lighting", async (lighting, isLitDie) => {
  const seen = watchWebGL()
  const [table, onResult] = [createRef(), vi.fn()]
  const { clock, container } = renderOnClock(
    <Canvas
      style={{ width: 300, height: 200 }}
      frameloop="demand"
      camera={{ position: [0, 7, 2] }}
      gl={{ preserveDrawingBuffer: true }}
    >
      <ambientLight color="red" intensity={3} />
      <DiceScene
        ref={table}
        notation="2d20"
        surface="transparent"
        position-y={-1}
        {...{ lighting, onResult }}
      />
    </Canvas>,
  )
  await patiently(() => expect(table.current).not.toBeNull())
  await act(async () => void table.current.roll({ values: [20, 7] }))
  await advance(clock, 60)
  expect(onResult.mock.calls.map(([{ total }]) => total)).toEqual([27])
  await patiently(() =>
    expect(countPixels(pixelsOf(container.querySelector('canvas')), isLitDie)).toBeGreaterThan(100),
  )
  expect([0, 1].map((at) => readTopFace('d20', drawnPose(seen, 'd20', at).quaternion))).toEqual([
    20, 7,
  ])
  expect(seen.meshes.get('d20').matrixWorld.elements[13]).toBe(-1)
})
