/** When each hop ends, as a share of the roll. What is left is for standing up again. */
export const LANDINGS: number[] = [0.25, 0.47, 0.66, 0.82]
const HEIGHTS = [52, 38, 26, 15]
/** A die that is squashed this flat has no face to be read. */
const FLAT = '1.22,0.06'
const RISING = 'cubic-bezier(.33,.67,.67,1)'
const FALLING = 'cubic-bezier(.33,0,.67,.33)'

/** Four hops, each lower than the last and each ending squashed flat. */
export function hopKeyframes(): Keyframe[] {
  const frame = (
    offset: number,
    rise: number,
    tilt: number,
    scale: string,
    easing: string,
  ): Keyframe => ({
    offset,
    easing,
    transform: `translateY(${-rise}%) rotate(${tilt}deg) scale(${scale})`,
  })
  const hops = LANDINGS.flatMap((landing, hop): Keyframe[] => {
    const start = LANDINGS[hop - 1] ?? 0
    const at = (share: number): number => start + share * (landing - start)
    const tilt = (hop % 2 ? 1 : -1) * (13 - 2.5 * hop)
    return [
      frame(at(0.45), HEIGHTS[hop], tilt, '0.96,1.04', FALLING),
      frame(at(0.82), 0, 0, '1', 'linear'),
      frame(landing, 0, 0, FLAT, RISING),
    ]
  })
  return [
    frame(0, 0, 0, '1', RISING),
    ...hops,
    frame(0.91, 0, 0, '0.95,1.08', 'ease-in-out'),
    frame(1, 0, 0, '1', 'linear'),
  ]
}
