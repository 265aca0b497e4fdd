interface ImageEvents {
  onLoad(): void
  onError(url: string): void
}

/** Fetches each of a user's images once, in a way that lets a canvas or WebGL use it. */
export class ImageLoader {
  private readonly images = new Map<string, HTMLImageElement>()

  constructor(private readonly events: ImageEvents) {}

  /** The image, once it has arrived. The first call for a URL starts to load it. */
  get(url: string): HTMLImageElement | undefined {
    const image = this.images.get(url) ?? this.load(url)
    return image.complete && image.naturalWidth > 0 ? image : undefined
  }

  /** Lets an image go, and tells nothing more of it. */
  forget(url: string): void {
    const image = this.images.get(url)
    if (!image) return
    image.onload = null
    image.onerror = null
    this.images.delete(url)
  }

  dispose(): void {
    for (const url of this.images.keys()) this.forget(url)
  }

  private load(url: string): HTMLImageElement {
    const image = new Image()
    // WebGL may only use images from another origin that allow it.
    image.crossOrigin = 'anonymous'
    image.onload = () => this.events.onLoad()
    image.onerror = () => this.events.onError(url)
    image.src = url
    this.images.set(url, image)
    return image
  }
}
