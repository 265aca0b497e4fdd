import { solids } from '@pipkit/physics-core/internal'
import type { ArenaShape } from './arena'
import { type Piece, SPOT_HEIGHT, type Sprite } from './Frame'
import { shareBeyondRim } from './row'

/** Its radius is in radii of the die, and it falls to the near right as those in the tray do. */
const SHADOW = { radius: 1.25, offset: 0.1, opacity: 0.55 }
/** Its radius is in units, and keeps it within the row. */
const GLOW = { radius: 1.2, opacity: 0.95 }

/** For the 2D table: a soft shadow, or the glow of its highlight, under each piece that is beyond the rim. */
export function shadowsOutside(arena: ArenaShape, pieces: Piece[]): Sprite[] {
  return pieces.flatMap((piece): Sprite[] => {
    const { shape, size, shadow, look } = piece
    const [x, y, z] = piece.position
    const strength = (shadow * shareBeyondRim(arena, piece)) / Math.max(1, y)
    if (strength === 0) return []
    if (look.glow) {
      const paint = {
        radius: GLOW.radius * size,
        color: look.glow,
        opacity: GLOW.opacity * strength,
      }
      return [{ kind: 'spot', position: [x, SPOT_HEIGHT, z], ...paint }]
    }
    const radius = SHADOW.radius * solids[shape].radius * size
    const position: Sprite['position'] = [
      x + SHADOW.offset * size,
      SPOT_HEIGHT,
      z + SHADOW.offset * size,
    ]
    return [
      { kind: 'spot', position, radius, color: [0, 0, 0], opacity: SHADOW.opacity * strength },
    ]
  })
}
