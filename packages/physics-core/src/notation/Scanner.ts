import { type DiceErrorCode, fail } from '../DiceError'
import type { Sign } from './tree'

/** The full-width forms lie this far above ASCII. */
const FULL_WIDTH_OFFSET = 0xfee0

/**
 * Spells what people type and paste in lower-case ASCII, unit for unit, so that positions hold.
 * Unicode's own normalisation would move them, and would read `1d6²` as `1d62`.
 */
export function foldText(source: string): string {
  return source
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[A-Z]/g, (capital) => capital.toLowerCase())
    .replace(/д/gi, 'd')
    .replace(/к/gi, 'k')
    .replace(/х/gi, 'x')
    .replace(/[\u200b-\u200f\u202a-\u202e\u2060-\u2069`]|\ufe0f/g, ' ')
    .replace(/[‐-―−ー➖]/g, '-')
    .replace(/[×✕✖·⋅∗]/g, '*')
    .replace(/[÷➗]/g, '/')
    .replace(/➕/g, '+')
}

/** `[[…]]` around everything. It is blanked out, so that it can hold a comparison or a comment. */
const INLINE_ROLL = /^(\s*)\[\[((?:(?!\[\[).)*)\]\]\s*$/s

const SIGN = /<>|[<>=!]=|[<>=≤≥≠]/y
const SIGN_SPELLINGS: Record<string, Sign> = { '≤': '<=', '≥': '>=', '≠': '<>', '!=': '<>' }
const INCLUSIVE_SIGNS: Record<string, Sign> = { '<': '<=', '>': '>=', '=': '==' }

/** A cursor over a notation, which skips spaces. Patterns are sticky, and see the folded text. */
export class Scanner {
  readonly folded: string
  /** The end of the last token taken. */
  end = 0

  constructor(
    readonly source: string,
    readonly inclusive: boolean,
  ) {
    this.folded = foldText(source).replace(INLINE_ROLL, '$1  $2')
  }

  /** The start of the next token. */
  next(): number {
    return this.end + this.folded.slice(this.end).search(/\S|$/)
  }

  isAtSpace(): boolean {
    return this.next() > this.end
  }

  peek(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.next()
    return pattern.exec(this.folded)
  }

  take(pattern: RegExp): RegExpExecArray | null {
    const match = this.peek(pattern)
    if (match) this.end = pattern.lastIndex
    return match
  }

  takeSign(): Sign | undefined {
    const text = this.take(SIGN)?.[0]
    if (!text) return undefined
    const sign = SIGN_SPELLINGS[text] ?? text
    return this.inclusive ? (INCLUSIVE_SIGNS[sign] ?? sign) : sign
  }

  /** What was typed from `start` to the end of the last token. */
  writtenFrom(start: number): string {
    return this.source.slice(start, this.end)
  }

  /** The same, with the spaces that follow it. */
  writtenWithSpaces(start: number): string {
    return this.source.slice(start, this.next())
  }

  /** Refuses the notation at the next token. */
  fail(code: DiceErrorCode, message: string): never {
    return fail(code, message, this.next())
  }
}
