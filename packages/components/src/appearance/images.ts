import type { Die } from '@pipkit/physics-core'

/** The side of the square that a picture is fitted into, as a share of its mark's side. */
export const IMAGE_SIDE = 0.62

/** The URL that an `images` prop gives for one of a die's faces. Numbered dice take no pictures. */
export function imageOf(
  images: Readonly<Record<string, string>> | undefined,
  die: Die,
  text: string,
): string | undefined {
  const takesImages = die.face !== undefined || die.coin
  // Inherited keys do not count: a face may well be called "constructor".
  return takesImages && images && Object.hasOwn(images, text) ? images[text] : undefined
}

export function reportMissingImage(url: string): void {
  console.error(`Pipkit: could not load ${url}, so the face shows its text.`)
}

export function reportMissingTexture(url: string): void {
  console.error(`Pipkit: could not load ${url}, so the die shows its colour.`)
}
