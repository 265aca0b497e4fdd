import type { TableEffect } from '../model/Scene'
import { recentLandings } from './recentLandings'
import { scatter } from './scatter'

const LIFE = 1.1
const FEWEST = 7
const MOST = 17
/** How quickly the air stops a mote, in 1/s. */
const DRAG = 4.5

/** Each floor impact raises 7 to 17 motes of dust, more the harder it is. */
export function dust(): TableEffect {
  return {
    start(trajectory, { surface }) {
      const landingsAt = recentLandings(trajectory, LIFE)
      const shade = surface === 'transparent' ? 0.6 : 1
      return {
        tail: LIFE,
        paint({ sprites }, _, time) {
          for (const { impact, age, force, key } of landingsAt(time)) {
            const [x, , z] = impact.position
            const drift = 1 - Math.exp(-DRAG * age)
            const count = Math.round(FEWEST + (MOST - FEWEST) * force)
            for (let mote = 0; mote < count; mote++) {
              const [turn, far, high, large] = [0, 1, 2, 3].map((trait) =>
                scatter(key, mote, trait),
              )
              const angle = (2 * Math.PI * (mote + turn)) / count
              const out = 0.4 + drift * (0.2 + 1.3 * force) * (0.25 + far)
              const left = Math.max(0, 1 - age / (LIFE * (0.5 + 0.5 * far)))
              // Every third is a wide, faint puff; the others are specks.
              const isPuff = mote % 3 === 0
              sprites.push({
                position: [
                  x + out * Math.cos(angle),
                  0.2 + drift * force * high,
                  z + out * Math.sin(angle),
                ],
                radius: isPuff ? 0.16 + 0.3 * drift * (0.4 + force) : 0.025 + 0.035 * large,
                color: [0.96 * shade, 0.92 * shade, 0.82 * shade],
                opacity: (isPuff ? 0.15 : 0.8) * left * (0.25 + 0.75 * force),
              })
            }
          }
        },
      }
    },
  }
}
