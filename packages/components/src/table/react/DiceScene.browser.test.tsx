import { readTopFace } from '@pipkit/physics-core'
import { Canvas } from '@react-three/fiber'
import { act, fireEvent } from '@testing-library/react'
import { Component, createRef } from 'react'
import { Vector3, WebGLRenderer } from 'three'
import { expect, onTestFinished, test, vi } from 'vitest'
import { collectLogs } from '../../../../physics-core/src/testing/mistakes'
import { cup, marks } from '..'
import { advance, patiently, renderOnClock } from '../testing/mountTable'
import { countPixels, drawnPose, isIvory, pixelsOf, watchWebGL } from '../testing/watchWebGL'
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
        tray={{ width: 9, depth: 9, shape: 'round' }}
        obstacles={[{ x: 0, z: 0, radius: 1.5 }]}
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
  for (const at of [0, 1]) {
    const [x, , z] = drawnPose(seen, 'd20', at).position
    expect(Math.hypot(x, z)).toBeGreaterThan(2.1)
    expect(Math.hypot(x, z)).toBeLessThan(3.9)
  }
  expect(seen.meshes.get('d20').matrixWorld.elements[13]).toBe(-1)
})

/** A scene in a Canvas that looks down on it, once it has rolled two dice. */
async function mountScene({ gl, shadows, children, ...props }) {
  const table = createRef()
  let three
  const element = (changes) => (
    <Canvas
      style={{ width: 200, height: 140 }}
      frameloop="never"
      camera={{ position: [0, 7, 0.1] }}
      gl={gl}
      shadows={shadows}
      onCreated={(state) => {
        three = state
      }}
    >
      {children}
      <DiceScene ref={table} seed={1} {...props} {...changes} />
    </Canvas>
  )
  const { clock, rerender } = renderOnClock(element())
  await patiently(() => expect(three && table.current).toBeTruthy())
  await act(async () => void table.current.roll())
  function draw() {
    three.gl.render(three.scene, three.camera)
    return pixelsOf(three.gl.domElement)
  }
  return {
    clock,
    three,
    table,
    draw,
    update: (changes) => act(async () => rerender(element(changes))),
  }
}

test('dice are held by click and by keyboard, and get a ring', async () => {
  const seen = watchWebGL()
  const onDieClick = vi.fn()
  const { clock, three, table, draw, update } = await mountScene({ holdable: true, onDieClick })
  await advance(clock, 60)
  const goldPixels = () =>
    countPixels(draw(), (red, green, blue) => red > 240 && green > 190 && blue < 130)
  const unheld = goldPixels()
  const canvas = three.gl.domElement
  const { x, y } = drawnPose(seen, 'd6', 1).position.project(three.camera)
  const { left, top, width, height } = canvas.getBoundingClientRect()
  const place = { clientX: left + ((1 + x) * width) / 2, clientY: top + ((1 - y) * height) / 2 }
  fireEvent.pointerDown(canvas, place)
  fireEvent.click(canvas, place)
  const buttons = () => [...canvas.parentElement.querySelectorAll('button')]
  const pressed = () => buttons().map(({ ariaPressed }) => ariaPressed)
  await patiently(() => expect(pressed()).toEqual(['false', 'true']))
  expect(goldPixels()).toBeGreaterThan(unheld + 10)

  await act(async () => buttons()[0].focus())
  fireEvent.keyDown(document.activeElement, { key: 'ArrowRight' })
  await act(async () => document.activeElement.click())
  await patiently(() => expect(pressed()).toEqual(['false', 'false']))
  expect([goldPixels(), onDieClick.mock.calls.map(([, index]) => index)]).toEqual([unheld, [1, 1]])

  // The focus ring goes with the dice, and `onDieClick` is enough for a held die's ring.
  function ringCount() {
    let bands = 0
    three.scene.traverseVisible((object) => {
      if (object.geometry?.type === 'RingGeometry' && object.material.opacity === 1) bands++
    })
    return bands
  }
  await patiently(() => expect(ringCount()).toBe(1))
  await act(async () => table.current.clear())
  await update({ holdable: false })
  await act(async () => void table.current.roll())
  await advance(clock, 60)
  expect(ringCount()).toBe(0)
  await act(async () => table.current.hold(0))
  expect(ringCount()).toBe(1)

  await update({ holdable: false, onDieClick: undefined })
  expect([ringCount(), canvas.nextElementSibling]).toEqual([0, null])
})

test('a click is heard once on a die or the tray, and not at all on nothing', async () => {
  const seen = watchWebGL()
  const onClick = vi.fn()
  const { clock, three, draw, update } = await mountScene({
    onClick,
    surface: 'transparent',
    effects: [cup(), marks()],
  })
  for (const seconds of [1, 1.5, 60]) await advance(clock, seconds)
  draw()
  function hitsAt(point) {
    const { x, y } = point.clone().project(three.camera)
    const { left, top, width, height } = three.gl.domElement.getBoundingClientRect()
    const place = { clientX: left + ((1 + x) * width) / 2, clientY: top + ((1 - y) * height) / 2 }
    onClick.mockClear()
    fireEvent.pointerDown(three.gl.domElement, place)
    fireEvent.click(three.gl.domElement, place)
    return onClick.mock.calls.map(([{ object, instanceId }]) => [object.name, instanceId])
  }
  const dice = [0, 1].map((at) => drawnPose(seen, 'd6', at).position)
  const floor = [-3, -1.5, 0, 0.3, 1.5, 3]
    .map((x) => new Vector3(x, 0, 0.1))
    .filter((point) => dice.every((die) => die.distanceTo(point) > 1.5))
  expect(floor.length).toBeGreaterThan(1)
  expect(dice.map(hitsAt)).toEqual([[['d6', 0]], [['d6', 1]]])
  expect(floor.flatMap(hitsAt)).toEqual([])

  await update({ surface: 'felt' })
  expect(dice.map(hitsAt)).toEqual([[['d6', 0]], [['d6', 1]]])
  expect(hitsAt(floor[0])).toEqual([['', undefined]])
  await update({ surface: 'transparent' })
  expect(floor.flatMap(hitsAt)).toEqual([])
})

/** The rows that a shader's varyings take, packed as GLSL packs them. */
function varyingRows(context, source) {
  // The preprocessor decides which are declared, and tells of each by an error.
  const lines = source
    .replace(/^\s*((?:flat )?varying .*);/gm, '#error $1')
    .split('\n')
    .filter((line) => line.trimStart().startsWith('#'))
  const shader = context.createShader(context.VERTEX_SHADER)
  context.shaderSource(shader, lines.join('\n'))
  context.compileShader(shader)
  const log = context.getShaderInfoLog(shader)
  expect(log).not.toContain('flat')
  const counts = { float: 0, vec2: 0, vec3: 0, vec4: 0 }
  for (const [, type, length = 1] of log.matchAll(/varying (?:\w+p )?(\w+) \w+(?:\[ ?(\d+))?/g)) {
    counts[type] += Number(length)
  }
  expect(Object.keys(counts)).toHaveLength(4)
  const floatsLeft = Math.max(0, counts.float - counts.vec3)
  return counts.vec4 + counts.vec3 + Math.ceil(counts.vec2 / 2) + Math.ceil(floatsLeft / 4)
}

test('it sits in a scene with fog, logarithmic depth and shadows, within the limits of a phone', async () => {
  const { clock, three, draw } = await mountScene({
    gl: { logarithmicDepthBuffer: true },
    shadows: 'basic',
    lighting: 'scene',
    effects: [cup()],
    children: (
      <>
        <fog attach="fog" args={['#0000ff', 50, 60]} />
        {[-2, 0, 2].map((x) => (
          <directionalLight key={x} position={[x, 5, 0]} castShadow shadow-mapSize={[64, 64]} />
        ))}
        <mesh position-y={-1} rotation-x={-Math.PI / 2}>
          <planeGeometry args={[99, 99]} />
          <meshBasicMaterial color="#ff00ff" fog={false} toneMapped={false} />
        </mesh>
      </>
    ),
  })
  const isFelt = (red, green, blue) => green > red + 30 && green > blue
  const isFog = (red, green, blue) => red < 10 && green < 10 && blue > 240
  await advance(clock, 1)
  const feltWithCup = countPixels(draw(), isFelt)
  await advance(clock, 60)
  const clear = draw()
  const felt = countPixels(clear, isFelt)
  expect(felt).toBeGreaterThan(Math.max(8000, feltWithCup + 500))
  expect(countPixels(clear, isIvory)).toBeGreaterThan(100)

  Object.assign(three.scene.fog, { near: 0, far: 1 })
  const foggy = draw()
  expect(countPixels(foggy, isFog)).toBeGreaterThan(felt)
  expect(countPixels(foggy, (_, green) => green > 10)).toBe(0)

  const context = three.gl.getContext()
  const rows = three.gl.info.programs.map(({ vertexShader }) =>
    varyingRows(context, context.getShaderSource(vertexShader)),
  )
  // The most are those of the dice, with a row for each of the three shadows.
  expect(Math.max(...rows)).toBe(15)
})

test("under the scene's lights, the scene shows through clear dice", async () => {
  const { clock, three, draw } = await mountScene({
    lighting: 'scene',
    theme: 'glass',
    surface: 'transparent',
    quality: 'low',
    children: (
      <>
        <ambientLight intensity={2} />
        <mesh position-y={-1} rotation-x={-Math.PI / 2}>
          <planeGeometry args={[99, 99]} />
          <meshBasicMaterial color="#ff0000" toneMapped={false} />
        </mesh>
      </>
    ),
  })
  const seen = watchWebGL()
  await advance(clock, 60)
  const { data, width, height } = draw()
  const { x, y } = drawnPose(seen, 'd6', 0).position.setY(1).project(three.camera)
  const middle = Math.floor(((1 - y) * height) / 2) * width + Math.floor(((1 + x) * width) / 2)
  const top = [-2, 0, 2].flatMap((down) =>
    [-2, 0, 2].map((across) => middle + down * width + across),
  )
  // The ground has no green, and the die is no redder than it is green.
  const isBoth = (at) => data[4 * at + 1] > 30 && data[4 * at] > data[4 * at + 1] + 60
  expect(top.filter(isBoth).length).toBeGreaterThan(2)
})

test('under WebGPURenderer it says what to do', async () => {
  // fiber reports even an error that a boundary has caught.
  const ignore = (event) => event.preventDefault()
  window.addEventListener('error', ignore)
  onTestFinished(() => window.removeEventListener('error', ignore))
  collectLogs('error')
  class Boundary extends Component {
    state = {}
    static getDerivedStateFromError = (error) => ({ error })
    render = () => this.state.error?.message ?? this.props.children
  }
  const createRenderer = (options) =>
    Object.assign(new WebGLRenderer(options), { isWebGPURenderer: true })
  const { container } = renderOnClock(
    <Boundary>
      <Canvas gl={createRenderer}>
        <DiceScene />
      </Canvas>
    </Boundary>,
  )
  await patiently(() =>
    expect(container.textContent).toMatch(/WebGPURenderer cannot.*WebGLRenderer/),
  )
})
