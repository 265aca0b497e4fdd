import { useReducedMotion } from '@pipkit/hooks'
import { DiceError } from '@pipkit/physics-core'
import { type CSSProperties, createElement, type MouseEvent, type ReactNode } from 'react'
import { DEFAULT_FONT } from '../appearance/marks'
import { checkChoice } from '../appearance/themes'
import type { DiceProps } from './DiceProps'
import { FlatDie } from './flat/FlatDie'
import { SolidDie } from './solid/SolidDie'
import { useDie } from './useDie'
import { useDieLook } from './useDieLook'

const VARIANTS = { solid: SolidDie, flat: FlatDie }

const BUTTON: CSSProperties = {
  padding: 0,
  border: 0,
  borderRadius: '.2em',
  background: 'none',
  color: 'inherit',
  touchAction: 'manipulation',
  WebkitTapHighlightColor: 'transparent',
}

/** One die, inline anywhere in a page. It needs no WebGL, and renders on the server. */
export function Dice(props: DiceProps): ReactNode {
  const {
    sides: _sides,
    value: _value,
    rollKey: _rollKey,
    rollOnMount: _rollOnMount,
    index: _index,
    onResult: _onResult,
    theme: _theme,
    color: _color,
    ink: _ink,
    roll,
    dice,
    rollable = false,
    onThrow,
    float = false,
    onFaceChange,
    paused = false,
    variant = 'solid',
    size = '1.6em',
    font,
    pips = true,
    'aria-label': ownName,
    ...rest
  } = props
  checkChoice('variant', variant, VARIANTS)
  if (float && variant === 'flat')
    throw new DiceError('invalid-option', 'A flat die cannot float: use variant="solid".')
  if (rollable && roll && !dice && !onThrow)
    throw new DiceError('invalid-option', 'A finished roll is not rollable: give onThrow or dice.')

  const reducedMotion = useReducedMotion()
  const { showing, flight, press } = useDie(props, reducedMotion)
  const isPlainCube = showing?.die.sides === 6 && showing.die.face === undefined
  const look = useDieLook(props, size, pips && isPlainCube)
  if (!showing) return null

  const { die, solids, kind, text } = showing
  const isFloating = float && !flight && !reducedMotion
  const moving = flight ? 'rolling' : isFloating ? 'floating' : undefined
  const isDropped = !die.kept && !moving
  const name = `${kind}: ${moving ?? text}${isDropped ? ', not counted' : ''}`
  const isButton = rollable || onThrow !== undefined
  const isBusy = flight !== undefined || dice?.status === 'rolling' || (isFloating && paused)
  function onClick(event: MouseEvent<HTMLElement>): void {
    rest.onClick?.(event)
    if (!isBusy && !event.defaultPrevented) press()
  }

  const View = VARIANTS[variant]
  const style: CSSProperties = {
    display: 'inline-flex',
    flex: 'none',
    verticalAlign: 'middle',
    // At its default size it overhangs the line, so as not to push the lines of a paragraph apart.
    margin: props.size === undefined ? '-.3em 0 -.18em' : undefined,
    fontFamily: font || DEFAULT_FONT,
    fontSize: size,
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
    ...(isDropped && { opacity: 0.45, filter: 'grayscale(.8)' }),
    ...(isButton && { ...BUTTON, cursor: isBusy ? 'default' : 'pointer' }),
    ...rest.style,
  }
  const shared = {
    'data-pipkit': 'die',
    'data-state': moving ?? 'settled',
    'data-kept': !isDropped,
    ...rest,
    style,
  }
  const image = { role: 'img', 'aria-label': ownName ?? (isButton ? `Roll ${name}` : name) }
  const views = solids.map((solid, place) => (
    <View
      key={place ? 'units' : 'first'}
      {...{ solid, look, flight, paused, isFloating }}
      from={flight?.from?.solids[place]}
      onFaceChange={float && place === 0 ? onFaceChange : undefined}
    />
  ))
  if (!isButton) return createElement('span', { ...image, ...shared }, views)
  return createElement(
    'button',
    // Not `disabled`, which would drop the keyboard's focus.
    { type: 'button', 'aria-disabled': isBusy || undefined, ...shared, onClick },
    // The numerals are part of a picture, and must not be taken for the button's label.
    <span {...image} style={{ display: 'flex' }}>
      {views}
    </span>,
  )
}
