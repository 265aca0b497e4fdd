import { SharedSheet, withRefProp } from '@pipkit/hooks/internal'
import type { Flick, Roll } from '@pipkit/physics-core'
import { callSafely } from '@pipkit/physics-core/internal'
import {
  type CSSProperties,
  type HTMLAttributes,
  type ReactElement,
  type ReactNode,
  useCallback,
  useRef,
  useState,
} from 'react'
import type { TableView } from '../model/view'
import type { TableRendererName } from '../render/Renderer'
import { ResultLine, RollButton, type RollButtonProps } from './Controls'
import { useCameraOptions, useStageEdge } from './cameraHooks'
import { DieMarkers } from './DieMarkers'
import { type HoldingProps, markedThrows, useThrows } from './holding'
import { Stage } from './Stage'
import { omitTableProps, type TableProps } from './TableProps'
import { type TableText, useText } from './TableText'
import { tableCss } from './tableCss'
import { useAutoPlay } from './useAutoPlay'
import { useFlick } from './useFlick'
import { useTable } from './useTable'

export interface DiceTableProps
  extends TableProps,
    HoldingProps,
    Omit<HTMLAttributes<HTMLDivElement>, keyof TableProps> {
  /**
   * `'canvas'` draws in 2D and never fetches three. `'auto'` uses WebGL, and falls back to 2D when
   * that is missing, fails to load or is lost. Default `'auto'`.
   */
  renderer?: TableRendererName
  /** `false` hides the Roll button, and a function draws your own. Default `true`. */
  button?: boolean | ((props: RollButtonProps) => ReactNode)
  /** `false` hides the result line, and a function words it. Default `true`. */
  output?: boolean | ((roll: Roll) => ReactNode)
  /** Class names for the button and the result line, in place of their default look. */
  classNames?: { button?: string; output?: string }
  /** Other words, or another language. */
  text?: Partial<TableText>
  /**
   * Where the tray is seen from. `'auto'` is the lowest view in which every result is its die's most
   * prominent face. Default `'auto'`.
   */
  view?: TableView
  /** Moves in on the dice once they rest, and back out for the next throw. */
  closeUp?: boolean
  /** Puts each die's value on a label beside it. */
  showValues?: boolean
  /**
   * Drag and flick to throw. By touch, `true` takes sideways gestures and leaves the page to
   * scroll, and `'capture'` takes them all. By default it is on while there is a button.
   */
  flick?: boolean | 'capture'
  /** Rolls by itself, with this many seconds between rolls (`true`: 1.2). It waits while off screen. */
  autoPlay?: boolean | number
  /** Called in place of rolling, by the button, a flick or `autoPlay`: to ask a server, say. */
  onThrow?: (flick?: Flick) => void
  /** Shown in the row under the tray, between the button and the result. */
  children?: ReactNode
}

const STAGE_SIZE: CSSProperties = {
  flex: '1 1 auto',
  width: '100%',
  minHeight: 0,
  aspectRatio: '10 / 7',
}
const SPACER: CSSProperties = { display: 'block', maxWidth: '100%' }

function stageStyle(flick: DiceTableProps['flick'], mustWait: boolean): CSSProperties {
  if (!flick) return STAGE_SIZE
  return {
    ...STAGE_SIZE,
    touchAction: flick === 'capture' ? 'none' : 'pan-y pinch-zoom',
    cursor: mustWait ? undefined : 'grab',
  }
}

/** A tray of 3D dice, with a button to roll them and a line for the result. */
export const DiceTable = /* @__PURE__ */ withRefProp(function DiceTable(
  props: DiceTableProps,
): ReactElement {
  const {
    renderer = 'auto',
    button = true,
    output = true,
    classNames,
    text: ownText,
    holdable = false,
    onDieClick,
    view,
    closeUp = false,
    showValues = false,
    flick = button !== false,
    autoPlay = false,
    onThrow,
    children,
    ...rest
  } = props
  const stageRef = useRef<HTMLDivElement>(null)
  const getElement = useCallback(() => stageRef.current, [])
  const camera = useCameraOptions(view, closeUp)
  const { dice, runner } = useTable(props, { getElement, camera, showsErrors: output !== false })
  useStageEdge(runner, getElement)
  const throws = useThrows(runner)
  const [isVisible, setVisible] = useState(true)

  const text = useText(ownText, { isHoldable: holdable })
  const isRolling = dice.status === 'rolling'
  const mustWait = isRolling && !dice.concurrent
  const isHolding = dice.held.length > 0
  const cannotThrow = mustWait || (isHolding && dice.held.length === dice.current?.dice.length)

  function throwDice(aim?: Flick): void {
    if (cannotThrow) return
    if (onThrow) callSafely(onThrow, aim)
    else if (isHolding) dice.reroll({ flick: aim })
    else dice.roll({ flick: aim })
  }

  useAutoPlay(dice, { autoPlay, isFree: isVisible && !props.paused, throwDice })
  const flickHandlers = useFlick(runner, dice.held, throwDice)

  return (
    <div data-pipkit="table" data-state={dice.status} {...omitTableProps(rest)}>
      <SharedSheet name="table" css={tableCss} />
      <Stage
        stageRef={stageRef}
        runner={runner}
        renderer={renderer}
        onVisibilityChange={setVisible}
        onError={props.onError ?? console.error}
        style={stageStyle(flick, mustWait)}
        {...(flick ? flickHandlers : undefined)}
      >
        {/* An image's width: a parent that shrinks to fit offers all of it, and may offer less. */}
        <svg width={640} height={0} style={SPACER} aria-hidden="true" />
        {(holdable || onDieClick || showValues || isHolding) && (
          <DieMarkers
            runner={runner}
            throws={markedThrows(throws, dice, props)}
            isAside={Boolean(props.aside) && !dice.concurrent}
            showValues={showValues}
            text={text}
          />
        )}
      </Stage>
      {(button || output || children) && (
        <div data-pipkit="controls">
          {button && (
            <RollButton
              label={isHolding ? text.reroll : text.roll}
              isDisabled={cannotThrow}
              onPress={throwDice}
              className={classNames?.button}
              render={typeof button === 'function' ? button : undefined}
            />
          )}
          {children}
          {output && (
            <ResultLine
              dice={dice}
              omitted={throws.find(({ roll }) => roll === dice.result)?.trajectory.omitted ?? 0}
              text={text}
              isAnnounced={autoPlay === false}
              className={classNames?.output}
              render={typeof output === 'function' ? output : undefined}
            />
          )}
        </div>
      )}
    </div>
  )
})
