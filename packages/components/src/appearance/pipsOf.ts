/** The radius of a pip, as a share of the face's side. */
export const PIP_RADIUS = 0.094
const SPACING = 0.235

/** The centres of 1 to 6 pips, from the middle of a face whose side is 1. */
export function pipsOf(count: number): [number, number][] {
  const pairs: [number, number][] = [
    [SPACING, -SPACING],
    [SPACING, SPACING],
    [SPACING, 0],
  ]
  const around = pairs.slice(0, count >> 1).flatMap(([x, y]): [number, number][] => [
    [x, y],
    [-x, -y],
  ])
  return count % 2 ? [...around, [0, 0]] : around
}
