import { sameProps, withRefProp } from '@pipkit/hooks/internal'
import { DiceError } from '@pipkit/physics-core'
import { type CSSProperties, createElement, type MouseEvent, memo, type ReactNode } from 'react'
import { canShowPips } from '../appearance/marks'
import { checkChoice, resolveTheme } from '../appearance/themes'
import type { DiceProps } from './DiceProps'
import { FlatDie } from './flat/FlatDie'
import { drawFlatPicture } from './flat/flatPicture'
import { restingPicture } from './resting'
import { SolidDie } from './solid/SolidDie'
import { drawSmallSolids } from './solid/smallSolids'
import { useDie } from './useDie'
import { isSmall, useDieLook } from './useDieLook'
import { useImages } from './useImages'
import { useSteadyHandlers } from './useSteadyHandlers'

const VARIANTS = {
  solid: { Picture: SolidDie, drawAtRest: drawSmallSolids },
  flat: { Picture: FlatDie, drawAtRest: drawFlatPicture },
}

const DEFAULT_SIZE = '1.6em'
/** At its default size it overhangs the line, so as not to push the lines of a paragraph apart. */
const OVERHANG = '-0.3em 0 -0.18em'

const LAYOUT: CSSProperties = { display: 'inline-flex', flex: 'none', verticalAlign: 'middle' }

/** The numerals are part of a picture, and take nothing from the text around it. */
const NUMERALS: CSSProperties = {
  fontStyle: 'normal',
  fontWeight: 700,
  lineHeight: 1,
  letterSpacing: 0,
  textTransform: 'none',
  // The tens of a pair come first in any language.
  direction: 'ltr',
  userSelect: 'none',
  WebkitUserSelect: 'none',
  forcedColorAdjust: 'none',
  // Or a printer would leave out backgrounds, and darken pale numerals.
  printColorAdjust: 'exact',
  WebkitPrintColorAdjust: 'exact',
}

const DROPPED: CSSProperties = { opacity: 0.45, filter: 'grayscale(0.8)' }

const BUTTON: CSSProperties = {
  padding: 0,
  border: 0,
  borderRadius: '0.2em',
  background: 'none',
  color: 'inherit',
  touchAction: 'manipulation',
  WebkitTapHighlightColor: 'transparent',
}

function checkCombination({ variant, float, rollable, roll, dice, onThrow }: DiceProps): void {
  if (float && variant === 'flat') {
    throw new DiceError('invalid-option', 'A flat die cannot float: use variant="solid".')
  }
  if (rollable && roll && !dice && !onThrow) {
    throw new DiceError(
      'invalid-option',
      'A finished roll is not rollable: give onThrow to handle the press, or dice in place of roll.',
    )
  }
}

function stateOf(isRolling: boolean, isFloating: boolean): 'rolling' | 'floating' | 'settled' {
  if (isRolling) return 'rolling'
  return isFloating ? 'floating' : 'settled'
}

function Die(props: DiceProps): ReactNode {
  const {
    // `useDie` reads these. They are named here only to keep them from the element.
    sides: _sides,
    coin: _coin,
    value: _value,
    roll: _roll,
    rollKey: _rollKey,
    rollOnMount: _rollOnMount,
    index: _index,
    onResult: _onResult,

    dice,
    rollable = false,
    onThrow,
    float = false,
    onFaceChange,
    paused = false,
    variant = 'solid',
    size = DEFAULT_SIZE,
    theme,
    color,
    ink,
    font,
    pips = true,
    images,
    'aria-label': ownName,
    ...elementProps
  } = props
  checkChoice('variant', variant, VARIANTS)
  checkCombination(props)

  const { shown, flight, isFloating, press } = useDie(props)
  const takesPips = shown?.solids.every(({ shape }) => canShowPips(shape, shown.die)) ?? false
  const look = useDieLook({ theme, color, ink, font, size, pips: pips && takesPips })
  const faceImages = useImages(images, shown)
  if (!shown) return null

  const isRolling = flight !== undefined
  const state = stateOf(isRolling, isFloating)
  const isDropped = !shown.die.kept && state === 'settled'
  const isButton = rollable || onThrow !== undefined
  const isBusy = isRolling || dice?.status === 'rolling' || (isFloating && paused)

  const { Picture, drawAtRest } = VARIANTS[variant]
  const { solids } = shown
  // A large solid needs gradients of its own, and one that may float reports its face even at rest.
  const isPlain = !isRolling && !float && (variant === 'flat' || isSmall(look))
  const pictures = isPlain
    ? restingPicture(variant, { solids, look, images: faceImages }, drawAtRest)
    : solids.map((solid, place) => (
        <Picture
          key={place === 0 ? 'first' : 'units'}
          solid={solid}
          from={flight?.from?.solids[place]}
          look={look}
          images={faceImages}
          flight={flight}
          paused={paused}
          isFloating={isFloating}
          onFaceChange={float && place === 0 ? onFaceChange : undefined}
        />
      ))

  const style: CSSProperties = {
    ...LAYOUT,
    margin: props.size === undefined ? OVERHANG : undefined,
    fontFamily: look.font,
    fontSize: size,
    ...NUMERALS,
    ...(isDropped ? DROPPED : {}),
    ...(isButton ? { ...BUTTON, cursor: isBusy ? 'default' : 'pointer' } : {}),
    ...elementProps.style,
  }
  const attributes = {
    'data-pipkit': 'die',
    'data-state': state,
    'data-kept': !isDropped,
    ...elementProps,
    style,
  }

  const outcome = state === 'settled' ? shown.text : state
  const name = `${shown.kind}: ${outcome}${isDropped ? ', not counted' : ''}`
  if (!isButton) {
    return (
      <span role="img" aria-label={ownName ?? name} {...attributes}>
        {pictures}
      </span>
    )
  }

  function onClick(event: MouseEvent<HTMLElement>): void {
    elementProps.onClick?.(event)
    if (!isBusy && !event.defaultPrevented) press()
  }
  // Not JSX, whose types would refuse a ref that may also be a span's.
  return createElement(
    'button',
    // Not `disabled`, which would drop the keyboard's focus.
    { type: 'button', 'aria-disabled': isBusy || undefined, ...attributes, onClick },
    // The numerals are part of a picture, and must not be taken for the button's label.
    <span role="img" aria-label={ownName ?? `Roll ${name}`} style={{ display: 'flex' }}>
      {pictures}
    </span>,
  )
}

const looksTheSame = /* @__PURE__ */ sameProps<DiceProps>(['theme', 'style', 'images'])

/** All dice but one can skip the render in which a log gains a line. A controller may change within. */
const canSkip = (before: DiceProps, after: DiceProps): boolean =>
  !after.dice && looksTheSame(before, after)

const MemoisedDie = /* @__PURE__ */ memo(/* @__PURE__ */ withRefProp(Die), canSkip)

/** One die, inline anywhere in a page. It needs no WebGL, and renders on the server. */
export const Dice = /* @__PURE__ */ withRefProp(function Dice(props: DiceProps): ReactNode {
  const { theme, style, images } = props
  // Copies, so that a change within the same object is noticed.
  return (
    <MemoisedDie
      {...useSteadyHandlers(props)}
      theme={typeof theme === 'object' ? resolveTheme(theme) : theme}
      style={style && { ...style }}
      images={images && { ...images }}
    />
  )
})
