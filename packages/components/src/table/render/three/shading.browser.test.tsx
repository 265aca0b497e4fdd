import { act } from '@testing-library/react'
import { Vector3 } from 'three'
import { expect, test } from 'vitest'
import { KEY_LIGHT } from '../../model/keyLight'
import { mountTable } from '../../testing/mountTable'
import { drawnPose, pixelsOf, watchWebGL } from '../../testing/watchWebGL'
import { LABEL_SIDE, LabelPainter } from '../LabelPainter'
import { engrave } from './labels/engrave'

test.each([
  ['a pip', { text: '1', pips: true }],
  ['a symbol', { text: '■', pips: false, font: 'sans-serif' }],
])('%s is engraved with slopes that lead down into it', (_, label) => {
  const cell = 192
  const context = new OffscreenCanvas(cell, cell).getContext('2d')
  context.translate(cell / 2, cell / 2)
  context.scale(cell / LABEL_SIDE, cell / LABEL_SIDE)
  engrave(context, label, { painter: new LabelPainter(), cell })
  const at = (right, up) => [...context.getImageData(cell / 2 + right, cell / 2 - up, 1, 1).data]
  let edge = 0
  while (at(edge + 1, 0)[0] > 127) edge++

  expect(at(90, 90)).toEqual([0, 127, 127, 255])
  expect(at(0, 0)[0]).toBe(255)
  expect(at(-edge, 0)[1]).toBeGreaterThan(145)
  expect(at(edge, 0)[1]).toBeLessThan(109)
  expect(at(0, -edge)[2]).toBeGreaterThan(145)
  expect(at(0, edge)[2]).toBeLessThan(109)
})

test.each([
  ['large', 400],
  ['small', 170],
])('a %s die casts a smooth shadow away from the light', async (_, width) => {
  const seen = watchWebGL()
  const { start, clock, canvas } = await mountTable({
    surface: 'transparent',
    tray: { width: 6, depth: 5 },
    style: { width },
    physics: { throwSpeed: 0, restitution: 0 },
  })
  for (const shape of ['d6', 'd12', 'd20']) {
    await start((table) => table.roll(shape, { seed: 1, flick: { x: 0.1, z: 0, at: [0, 0] } }))
    const pixels = await act(async () => {
      clock.advance(60)
      return pixelsOf(canvas)
    })
    const { position } = drawnPose(seen, shape, 0)
    /** How dark the floor is at a bearing from where the light comes from. */
    function darkness(angle, distance) {
      const { x, y } = new Vector3(KEY_LIGHT[0], 0, KEY_LIGHT[2])
        .setLength(distance)
        .applyAxisAngle(new Vector3(0, 1, 0), angle)
        .add({ ...position, y: 0 })
        .project(seen.camera)
      const [left, top] = [(1 + x) * pixels.width, (1 - y) * pixels.height]
      return pixels.data[4 * (Math.floor(top / 2) * pixels.width + Math.floor(left / 2)) + 3]
    }
    expect(darkness(Math.PI, 0.9)).toBeGreaterThan(40)
    expect(darkness(Math.PI, 0.9)).toBeLessThan(200)
    expect([darkness(Math.PI, 1.9), darkness(0, 1.9)]).toEqual([0, 0])
    if (width < 400) continue

    // Where the outline jumps from one corner to another, a streak stands out from both sides.
    const { data } = pixels
    let streak = 0
    for (let at = 11; at < data.length - 8; at += 4) {
      const [before, here, after] = [data[at - 8], data[at], data[at + 8]]
      const isFloor = [-9, -5, -1, 3, 7].every((offset) => data[at + offset] === 0)
      if (isFloor) streak = Math.max(streak, Math.min(before, after) - here)
    }
    expect(streak).toBeLessThanOrEqual(3)
  }
})
