import { DiceError } from '@pipkit/physics-core'
import { warnOfUnknownOptions } from '@pipkit/physics-core/internal'
import { checkChoice } from '../../appearance/themes'

/** Where a table is seen from: a name, or angles in radians. An angle that is left out is chosen. */
export type TableView =
  | 'auto'
  | 'top'
  | 'low'
  | {
      /** Above the floor, from π/4 to π/2, which is straight down. */
      elevation?: number
      /** Round the tray from its near side, towards its right. From −2π to 2π. */
      bearing?: number
    }

export type ViewAngles = Exclude<TableView, string>

export const DEGREE: number = Math.PI / 180

const NAMED_VIEWS: Record<Extract<TableView, string>, ViewAngles> = {
  auto: {},
  top: { elevation: Math.PI / 2 },
  low: { elevation: 55 * DEGREE },
}

/** From any lower, dice hide each other and the near rim hides them. */
const ELEVATIONS = { from: Math.PI / 4, to: Math.PI / 2, inWords: 'Math.PI / 4 to Math.PI / 2' }
const BEARINGS = { from: -2 * Math.PI, to: 2 * Math.PI, inWords: '-2 * Math.PI to 2 * Math.PI' }
/** A limit that is written to two decimals, such as 0.78, still passes. */
const ROUNDING = 0.01

const quoted = (value: unknown): string => (typeof value === 'string' ? `"${value}"` : `${value}`)

function checkAngle(name: string, angle: unknown, { from, to, inWords }: typeof BEARINGS): void {
  if (angle === undefined) return
  if (typeof angle === 'number' && angle > from - ROUNDING && angle < to + ROUNDING) return
  throw new DiceError(
    'invalid-option',
    `view.${name} must be in radians, from ${inWords}; got ${quoted(angle)}. For 60 degrees, write 60 * Math.PI / 180.`,
  )
}

/** The angles that a view asks for. It throws if that is no view. */
export function resolveView(view: TableView): ViewAngles {
  if (typeof view === 'string') {
    checkChoice('view', view, NAMED_VIEWS)
    return NAMED_VIEWS[view]
  }
  if (typeof view !== 'object' || Array.isArray(view)) {
    throw new DiceError(
      'invalid-option',
      `view must be "auto", "top", "low" or { elevation, bearing }; got ${JSON.stringify(view)}.`,
    )
  }
  warnOfUnknownOptions('view', view, { elevation: true, bearing: true })
  checkAngle('elevation', view.elevation, ELEVATIONS)
  checkAngle('bearing', view.bearing, BEARINGS)
  return view
}
