import { format } from 'node:util'
import { version } from 'react'
import { version as domVersion } from 'react-dom'
import { afterEach, expect } from 'vitest'

expect([version, domVersion]).toEqual(['18.2.0', expect.stringMatching(/^18\.2\.0/)])

const warnings = []
const print = console.error
console.error = (...parts) => {
  const text = format(...parts)
  if (text.startsWith('Warning: ')) warnings.push(text)
  else print(...parts)
}

afterEach(() => {
  expect(warnings.splice(0)).toEqual([])
})
