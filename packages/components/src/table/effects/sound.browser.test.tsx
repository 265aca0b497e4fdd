import { act } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { advance, mountTable, patiently } from '../testing/mountTable'
import { sound } from './sound'

test('sound is unlocked by any gesture on the page, then plays at most twelve voices at once', async () => {
  const resume = vi.spyOn(AudioContext.prototype, 'resume')
  const voices = vi.spyOn(AudioBufferSourceNode.prototype, 'start')
  const active = vi.spyOn(UserActivation.prototype, 'hasBeenActive', 'get').mockReturnValue(false)
  const onImpact = vi.fn()
  const { start, clock } = await mountTable({
    renderer: 'canvas',
    notation: '20d6',
    effects: [sound()],
    onImpact,
  })
  await start((table) => table.roll())
  await advance(clock, 0.65)
  await advance(clock, 60)
  expect([resume.mock.calls, voices.mock.calls]).toEqual([[], []])

  active.mockRestore()
  await userEvent.keyboard('a')
  expect(resume).toHaveBeenCalledTimes(1)
  await start((table) => table.roll())
  await patiently(() => expect(resume.mock.contexts[0].state).toBe('running'))
  onImpact.mockClear()
  act(() => {
    for (let frame = 0; frame < 10; frame++) clock.advance(0.1)
  })
  expect(onImpact.mock.calls.length).toBeGreaterThan(12)
  expect(voices).toHaveBeenCalledTimes(12)
})

test('a volume out of range is named', () => {
  expect(() => sound({ volume: 11 })).toThrow(/volume must be from 0 to 1/)
})
