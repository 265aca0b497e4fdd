import type { DiceController } from '@pipkit/hooks'
import { shapes } from '@pipkit/physics-core'
import type { CSSProperties, ReactElement } from 'react'
import { project } from '../appearance/camera'
import { frameTray } from './frameTray'
import type { Playback } from './model/Playback'
import { faceText, type TableText } from './TableText'
import type { Size } from './useDisplay'

interface DiceOverlayProps {
  dice: DiceController
  shown: Playback
  size: Size
  holdable: boolean
  showValues: boolean
  text: TableText
}

const LIST: CSSProperties = {
  position: 'absolute',
  inset: 0,
  margin: 0,
  padding: 0,
  listStyle: 'none',
  pointerEvents: 'none',
}
/** WCAG's smallest target, in pixels. */
const SMALLEST_TARGET = 24

/** Real buttons and labels laid over the dice, so that they work by pointer, key and voice alike. */
export function DiceOverlay({
  dice,
  shown,
  size,
  holdable,
  showValues,
  text,
}: DiceOverlayProps): ReactElement {
  const { roll, trajectory } = shown
  const camera = frameTray(trajectory.tray, size.width, size.height)
  const isRolling = dice.status === 'rolling'

  const spots = trajectory.bodies.map(({ shape, die: index, thrownAt }, body) => {
    const { x, y, scale } = project(camera, trajectory.poseAt(body, Infinity).position)
    const side = Math.max(SMALLEST_TARGET, 2.1 * shapes[shape].radius * scale)
    // The second solid of a percentile pair can be pressed too, but is not listed twice.
    const isSecond = trajectory.bodies[body - 1]?.die === index
    const isLying = !isRolling || thrownAt === null || roll !== dice.current
    const place: CSSProperties = {
      position: 'absolute',
      left: x - side / 2,
      top: y - side / 2,
      width: side,
      height: side,
      fontSize: Math.max(9, Math.min(14, side / 5)),
    }
    return (
      // biome-ignore lint/suspicious/noArrayIndexKey: a die keeps its place, and so its focus, through a reroll
      <li key={body} style={place} aria-hidden={isSecond || undefined}>
        {holdable && (
          <button
            type="button"
            data-pipkit="hold"
            tabIndex={isSecond ? -1 : undefined}
            aria-label={isLying ? text.die(roll.dice[index], index, roll) : text.rolling}
            aria-pressed={roll === dice.current && dice.held.includes(index)}
            aria-disabled={isRolling || undefined}
            onClick={() => isRolling || dice.toggle(index)}
          />
        )}
        {showValues && isLying && !isSecond && (
          <span data-pipkit="value" data-kept={roll.dice[index].kept} aria-hidden>
            {faceText(roll.dice[index], roll)}
          </span>
        )}
      </li>
    )
  })

  return (
    <ul style={LIST} aria-label={text.dice} aria-hidden={!holdable || undefined}>
      {spots}
    </ul>
  )
}
