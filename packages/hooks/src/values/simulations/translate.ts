import type { Coordinates } from '@pipkit/physics-core'
import type { LiveStyle } from '../live/LiveValue'

/** The default style of a body or a mover. A single coordinate goes along `axis`. */
export const translate = (position: Coordinates, axis: 'X' | 'Y'): LiveStyle => ({
  transform:
    typeof position === 'number'
      ? `translate${axis}(${position}px)`
      : `translate(${position.x}px, ${position.y}px)`,
})
