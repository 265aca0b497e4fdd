import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { transformSync } from '@babel/core'
import reactCompiler from 'babel-plugin-react-compiler'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { root } from '../scripts/run.mjs'
import { examplesIn } from './support/workbench'

const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync(join(root, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
]

const EXAMPLES = PAGES.flatMap((page) =>
  examplesIn(page).map((code, at) => ({ name: `${page}.${at + 1}.tsx`, code })),
)
const pathOf = (...names) => join(root, ...names).replaceAll('\\', '/')

/** Both type checks read mostly the same declarations, so each file is parsed once. */
const parsed = new Map()

test.each([
  ['19', 'node_modules/@types'],
  ['18', 'test/react18/node_modules/@types'],
])("with React %s's types, the built declarations and every example check", (major, types) => {
  expect(EXAMPLES.length).toBeGreaterThan(20)
  const examples = new Map(EXAMPLES.map(({ name, code }) => [pathOf(name), code]))
  const { config } = ts.readConfigFile(pathOf('tsconfig.json'), ts.sys.readFile)
  const options = {
    ...ts.parseJsonConfigFileContent(config, ts.sys, root).options,
    moduleDetection: ts.ModuleDetectionKind.Force,
    skipLibCheck: false,
    paths: {
      pipkit: [pathOf('dist/index.d.ts')],
      'pipkit/*': [pathOf('dist/*.d.ts')],
      react: [pathOf(types, 'react/index.d.ts')],
      'react/*': [pathOf(types, 'react/*.d.ts')],
      'react-dom': [pathOf(types, 'react-dom/index.d.ts')],
      'react-dom/*': [pathOf(types, 'react-dom/*.d.ts')],
    },
  }
  const host = ts.createCompilerHost(options)
  const { getSourceFile } = host
  host.readFile = (file) => examples.get(file) ?? ts.sys.readFile(file)
  host.getSourceFile = (file, ...rest) => {
    if (!parsed.has(file)) parsed.set(file, getSourceFile(file, ...rest))
    return parsed.get(file)
  }
  const roots = [...examples.keys(), pathOf('test/support/PeersApp.tsx')]
  const program = ts.createProgram(roots, options, host)

  const files = program.getSourceFiles()
  const reactTypes = files.filter(({ fileName }) => fileName.endsWith('@types/react/index.d.ts'))
  expect(reactTypes.map(({ fileName }) => fileName)).toEqual([pathOf(types, 'react/index.d.ts')])
  expect(readFileSync(pathOf(types, 'react/package.json'), 'utf8')).toContain(
    `"version": "${major}.`,
  )
  const errors = files
    .filter(({ fileName }) => roots.includes(fileName) || fileName.startsWith(pathOf('dist/')))
    .flatMap((file) => [
      ...program.getSyntacticDiagnostics(file),
      ...program.getSemanticDiagnostics(file),
    ])
  expect(ts.formatDiagnostics(errors, host)).toBe('')
})

test('React Compiler compiles every example', () => {
  const events = []
  const logger = { logEvent: (file, event) => events.push({ file, ...event }) }
  for (const { name, code } of EXAMPLES) {
    transformSync(code, {
      filename: name,
      configFile: false,
      babelrc: false,
      parserOpts: { plugins: ['jsx', 'typescript'] },
      plugins: [[reactCompiler, { logger }]],
    })
  }
  const refusals = events.filter(({ kind }) => kind !== 'CompileSuccess')
  expect(refusals.map(({ file, detail }) => `${file}: ${detail?.reason}`)).toEqual([])
  expect(events.length).toBeGreaterThan(20)
})

/** A server component may render what a client module exports, but not read it or pass it a function. */
function needsClient(code) {
  const file = ts.createSourceFile('example.tsx', code, ts.ScriptTarget.Latest, true)
  const clientNames = file.statements
    .filter(ts.isImportDeclaration)
    .filter(({ moduleSpecifier }) =>
      /^(react|react-dom|pipkit(\/table|\/fiber)?)$/.test(moduleSpecifier.text),
    )
    .flatMap(({ importClause }) => importClause.namedBindings.elements.map(({ name }) => name.text))

  function visit(node) {
    if (ts.isImportDeclaration(node) || ts.isTypeNode(node)) return false
    if (ts.isIdentifier(node))
      return clientNames.includes(node.text) && node.parent.tagName !== node
    const passesFunction =
      ts.isJsxAttribute(node) &&
      (/^on[A-Z]/.test(node.name.text) || ts.isFunctionLike(node.initializer?.expression))
    return passesFunction || ts.forEachChild(node, visit)
  }
  return visit(file)
}

test("every example that a server component could not run says 'use client'", () => {
  const forClients = EXAMPLES.filter(
    ({ code }) => !code.includes("from 'vitest'") && needsClient(code),
  )
  expect(forClients.length).toBeGreaterThan(10)
  const unmarked = forClients.filter(({ code }) => !code.startsWith("'use client'\n"))
  expect(unmarked.map(({ name }) => name)).toEqual([])
})

test('every link in the docs leads to a file, and the README lists every page', () => {
  const linksOf = (page) =>
    [...readFileSync(join(root, page), 'utf8').matchAll(/\]\((?!http|#)([^)#]+)/g)].map(
      ([, link]) => join(root, dirname(page), link),
    )
  expect(PAGES.flatMap(linksOf).filter((file) => !existsSync(file))).toEqual([])
  expect(PAGES.slice(1).filter((page) => !linksOf('README.md').includes(join(root, page)))).toEqual(
    [],
  )
})

test('every link to a section names one of its page’s headings', () => {
  const anchorsOf = (file) =>
    [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    )
  const broken = PAGES.flatMap((page) =>
    [...readFileSync(join(root, page), 'utf8').matchAll(/\]\((?!http)([^)#]*)#([^)]+)\)/g)]
      .filter(([, link, anchor]) => {
        const file = link ? join(root, dirname(page), link) : join(root, page)
        return !anchorsOf(file).includes(anchor)
      })
      .map(([link]) => `${page}: ${link}`),
  )
  expect(broken).toEqual([])
})
