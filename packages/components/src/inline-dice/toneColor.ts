import type { Palette } from './paletteOf'

/** The CSS colour of a tone from −1 to 2. */
export function toneColor({ ramp }: Palette, tone: number): string {
  const stop = Math.floor(tone + 1)
  const share = Math.round(100 * (tone + 1 - stop))
  return share ? `color-mix(in srgb,${ramp[stop]},${ramp[stop + 1]} ${share}%)` : ramp[stop]
}
