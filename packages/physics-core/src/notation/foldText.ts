/**
 * Spells what people type and paste in lower-case ASCII, unit for unit, so that positions hold.
 * Unicode's own normalisation would move them, and would read `1d6²` as `1d62`.
 */
export function foldText(source: string): string {
  // The full-width forms lie a fixed distance above ASCII.
  return source
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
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
