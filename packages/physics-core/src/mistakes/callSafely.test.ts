import { afterEach, expect, test, vi } from 'vitest'
import { BROKEN, collectReports, fail } from '../testing/mistakes'
import { callSafely } from './callSafely'

afterEach(() => vi.unstubAllGlobals())

test('it passes the arguments on, and says whether the callback returned', () => {
  const reports = collectReports()
  const callback = vi.fn()
  expect([callSafely(callback, 1, 2), callSafely(undefined), callSafely(fail)]).toEqual([
    true,
    true,
    false,
  ])
  expect([callback.mock.calls, reports]).toEqual([[[1, 2]], [BROKEN]])
})

test('in Node, the error is thrown again where nothing can catch it', () => {
  const tasks = []
  vi.stubGlobal('queueMicrotask', (task) => tasks.push(task))
  callSafely(fail)
  expect(tasks).toHaveLength(1)
  expect(tasks[0]).toThrow(BROKEN)
})
