import { CanvasTexture, type Texture } from 'three'
import { reportMissingTexture } from '../../../../appearance/images'
import { createContext2D } from '../../canvas/context2D'
import { ImageLoader } from '../../ImageLoader'

/** In pixels. A drawing that calls itself small is still drawn sharply, and a photograph is shrunk. */
const SMALLEST_SIDE = 512
const LARGEST_SIDE = 1024
/** So many that no die wears are remembered, off the GPU, in case the next roll wants them again. */
const MOST_IDLE = 6
const ANISOTROPY = 4

/** Holds one texture at a time. Slots are used again, so that new URLs make no new meshes. */
export interface TextureSlot {
  index: number
  /** Empty until the image has arrived, which a shader reads as transparent. */
  uniforms: { dieTexture: { value: Texture | null } }
}

/** The largest square in the middle of an image. */
function textureOf(image: HTMLImageElement): Texture {
  const shorter = Math.min(image.naturalWidth, image.naturalHeight)
  const side = Math.min(Math.max(shorter, SMALLEST_SIDE), LARGEST_SIDE)
  const width = (image.naturalWidth * side) / shorter
  const height = (image.naturalHeight * side) / shorter
  const context = createContext2D(side, { willReadFrequently: true })
  context.imageSmoothingQuality = 'high'
  context.drawImage(image, (side - width) / 2, (side - height) / 2, width, height)
  const texture = new CanvasTexture(context.canvas)
  texture.flipY = false
  texture.premultiplyAlpha = true
  texture.anisotropy = ANISOTROPY
  return texture
}

/** The users' textures on one table, by URL. */
export class DieTextures {
  private readonly images: ImageLoader
  /** From the longest unworn to the latest. */
  private readonly slots = new Map<string, TextureSlot>()
  private readonly emptySlots: TextureSlot[] = []
  private worn = new Set<string>()

  /** `onStale` is called when an image has arrived. */
  constructor(onStale: () => void) {
    this.images = new ImageLoader({ onLoad: onStale, onError: reportMissingTexture })
  }

  /** Loads the textures that dice wear now, and frees the others. */
  update(urls: (string | undefined)[]): void {
    const worn = new Set(urls.filter((url) => url !== undefined))
    for (const url of this.worn) {
      // three sends a disposed texture to the GPU again if it is ever drawn.
      if (!worn.has(url)) this.slots.get(url)?.uniforms.dieTexture.value?.dispose()
    }
    this.worn = worn
    const idle = [...this.slots.keys()].filter((url) => !worn.has(url))
    for (const url of idle.slice(0, -MOST_IDLE)) this.forget(url)
    for (const url of worn) this.wear(url)
  }

  slotOf(url: string | undefined): TextureSlot | undefined {
    return url === undefined ? undefined : this.slots.get(url)
  }

  dispose(): void {
    this.update([])
    for (const url of this.slots.keys()) this.forget(url)
  }

  private wear(url: string): void {
    const slot = this.slots.get(url) ?? this.emptySlot()
    this.slots.delete(url)
    this.slots.set(url, slot)
    const image = this.images.get(url)
    if (image) slot.uniforms.dieTexture.value ??= textureOf(image)
  }

  private emptySlot(): TextureSlot {
    const index = this.slots.size
    return this.emptySlots.pop() ?? { index, uniforms: { dieTexture: { value: null } } }
  }

  private forget(url: string): void {
    const slot = this.slots.get(url)
    if (!slot) return
    slot.uniforms.dieTexture.value = null
    this.emptySlots.push(slot)
    this.slots.delete(url)
    this.images.forget(url)
  }
}
