/** Part of the way from `a` to `b`. */
export const lerp = (a: number, b: number, share: number): number => a + (b - a) * share

/** `lerp` for each part of a point or a colour. */
export const mix = <T extends number[]>(a: T, b: T, share: number): T =>
  a.map((from, at) => lerp(from, b[at], share)) as T

/** 0 up to `from`, 1 from `to` on, and an S-curve between. */
export function smoothstep(from: number, to: number, value: number): number {
  const share = Math.min(1, Math.max(0, (value - from) / (to - from)))
  return share * share * (3 - 2 * share)
}
