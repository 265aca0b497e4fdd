import type { Easing } from './Easing'

type Family<Name extends string> = Record<`ease${'In' | 'Out' | 'InOut'}${Name}`, Easing>

/** The formulas miss 0 and 1 by rounding (Sine, Back) or by design (Expo, Elastic). */
const pinEnds =
  (curve: Easing): Easing =>
  (time: number): number =>
    time <= 0 ? 0 : time >= 1 ? 1 : curve(time)

/** Out is In turned half a circle. InOut joins the two, and by custom may use a stronger `half`. */
function family<Name extends string>(name: Name, easeIn: Easing, half = easeIn): Family<Name> {
  return {
    [`easeIn${name}`]: pinEnds(easeIn),
    [`easeOut${name}`]: pinEnds((t) => 1 - easeIn(1 - t)),
    [`easeInOut${name}`]: pinEnds((t) =>
      t === 0.5 ? t : t < 0.5 ? half(2 * t) / 2 : 1 - half(2 - 2 * t) / 2,
    ),
  } as Family<Name>
}

const expo: Easing = (t) => 2 ** (10 * t - 10)

const back =
  (pull: number): Easing =>
  (t: number): number =>
    t * t * (t + pull * (t - 1))

const elastic =
  (period: number): Easing =>
  (t: number): number =>
    expo(t) * Math.cos((2 * Math.PI * (t - 1)) / period)

/** Four parabolas of one curvature, each twice as wide as the last; the fourth ends at its top. */
const bounce: Easing = (t) => {
  const x = 11 * t
  const hop = (start: number, width: number): number => ((x - start) * (start + width - x)) / 16
  return Math.max(hop(0, 1), hop(1, 2), hop(3, 4), hop(7, 8))
}

type FamilyName =
  'Sine' | 'Quad' | 'Cubic' | 'Quart' | 'Quint' | 'Expo' | 'Circ' | 'Back' | 'Elastic' | 'Bounce'

/** `linear`, or `easeIn`, `easeOut` or `easeInOut` followed by a family such as `Cubic`. */
export type EasingName = 'linear' | keyof Family<FamilyName>

const buildEasings = (): Record<EasingName, Easing> => ({
  linear: pinEnds((t) => t),
  ...family('Sine', (t) => 1 - Math.cos((t * Math.PI) / 2)),
  ...family('Quad', (t) => t ** 2),
  ...family('Cubic', (t) => t ** 3),
  ...family('Quart', (t) => t ** 4),
  ...family('Quint', (t) => t ** 5),
  ...family('Expo', expo),
  ...family('Circ', (t) => 1 - Math.sqrt(1 - t * t)),
  // A pull of 1.70158 overshoots by 10%; InOut needs 1.525 times that to do the same.
  ...family('Back', back(1.70158), back(1.70158 * 1.525)),
  ...family('Elastic', elastic(0.3), elastic(0.45)),
  ...family('Bounce', bounce),
})

/** The standard curves. Each gives exactly 0 at time 0 or before, and exactly 1 from time 1 on. */
export const easings: Readonly<Record<EasingName, Easing>> = /* @__PURE__ */ buildEasings()
