import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import ts from 'typescript'
import { describe, expect, test } from 'vitest'
import { root } from '../scripts/run.mjs'
import { measureSize, SIZES } from '../scripts/sizes.mjs'

const ENTRIES = ['core', 'index', 'table', 'fiber']
const dist = (file) => join(root, 'dist', file)

/** The packages that a built file needs, through any chain of imports, lazy ones too. */
function packagesNeededBy(entry) {
  const extension = entry.endsWith('.d.ts') ? '.d.ts' : '.js'
  const files = new Set([dist(entry)])
  const packages = new Set()
  for (const file of files) {
    for (const { fileName } of ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles) {
      if (fileName.startsWith('.')) {
        files.add(join(dirname(file), fileName.replace(/\.js$/, extension)))
      } else {
        packages.add(fileName.match(/^(@[^/]+\/)?[^/]+/)[0])
      }
    }
  }
  return [...packages].filter((name) => /three/.test(name) || entry.startsWith('core')).sort()
}

test("the React entries are marked 'use client', and the core is not", () => {
  const marked = ENTRIES.filter((entry) =>
    /^["']use client["']/.test(readFileSync(dist(`${entry}.js`), 'utf8')),
  )
  expect(marked).toEqual(['index', 'table', 'fiber'])
})

test.each([
  ['core.js', []],
  ['core.d.ts', []],
  ['index.js', []],
  ['index.d.ts', []],
  ['table.js', ['three']],
  ['table.d.ts', []],
  ['fiber.js', ['@react-three/fiber', 'three']],
])('of the optional peers, %s needs %j', (entry, peers) => {
  expect(packagesNeededBy(entry)).toEqual(peers)
})

test('a stack trace names the function, and its source map the TypeScript line', () => {
  const { stderr } = spawnSync(
    process.execPath,
    [
      '--enable-source-maps',
      '--stack-trace-limit=50',
      '--input-type=module',
      '--eval',
      "import { roll } from 'pipkit/core'; roll('2d')",
    ],
    { cwd: root, encoding: 'utf8' },
  )
  const [, file, line] = stderr.match(/at .* \((.*\.ts):(\d+):\d+\)/)
  expect(readFileSync(file, 'utf8').split('\n')[line - 1]).toContain('new DiceError')
  expect(stderr).toContain('at parseNotation (')
})

test.each(SIZES)('$name is at most $ceiling bytes', async (size) => {
  expect(await measureSize(size)).toBeLessThanOrEqual(size.ceiling)
})

describe('the declarations', () => {
  const program = ts.createProgram(
    ENTRIES.map((entry) => dist(`${entry}.d.ts`)),
    { module: ts.ModuleKind.Preserve, types: [] },
  )
  const checker = program.getTypeChecker()
  const exportsOf = (entry) =>
    checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(dist(`${entry}.d.ts`))),
    )

  test('export these names and no others', async () => {
    const lines = ENTRIES.flatMap((entry) =>
      exportsOf(entry)
        .map((symbol) => {
          const isValue = checker.getAliasedSymbol(symbol).flags & ts.SymbolFlags.Value
          return `${entry === 'index' ? 'pipkit' : `pipkit/${entry}`} ${isValue ? '' : 'type '}${symbol.name}`
        })
        .sort(),
    )
    const declared = lines
      .filter((line) => /^pipkit \w+$/.test(line))
      .map((line) => line.split(' ')[1])
    expect(declared).toEqual(Object.keys(await import(dist('index.js'))).sort())
    // A name in this list is a promise: add to it on purpose, and never take one away.
    await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('./public-exports.txt')
  })

  const files = program
    .getSourceFiles()
    .filter(({ fileName }) => join(fileName).startsWith(dist('')))
  const exported = new Set(
    ENTRIES.flatMap(exportsOf).flatMap((symbol) => checker.getAliasedSymbol(symbol).declarations),
  )
  const isPrivate = (node) => files.includes(node.getSourceFile()) && !exported.has(node)
  const isNamedType = (node) => ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node)

  // A type that only helps to build an exported one, by `extends` or in a union, may stay private.
  test('let a user import the type of every parameter, result and property', () => {
    const named = new Set()
    function visit(node) {
      const isInSignature = ts.findAncestor(
        node,
        (outer) =>
          ts.isFunctionLike(outer) ||
          ts.isPropertySignature(outer) ||
          ts.isVariableDeclaration(outer),
      )
      if (ts.isTypeReferenceNode(node) && isInSignature) {
        const symbol = checker.getSymbolAtLocation(node.typeName)
        const isImported = symbol.flags & ts.SymbolFlags.Alias
        named.add((isImported ? checker.getAliasedSymbol(symbol) : symbol).declarations[0])
      }
      ts.forEachChild(node, visit)
    }
    files.forEach(visit)
    expect(named.size).toBeGreaterThan(100)
    expect(
      [...named]
        .filter(isNamedType)
        .filter(isPrivate)
        .map(({ name }) => name.text),
    ).toEqual([])
  })

  test('hold no internal class or function', () => {
    const code = files
      .flatMap(({ statements }) => statements)
      .filter((node) => ts.isClassDeclaration(node) || ts.isFunctionDeclaration(node))
    expect(code.map(({ name }) => name.text)).toContain('DiceError')
    expect(code.filter(isPrivate).map(({ name }) => name.text)).toEqual([])
  })
})
