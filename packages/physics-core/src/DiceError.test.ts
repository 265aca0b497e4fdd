import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

const ROOT = new URL('../../../', import.meta.url)
const read = (path) => readFileSync(new URL(path, ROOT), 'utf8')
const allMatches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1])

const OWN_PATH = 'packages/physics-core/src/DiceError.ts'
const CODES = allMatches(read(OWN_PATH), /^ {2}\| '(.+)'$/gm)

function readSources() {
  return readdirSync(new URL('packages/', ROOT))
    .flatMap((name) => {
      const folder = `packages/${name}/src/`
      return readdirSync(new URL(folder, ROOT), { recursive: true }).map((file) => folder + file)
    })
    .filter((path) => /\.tsx?$/.test(path) && !path.includes('.test.') && path !== OWN_PATH)
    .map(read)
    .join('\n')
}

test('docs/errors.md lists the codes of DiceErrorCode, and no others', () => {
  expect(CODES).toContain('syntax')
  const section = read('docs/errors.md')
    .split('\n## ')
    .find((text) => text.startsWith('Codes'))
  expect(allMatches(section, /^\| `(.+?)` +\|/gm)).toEqual(CODES)
})

// The constructor takes any text, for the sake of programs with codes of their own, so the
// compiler cannot see a misspelling.
test('every package throws only those codes, spelled out, and each is thrown somewhere', () => {
  const sources = readSources()
  const thrown = [
    ...allMatches(sources, /new DiceError\(\s*([^,]+),/g),
    ...allMatches(sources, /\bfail\(\s*('[^']+'),/g),
  ]
  expect(new Set(thrown)).toEqual(new Set(CODES.map((code) => `'${code}'`)))
})
