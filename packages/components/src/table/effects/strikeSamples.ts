import type { DiceMaterial } from '../../appearance/themes'
import { scatter } from './scatter'

/** The pitch (Hz) at which each material rings, and the seconds in which that dies to 1/e. */
const RING: Record<DiceMaterial, { pitch: number; decay: number }> = {
  plastic: { pitch: 2300, decay: 0.005 },
  ivory: { pitch: 2800, decay: 0.007 },
  acrylic: { pitch: 3100, decay: 0.006 },
  marble: { pitch: 3700, decay: 0.009 },
  metal: { pitch: 4300, decay: 0.045 },
  gem: { pitch: 5200, decay: 0.018 },
  glass: { pitch: 4700, decay: 0.014 },
  crystal: { pitch: 4900, decay: 0.016 },
  frosted: { pitch: 4400, decay: 0.011 },
  glitter: { pitch: 2900, decay: 0.006 },
  pearl: { pitch: 2600, decay: 0.006 },
  wood: { pitch: 1500, decay: 0.004 },
  stone: { pitch: 3400, decay: 0.007 },
  steel: { pitch: 5000, decay: 0.055 },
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
/** The seconds in which the tick of first contact, and the knock, die to 1/e. */
const TICK_DECAY = 0.002
const KNOCK_DECAY = 0.014
/** A sound is over after this many of its decays. */
const DECAYS_HEARD = 7
/** Keeps the loudest mix from clipping. */
const LEVEL = 0.4

/** One impact as a waveform: a tick of noise, the die's own ring, and a knock from what it hit. */
export function strikeSamples(
  material: DiceMaterial,
  struck: Struck,
  rate: number,
): Float32Array<ArrayBuffer> {
  const { pitch, decay } = RING[material]
  const { ring, knock, pitch: knockPitch } = STRUCK[struck]
  const tone = (hertz: number, fade: number, time: number): number =>
    Math.sin(2 * Math.PI * hertz * time) * Math.exp(-time / fade)
  const seconds = DECAYS_HEARD * Math.max(KNOCK_DECAY, decay)
  return Float32Array.from({ length: Math.ceil(rate * seconds) }, (_, at) => {
    const time = at / rate
    const tick = (scatter(at) - 0.5) * Math.exp(-time / TICK_DECAY)
    const ringing = OVERTONES.reduce(
      (sum, ratio) => sum + tone(pitch * ratio, decay / ratio, time) / ratio,
      0,
    )
    return LEVEL * (ring * (tick + 0.6 * ringing) + knock * tone(knockPitch, KNOCK_DECAY, time))
  })
}
