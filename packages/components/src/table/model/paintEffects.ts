import type { FrameEffects, Piece } from './Frame'
import { effectsAt, type TableThrow } from './TableThrow'

/** A throw, and the table's time that its effects are to show. */
interface ThrowAt {
  thrown: TableThrow
  time: number
}

interface Painting {
  staying: ThrowAt[]
  leaving: ThrowAt[]
  /** Of all those throws. */
  pieces: Piece[]
}

/** Whether a throw's effects, or those of its reveal, have anything still to show. */
export const hasEffects = ({ thrown, time }: ThrowAt): boolean =>
  effectsAt(thrown, time - thrown.start).length > 0 || time < (thrown.reveal?.end ?? -Infinity)

function paintThrow({ thrown, time }: ThrowAt, pieces: Piece[]): FrameEffects {
  const effects: FrameEffects = { sprites: [] }
  const { start, reveal, trajectory } = thrown
  for (const effect of effectsAt(thrown, time - start)) {
    effect.paint?.(effects, time - start, pieces)
  }
  if (reveal && time < reveal.end) {
    // To these, it is as if the dice had come to rest just then.
    const ownTime = trajectory.duration + time - reveal.start
    for (const effect of reveal.effects) effect.paint?.(effects, ownTime, pieces)
  }
  return effects
}

function faded({ sprites, cup }: FrameEffects, share: number): FrameEffects {
  return {
    sprites: sprites.map((sprite) => ({ ...sprite, opacity: sprite.opacity * share })),
    cup: cup && { ...cup, opacity: cup.opacity * share, shadow: cup.shadow * share },
  }
}

/** What the effects of some throws add to a frame. Those of a throw that leaves fade with its dice. */
export function paintEffects({ staying, leaving, pieces }: Painting): FrameEffects {
  const painted = [...staying, ...leaving].filter(hasEffects).map((each) => {
    const own = pieces.filter(({ throwId }) => throwId === each.thrown.id)
    const effects = paintThrow(each, own)
    if (staying.includes(each)) return effects
    return faded(effects, Math.max(0, ...own.map(({ opacity }) => opacity)))
  })
  // A frame has one cup, so an old one gives way as the new one comes into view.
  const [cup] = painted
    .flatMap((effects) => effects.cup ?? [])
    .sort((a, b) => b.opacity - a.opacity)
  return { sprites: painted.flatMap(({ sprites }) => sprites), cup }
}
