import { type DiceController, useClock, useReducedMotion } from '@pipkit/hooks'
import { SharedSheet } from '@pipkit/hooks/internal'
import type { Roll } from '@pipkit/physics-core'
import { callSafely, checkNotNegative, checkWithin } from '@pipkit/physics-core/internal'
import { type ReactElement, useCallback, useRef } from 'react'
import { checkChoice } from '../../appearance/themes'
import { ResultLine } from '../react/Controls'
import type { TableProps } from '../react/TableProps'
import { type TableText, useText } from '../react/TableText'
import { useTable } from '../react/useTable'
import { RENDERERS, type TableRendererName } from '../render/Renderer'
import { Announcer } from './Announcer'
import type { Overlay, OverlaySettings } from './Overlay'
import { OverlayStage } from './OverlayStage'
import { paneCss } from './Pane'
import type { AvoidTarget } from './watchPage'

type LookProp = 'theme' | 'color' | 'ink' | 'font' | 'pips' | 'images' | 'highlight'
type ThrowProp = 'physics' | 'from' | 'solids' | 'effects' | 'paused'
type Callback = 'onResult' | 'onImpact' | 'onFrame' | 'onError'

export interface DiceOverlayProps extends Pick<TableProps, LookProp | ThrowProp | Callback> {
  /** The dice of a `useDice`. Their rolls are thrown over the window. */
  dice: DiceController
  /** The edge of a d6 in CSS pixels, 12 to 400. Dice shrink if they have no room. Default 48. */
  size?: number
  /** Seconds for which dice lie before they fade; `Infinity` keeps them. Default 3. */
  fadeAfter?: number
  /** Elements that dice bounce off and never rest on: refs, elements or CSS selectors. */
  avoid?: AvoidTarget | readonly AvoidTarget[]
  /** `false` tells screen readers nothing, and a function words each result. Default `true`. */
  announce?: boolean | ((roll: Roll) => string)
  /** Other words for screen readers, or another language. */
  text?: Partial<TableText>
  /** As on `DiceTable`. Default `'auto'`. */
  quality?: TableProps['quality']
  /** As on `DiceTable`. Default `'auto'`. */
  renderer?: TableRendererName
}

const LEAST_SIZE = 12
const GREATEST_SIZE = 400

function checkProps({ dice, size, fadeAfter, renderer }: DiceOverlayProps): void {
  if (typeof dice?.connect !== 'function') {
    throw new TypeError('DiceOverlay needs the dice of a useDice: <DiceOverlay dice={dice} />.')
  }
  if (size !== undefined) checkWithin('size', size, LEAST_SIZE, GREATEST_SIZE)
  if (fadeAfter !== undefined && fadeAfter !== Infinity) checkNotNegative('fadeAfter', fadeAfter)
  if (renderer !== undefined) checkChoice('renderer', renderer, RENDERERS)
}

/** Rolls dice over the whole window. Put it anywhere: it takes no room, and no clicks. */
export function DiceOverlay(props: DiceOverlayProps): ReactElement {
  checkProps(props)
  const { size = 48, fadeAfter = 3, avoid, announce = true, renderer = 'auto', ...rest } = props
  const { dice, paused = false, onError = console.error } = props
  const text = useText(props.text)
  const home = useRef<HTMLSpanElement>(null)
  const overlay = useRef<Overlay>(undefined)
  const settings: OverlaySettings = {
    clock: useClock(),
    reducedMotion: useReducedMotion(),
    dice,
    paused,
    size,
    fadeAfter,
    avoid: [avoid].flat(),
    onError: (error) => callSafely(onError, error),
  }

  const getElement = useCallback(() => home.current, [])
  const { runner } = useTable(
    { ...rest, surface: 'transparent', preview: false },
    { getElement, floorFor: (roll) => overlay.current?.floorFor(roll) ?? {} },
  )

  const { latest } = runner.table
  return (
    <>
      <SharedSheet name="overlay" css={paneCss} />
      <OverlayStage
        homeRef={home}
        overlayRef={overlay}
        runner={runner}
        renderer={renderer}
        settings={settings}
      />
      {announce !== false && (
        <Announcer home={home}>
          <ResultLine
            dice={dice}
            omitted={latest?.roll === dice.result ? latest.trajectory.omitted : 0}
            text={text}
            isAnnounced
            render={typeof announce === 'function' ? announce : undefined}
          />
        </Announcer>
      )}
    </>
  )
}
