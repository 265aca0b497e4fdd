import { inDevelopment } from './inDevelopment'

declare const console: { warn(message: string): void }

/** Every option of a type. It is an object, so that the compiler notices one that is left out. */
export type OptionNames<Options> = Record<keyof Options, true>

const warned = /* @__PURE__ */ new Set<string>()

/**
 * In development, warns once of each key of `options` that is not in `known`. `owner` is the
 * function or prop that was given them. In a production bundle this function is empty.
 */
export function warnOfUnknownOptions<Options>(
  owner: string,
  options: Options | undefined,
  known: OptionNames<NoInfer<Options>>,
): void {
  inDevelopment(() => warnOfEach(owner, options, known))
}

function warnOfEach(owner: string, options: unknown, known: object): void {
  if (typeof options !== 'object' || options === null) return
  for (const name of Object.keys(options)) {
    if (Object.hasOwn(known, name) || warned.has(`${owner} ${name}`)) continue
    warned.add(`${owner} ${name}`)
    const names = Object.keys(known)
    const likely = likelyMeant(name, names)
    const advice = likely ? `Did you mean "${likely}"?` : `Its options are ${names.join(', ')}.`
    console.warn(`Pipkit: ${owner} has no option "${name}", so it is ignored. ${advice}`)
  }
}

/** The nearest of `names`, if it is no more than one slip in three letters away. */
function likelyMeant(typed: string, names: string[]): string | undefined {
  let likely: string | undefined
  let fewest = Infinity
  for (const name of names) {
    const slips = countSlips(typed.toLowerCase(), name.toLowerCase())
    if (slips < fewest && slips <= Math.ceil(name.length / 3) && slips < name.length) {
      likely = name
      fewest = slips
    }
  }
  return likely
}

/** The edit distance: how many letters must be added, dropped or changed. */
function countSlips(typed: string, name: string): number {
  let above = Array.from({ length: name.length + 1 }, (_, column) => column)
  for (const letter of typed) {
    const row = [above[0] + 1]
    for (let column = 0; column < name.length; column++) {
      const changed = above[column] + (letter === name[column] ? 0 : 1)
      row.push(Math.min(changed, above[column + 1] + 1, row[column] + 1))
    }
    above = row
  }
  return above[name.length]
}
