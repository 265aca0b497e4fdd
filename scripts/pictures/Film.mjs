import sharp from 'sharp'

/** In milliseconds, since that is what a WebP file counts in. */
const FRAME = 30
/** Any lower, and the encoder takes faint changes for none, so that what fades leaves a ghost. */
const QUALITY = 94

/** Steps a page's manual clock, takes a picture at each step, and joins them into a loop. */
export class Film {
  #page
  #frames = []
  #pointer

  constructor(page) {
    this.#page = page
  }

  /** Films `seconds` of the page's time. `beforeEach` is given how much of that has passed, to 1. */
  async run(seconds, beforeEach) {
    const count = Math.round((1000 * seconds) / FRAME)
    for (let frame = 1; frame <= count; frame++) {
      await beforeEach?.(frame / count)
      await this.#page.evaluate((step) => window.clock.advance(step), FRAME / 1000)
      await this.hold(FRAME / 1000)
    }
  }

  /** Shows the page as it is for `seconds`, in one frame. */
  async hold(seconds) {
    const picture = await this.#page.screenshot({ omitBackground: true })
    this.#frames.push({ picture, delay: Math.round(1000 * seconds) })
  }

  /** Moves the mouse to an element, as a hand would: quickly at first, and then slowly. */
  async pointAt(locator, seconds = 0.4) {
    const { x, y, width, height } = await locator.boundingBox()
    const to = { x: x + width / 2, y: y + height / 2 }
    const from = this.#pointer ?? to
    this.#pointer = to
    await this.run(seconds, (share) => {
      const left = (1 - share) ** 3
      return this.#page.mouse.move(to.x + left * (from.x - to.x), to.y + left * (from.y - to.y))
    })
  }

  async press(locator) {
    await this.pointAt(locator)
    await this.#page.mouse.down()
    await this.#page.mouse.up()
  }

  async save(path) {
    const pictures = this.#frames.map(({ picture }) => picture)
    const delay = this.#frames.map(({ delay }) => delay)
    await sharp(pictures, { join: { animated: true } })
      .webp({ delay, loop: 0, quality: QUALITY, smartSubsample: true })
      .toFile(path)
  }
}
