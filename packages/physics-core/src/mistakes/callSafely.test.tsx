import { expect, test } from 'vitest'
import { BROKEN, collectLogs, fail } from '../testing/mistakes'
import { callSafely } from './callSafely'

test.each([true, false])('in jsdom, the window hears of the error (handled: %s)', (isHandled) => {
  const logs = collectLogs('error')
  const heard = []
  function listener(event) {
    heard.push(event.error)
    if (isHandled) event.preventDefault()
  }
  window.addEventListener('error', listener)
  callSafely(fail)
  window.removeEventListener('error', listener)
  expect([heard, logs]).toEqual([[BROKEN], isHandled ? [] : [BROKEN]])
})
