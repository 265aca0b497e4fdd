import { format } from 'node:util'
import { version } from 'react'
import { version as domVersion } from 'react-dom'
import { afterEach, expect } from 'vitest'

expect([version, domVersion]).toEqual(['18.2.0', expect.stringMatching(/^18\.2\.0/)])

// In jsdom a server render cannot be told from a client's. server.test.tsx checks this one in Node.
const ONLY_IN_JSDOM = /useLayoutEffect does nothing on the server/

const warnings = []
const print = console.error
console.error = (...parts) => {
  const text = format(...parts)
  if (ONLY_IN_JSDOM.test(text)) return
  if (text.startsWith('Warning: ')) warnings.push(text)
  else print(...parts)
}

afterEach(() => {
  expect(warnings.splice(0)).toEqual([])
})
