import type { Page } from 'playwright'

/** Runs in the page: which of these JPEGs is the first with a patch of the dice's magenta. */
async function firstWithDie(pictures: string[]): Promise<number> {
  for (const [index, picture] of pictures.entries()) {
    const bytes = Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0))
    const image = await createImageBitmap(new Blob([bytes]))
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d')
    context?.drawImage(image, 0, 0)
    const data = context?.getImageData(0, 0, image.width, image.height).data ?? []
    let pixels = 0
    for (let at = 0; at < data.length; at += 4)
      if (Math.min(data[at], data[at + 2]) > data[at + 1] + 50) pixels++
    if (pixels >= 10) return index
  }
  throw new Error('No die was ever on the screen.')
}

/**
 * Loads a table that rolls at once, and gives the milliseconds until a die is on the screen.
 * Watching the screen counts workers and the GPU's shader compiler, which no script can see.
 */
export async function firstDie(page: Page, url: string): Promise<number> {
  const session = await page.context().newCDPSession(page)
  const pictures: string[] = []
  const times: number[] = []
  session.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
    pictures.push(data)
    times.push(1000 * (metadata.timestamp ?? Number.NaN))
    // The last frame may come after the session has gone.
    session.send('Page.screencastFrameAck', { sessionId }).catch(() => {})
  })
  await session.send('Page.startScreencast', { format: 'jpeg', maxWidth: 320 })
  await page.goto(url)
  await page.waitForFunction(() => 'firstRoll' in window, null, { polling: 100 })
  await page.evaluate(async () => {
    await window.firstRoll
  })
  await session.detach()
  const start = await page.evaluate(() => performance.timeOrigin)
  return times[await page.evaluate(firstWithDie, pictures)] - start
}
