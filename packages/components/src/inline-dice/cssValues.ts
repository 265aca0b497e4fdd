// Players choose colours and fonts. A server writes them into a `style` attribute as they are, and
// Pipkit puts colours inside longer values. So each must be one value that cannot end early, take in
// what follows or fetch anything. These checks need no browser, and leave spelling to it.

/** In characters. A colour is repeated for every facet. */
const LONGEST_VALUE = 2000
/** No quote, semicolon, brace or `!`. The only escapes are those in names such as `--size-2\.5`. */
const PLAIN_CHARACTERS = /^(?:[\w\s#%.,+*/()\u0080-\uffff-]|\\[./ ])*$/
const COMMENT_OR_URL = /\/\*|url\(/i

const COLOR_WORD = /^#?[a-z\d-]+$/i
const COLOR_FUNCTION =
  /^(rgba?|hsla?|hwb|(ok)?lab|(ok)?lch|color|color-mix|contrast-color|light-dark|device-cmyk|alpha)\(/i
const VARIABLE = /^var\(\s*--[^\s,()]+\s*(?:,(?<fallback>.*))?\)$/is

/** A string that ends on its own line, or an escaped character. Either is only ever a name. */
const QUOTED_OR_ESCAPED = /"(?:[^"\\\n\r\f]|\\.)*"|'(?:[^'\\\n\r\f]|\\.)*'|\\[\da-f]/gi
const FONT_FUNCTION = /(?:^|[\s,])(?:var|generic)\(/gi

/** How many pairs of brackets stand side by side at the top, or undefined if they do not pair up. */
function countBrackets(css: string): number | undefined {
  let depth = 0
  let pairs = 0
  for (const character of css) {
    if (character === '(') depth++
    if (character !== ')') continue
    depth--
    if (depth < 0) return undefined
    if (depth === 0) pairs++
  }
  return depth === 0 ? pairs : undefined
}

const isShortText = (css: unknown): css is string =>
  typeof css === 'string' && css.length <= LONGEST_VALUE

/** Whether it is words, numbers and whole functions, such as `calc(1em + 2px)`. */
export function isPlainValue(css: string): boolean {
  return PLAIN_CHARACTERS.test(css) && !COMMENT_OR_URL.test(css) && countBrackets(css) !== undefined
}

/** Whether it has the form of one colour: a word, a colour function, or a variable for one. */
export function isOneColor(given: unknown): boolean {
  if (!isShortText(given) || !isPlainValue(given)) return false
  const css = given.trim()
  if (COLOR_WORD.test(css)) return true
  if (countBrackets(css) !== 1 || !css.endsWith(')')) return false
  const variable = VARIABLE.exec(css)
  if (!variable) return COLOR_FUNCTION.test(css)
  // A fallback is pasted in whole, so a list there could add a shadow or a background.
  const fallback = variable.groups?.fallback?.trim()
  return !fallback || isOneColor(fallback)
}

/** Whether it has the form of a font list: names, quoted or not, and variables for them. */
export function isFontList(given: unknown): boolean {
  if (!isShortText(given)) return false
  const unquoted = given.replace(QUOTED_OR_ESCAPED, 'name')
  const hasOtherFunction = unquoted.replace(FONT_FUNCTION, ' ').includes('(')
  return isPlainValue(unquoted) && !hasOtherFunction
}

/** Any URL as one CSS value. Whatever could end its string is escaped. */
export function cssUrl(url: string): string {
  const escaped = url.replace(/["\\\n\r\f]/g, (character) => {
    return `\\${character.charCodeAt(0).toString(16)} `
  })
  return `url("${escaped}")`
}
