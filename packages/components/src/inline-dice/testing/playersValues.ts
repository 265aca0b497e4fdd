export const COLORS = [
  '#c12',
  '#C0FFEE80',
  'RebeccaPurple',
  ' navy ',
  'currentColor',
  'transparent',
  'CanvasText',
  'rgb(1, 2, 3)',
  'RGBA(1 2 3 / 50%)',
  'hsl(-0.5turn 50% 5e1%)',
  'hwb(20 10% 10%)',
  'lab(50 none 20)',
  'oklch(.7 .1 calc((10 + 2) * 3deg))',
  'color(display-p3 1 0 0)',
  'light-dark(#000, white)',
  'color-mix(in oklab, red 20%,\n var(--brand))',
  'rgb(from red r g b / 0.5)',
  'var(--brand)',
  'var(--färg, var(--b, rgb(1, 2, 3)))',
  'var(--brand,)',
  'var(--colors-red\\.500)',
  'rgb(var(--rgb, 1, 2, 3))',
]

export const FONTS = [
  'serif',
  'Times New Roman, Times, serif',
  `"Press Start 2P", 'M+ 1p', monospace`,
  `"It's; a {font} (bold)"`,
  '"A \\" quote"',
  'Open\\ Sans',
  'var(--fonts-body\\.bold)',
  '-apple-system, BlinkMacSystemFont',
  '微软雅黑, ヒラギノ角ゴ',
  '\\5FAE\\8F6F\\96C5\\9ED1',
  'var(--font-geist), sans-serif',
  'var(--a, "B C", var(--d))',
]

/** Neither colours nor fonts. Each holds the word `leak`. */
export const NOT_VALUES = [
  'red;position:fixed;background:url(/leak.png)',
  'url(/leak.png)',
  'URL(leak)',
  'u\\72l(leak)',
  'red, url(leak)',
  'image-set("leak.png" 1x)',
  'var(--no, url(leak))',
  'var(--no, image-set("leak" 1x))',
  'red), url(leak), linear-gradient(red',
  'rgb(leak',
  'leak)',
  ')leak(',
  '"leak',
  "'leak",
  '"leak\\"',
  '"a\n;leak:1"',
  '\\"a;leak:1"',
  'leak\\',
  'leak\\\\/*',
  'var(--leak\\)',
  'leak/*',
  '/*"*/;leak:1;"',
  'leak !important',
  'leak{',
  'leak[',
  `rgb(${'('.repeat(3000)}leak${')'.repeat(3000)})`,
  { toString: () => 'red;leak:1', leak: true },
  ['red;leak:1'],
]

/** Plain enough, but more than one colour: in a shadow, each would paint far outside the die. */
export const NOT_ONE_COLOR = [
  'red, 0 0 0 999px leak',
  'var(--no, red, 0 0 0 999px leak)',
  'rgb(0 0 0), 0 0 0 999px rgb(leak)',
  'linear-gradient(red, leak)',
]

/** Each way to give a die a colour, as props. */
export const COLOR_PROPS = {
  color: (color) => ({ color }),
  ink: (ink) => ({ ink }),
  'theme.color': (color) => ({ theme: { color } }),
  'theme.ink': (ink) => ({ theme: { color: 'teal', ink } }),
  'theme.accent': (accent) => ({ theme: { color: '#123', accent } }),
}
