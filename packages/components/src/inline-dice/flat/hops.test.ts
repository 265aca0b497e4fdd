import { expect, test } from 'vitest'
import { hopFaces } from './hops'

test.each([['123456'], ['1234'], ['− ++ −']])('faces %s never repeat from hop to hop', (faces) => {
  const labels = [...faces]
  for (const first of labels)
    for (const last of labels)
      for (let trial = 0; trial < 20; trial++) {
        const shown = hopFaces(labels, first, last)
        expect([shown.length, shown[0], shown[4]]).toEqual([5, first, last])
        expect(shown.filter((face, at) => face === shown[at + 1])).toEqual([])
      }
})

test('a die with one face still hops', () => {
  expect(hopFaces(['1', '1'], '1', '1').join('')).toBe('11111')
})
