import { type ControlledArgs, propsOf } from './props'

const SHEETS = import.meta.glob<string>('../*/examples/*.css', {
  query: '?raw',
  import: 'default',
  eager: true,
})
/** About what fits in the Code panel. */
const LINE_WIDTH = 48

interface Call {
  /** Such as `dust()`. It starts with the name to import. */
  code: string
  from: string
}

const calls = new WeakMap<object, Call>()

/** Has the code show the call that made a value, in place of the value's insides. */
export function writtenAs<Value extends object>(value: Value, call: Call): Value {
  calls.set(value, call)
  return value
}

function literal(value: unknown): string {
  if (typeof value === 'string') {
    return /['\\\n]/.test(value) ? JSON.stringify(value) : `'${value}'`
  }
  if (typeof value !== 'object' || value === null) return String(value)
  const call = calls.get(value)
  if (call) return call.code
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`
  const entries = Object.entries(value).map(
    ([key, field]) => `${/^\w+$/.test(key) ? key : literal(key)}: ${literal(field)}`,
  )
  return `{ ${entries.join(', ')} }`
}

function attribute(name: string, value: unknown): string {
  if (value === true) return name
  if (typeof value === 'string' && !/["&\n]/.test(value)) return `${name}="${value}"`
  return `${name}={${literal(value)}}`
}

function returnOf(tag: string, attributes: string[]): string {
  const oneLine = `  return <${[tag, ...attributes].join(' ')} />`
  if (oneLine.length <= LINE_WIDTH) return oneLine
  const lines = attributes.map((line) => `      ${line}`)
  return ['  return (', `    <${tag}`, ...lines, '    />', '  )'].join('\n')
}

/** Adds a name to the file's import from a module, or adds that import. */
function addImport(file: string, name: string, from: string): string {
  const line = new RegExp(`import \\{ (.*) \\} from '${from}'`).exec(file)
  if (!line) return `import { ${name} } from '${from}'\n${file}`
  if (line[1].split(', ').includes(name)) return file
  return file.replace(line[0], `import { ${line[1]}, ${name} } from '${from}'`)
}

/** The rules of the imported style sheet whose classes the code uses, as a comment. */
function cssFor(code: string): string {
  const name = /^import '\.\/(.+\.css)'/m.exec(code)?.[1]
  const path = Object.keys(SHEETS).find((sheet) => sheet.endsWith(`/${name}`))
  if (!path) return ''
  const classes = [...code.matchAll(/className="(.+?)"/g)].flatMap(([, names]) => names.split(' '))
  const rules = SHEETS[path]
    .trim()
    .split(/\n\n(?=\.)/)
    .filter((rule) => classes.includes(rule.split(/[.\s]/)[1]))
  return `\n/* ${name}\n\n${rules.join('\n\n')}\n*/\n`
}

/**
 * A whole module to copy: the example, an app that gives it the values of the controls, and its
 * CSS. `example` is an example's file, or only the import of a component that needs no example.
 */
export function codeOf(example: string, story: ControlledArgs): string {
  // Read from the text, because a function's own name does not survive minifying.
  const tag = (/export function (\w+)/.exec(example) ?? /import \{ (\w+)/.exec(example))?.[1]
  if (!tag) throw new Error('parameters.code must export a function, or import a component.')

  // The only functions among the props report to the Actions panel.
  const props = Object.entries(propsOf(story)).filter(([, value]) => typeof value !== 'function')
  const attributes = props.flatMap(([name, value]) =>
    name === 'open' ? ['open={open}', 'onOpenChange={setOpen}'] : attribute(name, value),
  )
  const body = [returnOf(tag, attributes)]
  let file = example.trim()
  for (const [name, value] of props) {
    if (name === 'open') {
      file = addImport(file, 'useState', 'react')
      body.unshift(`  const [open, setOpen] = useState(${value})`)
    }
    for (const item of [value].flat()) {
      const call = calls.get(item)
      if (call) file = addImport(file, call.code.split('(')[0], call.from)
    }
  }
  const code = `${file}\n\nexport default function App() {\n${body.join('\n')}\n}\n`
  return code + cssFor(code)
}
