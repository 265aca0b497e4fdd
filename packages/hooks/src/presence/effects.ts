import { bounce, type MotionSpec } from '@pipkit/physics-core'

/** Where a slide or a drop comes from, and where a swing has its hinge. */
export type PresenceSide = 'top' | 'right' | 'bottom' | 'left'

/** The way from an element's middle to one of its sides. */
interface Direction {
  axis: 'X' | 'Y'
  sign: 1 | -1
}

const DIRECTIONS: Record<PresenceSide, Direction> = {
  top: { axis: 'Y', sign: -1 },
  right: { axis: 'X', sign: 1 },
  bottom: { axis: 'Y', sign: 1 },
  left: { axis: 'X', sign: -1 },
}

interface Effect {
  /**
   * Keyframes from closed to open, which end in the element's own `style`. Keep to `transform` and
   * `opacity` if you can: the browser plays those off the main thread.
   */
  keyframes(style: CSSStyleDeclaration, side: Direction): Keyframe[]
  /** How it moves when the user names no motion. Default: a quick spring. */
  defaultMotion?(seconds: number): MotionSpec
  /** The open size that the keyframes depend on. They are made again when content changes it. */
  measure?(element: HTMLElement): number
  /** It needs the default `transform-origin`, which a menu otherwise moves to its button. */
  hasOwnHinge?: boolean
  /** The element's own CSS moves it, and decides when it has arrived. */
  waitsForCss?: boolean
}

const CLOSED_SCALE = 0.9
const SLIDE_PIXELS = 24
const SWING_DEGREES = 80
/** A moving element is opaque from this share of the way, so that its rebound looks solid. */
const OPAQUE_FROM = 0.6

/** Every named effect. A new record here is a new value of the `effect` option. */
const EFFECTS = {
  fade: {
    keyframes: () => [{ opacity: 0 }, {}],
  },
  scale: {
    keyframes: (style) => fadeAndMove(style, `scale(${CLOSED_SCALE})`, 'scale(1)'),
  },
  slide: {
    keyframes: (style, side) =>
      fadeAndMove(style, towards(side, SLIDE_PIXELS, 'px'), towards(side, 0, 'px')),
  },
  swing: {
    keyframes: (style, side) => fadeAndMove(style, hinged(side, SWING_DEGREES), hinged(side, 0)),
    defaultMotion: () => ({ bounce: 0.55 }),
    hasOwnHinge: true,
  },
  drop: {
    keyframes: (style, side) => fadeAndMove(style, towards(side, 100, '%'), towards(side, 0, '%')),
    defaultMotion: (seconds) => (trip) =>
      bounce({ ...trip, gravity: 3 / seconds ** 2, restitution: 0.4 }),
  },
  collapse: {
    keyframes: (style) => [
      {
        overflow: 'clip',
        height: 0,
        minHeight: 0,
        paddingBlock: 0,
        marginBlock: 0,
        borderBlockWidth: 0,
      },
      { overflow: 'clip', height: style.height },
    ],
    measure: (element) => element.offsetHeight,
  },
  css: {
    keyframes: () => [],
    waitsForCss: true,
  },
} satisfies Record<string, Effect>

const EFFECT_NAMES = namesOf(EFFECTS)

/**
 * What changes between closed and open: a name, or Web Animations keyframes from closed to open.
 * `'css'` moves nothing itself, and waits for the element's own CSS animations and transitions.
 */
export type PresenceEffect = (typeof EFFECT_NAMES)[number] | Keyframe[]

/** Fades in while a transform, added to the element's own, goes from `closed` to `open`. */
function fadeAndMove(style: CSSStyleDeclaration, closed: string, open: string): Keyframe[] {
  const own = style.transform === 'none' ? '' : style.transform
  return [
    { opacity: 0, transform: `${own} ${closed}` },
    { opacity: style.opacity, offset: OPAQUE_FROM },
    { transform: `${own} ${open}` },
  ]
}

function towards({ axis, sign }: Direction, distance: number, unit: 'px' | '%'): string {
  return `translate${axis}(${sign * distance}${unit})`
}

/**
 * Turned away from the viewer, about one side. The hinge is part of the transform, because
 * animating `transform-origin` would leave the compositor.
 */
function hinged(side: Direction, degrees: number): string {
  const angle = side.sign * degrees
  const turn = side.axis === 'Y' ? `rotateX(${angle}deg)` : `rotateY(${-angle}deg)`
  return `${towards(side, 50, '%')} perspective(60em) ${turn} ${towards(side, -50, '%')}`
}

function namesOf<Name extends string>(table: Record<Name, unknown>): Name[] {
  return Object.keys(table) as Name[]
}

function checkOneOf(option: string, name: string, names: string[]): void {
  if (names.includes(name)) return
  throw new RangeError(`${option} must be one of ${names.join(', ')}; got "${name}"`)
}

/** The record of a named effect, or one for the user's keyframes. */
export function resolveEffect(effect: PresenceEffect = 'scale'): Effect {
  if (Array.isArray(effect)) return { keyframes: () => effect }
  checkOneOf('effect', effect, EFFECT_NAMES)
  return EFFECTS[effect]
}

/** An effect's keyframes for one element. It must not be animating, since its style is read. */
export function keyframesOf(
  element: Element,
  { effect, side = 'top' }: { effect?: PresenceEffect; side?: PresenceSide },
): Keyframe[] {
  checkOneOf('side', side, namesOf(DIRECTIONS))
  return resolveEffect(effect).keyframes(getComputedStyle(element), DIRECTIONS[side])
}
