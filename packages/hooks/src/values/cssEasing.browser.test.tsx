import { aim, cubicBezier, toCssEasing, twins } from '@pipkit/physics-core'
import { expect, test } from 'vitest'

/** The progress that the browser itself computes for an easing. */
function browserCurve(easing) {
  const effect = new KeyframeEffect(null, null, { easing, duration: 1000, fill: 'both' })
  const animation = new Animation(effect)
  return (share) => {
    animation.currentTime = share * 1000
    return effect.getComputedTiming().progress
  }
}
const shares = Array.from({ length: 998 }, (_, index) => index / 997)

test.each(Object.keys(twins))('the browser plays %s within 0.1%', (name) => {
  const motion = aim(name, { from: 0.6, to: 0, velocity: 3, span: 1 }, 0.25)
  const { easing, duration } = toCssEasing(motion, { from: 0, to: 1 })
  const played = browserCurve(easing)
  const errors = shares.map((share) => Math.abs(played(share) - motion.at(share * duration).value))
  expect(Math.max(...errors)).toBeLessThan(0.001)
})

test("cubicBezier is the browser's cubic-bezier()", () => {
  const [ours, played] = [
    cubicBezier(0.3, -0.4, 0.2, 1.5),
    browserCurve('cubic-bezier(.3,-.4,.2,1.5)'),
  ]
  expect(Math.max(...shares.map((share) => Math.abs(ours(share) - played(share))))).toBeLessThan(
    1e-5,
  )
})
