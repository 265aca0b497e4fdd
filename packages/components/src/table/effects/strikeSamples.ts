import type { DiceMaterial } from '../../appearance/themes'
import { scatter } from './scatter'

/** The pitch (Hz) at which each material rings, and the seconds in which that dies to 1/e. */
const RING: Record<DiceMaterial, [pitch: number, decay: number]> = {
  plastic: [2300, 0.005],
  ivory: [2800, 0.007],
  acrylic: [3100, 0.006],
  marble: [3700, 0.009],
  metal: [4300, 0.045],
  gem: [5200, 0.018],
  glass: [4700, 0.014],
}

/** What a die strikes: how much it lets the die ring, and the pitch and strength of its own knock. */
const STRUCK = {
  felt: { ring: 0.07, knock: 0.8, pitch: 190 },
  wood: { ring: 0.5, knock: 0.7, pitch: 520 },
  die: { ring: 0.85, knock: 0.08, pitch: 1300 },
}
export type Struck = keyof typeof STRUCK

/** A solid's overtones are not whole multiples, which is what makes a click and not a note. */
const OVERTONES = [1, 1.47, 2.09]

/** One impact as a waveform: a tick of noise, the die's own ring, and a knock from what it hit. */
export function strikeSamples(
  material: DiceMaterial,
  struck: Struck,
  rate: number,
): Float32Array<ArrayBuffer> {
  const [pitch, decay] = RING[material]
  const { ring, knock, pitch: knockPitch } = STRUCK[struck]
  const tone = (hertz: number, fade: number, time: number): number =>
    Math.sin(2 * Math.PI * hertz * time) * Math.exp(-time / fade)
  return Float32Array.from({ length: Math.ceil(rate * Math.max(0.1, 7 * decay)) }, (_, at) => {
    const time = at / rate
    const tick = (scatter(at) - 0.5) * Math.exp(-time / 0.002)
    const ringing = OVERTONES.reduce(
      (sum, ratio) => sum + tone(pitch * ratio, decay / ratio, time) / ratio,
      0,
    )
    return 0.4 * (ring * (tick + 0.6 * ringing) + knock * tone(knockPitch, 0.014, time))
  })
}
