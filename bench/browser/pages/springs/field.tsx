import type { ComponentType } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { stage } from '../stage'

/** One spring, as the benchmark drives it. */
export interface Handle {
  start(to: number): void
  stop(): void
}

declare global {
  interface Window {
    springs: {
      start(to: number): Promise<void>
      stop(): void
      /** Waits for frames, and throws unless the dots move in them. */
      watch(frames: number): Promise<void>
    }
  }
}

const COUNT = 1000
/** Not inline, where some libraries would write it again on every frame. */
const CSS = '#root div{position:absolute;width:4px;height:4px;background:teal}'

/** So lightly damped that it swings for the whole of a turn, even on a slow machine. */
export const SPRING = { stiffness: 100, damping: 0.5, mass: 1 }
export const handles = new Set<Handle>()

export const slide = (x: number): string => `translateX(${x}px)`

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame)

/** Mounts 1,000 of `Dot`, each of which adds its spring to `handles`. */
export function mountField(Dot: ComponentType): void {
  const root = stage()
  document.head.insertAdjacentHTML('beforeend', `<style>${CSS}</style>`)
  const dots = Array.from({ length: COUNT }, (_, key) => key).map((key) => <Dot key={key} />)
  flushSync(() => createRoot(root).render(dots))
  const lastDot = root.lastElementChild as HTMLElement
  window.springs = {
    async start(to) {
      if (handles.size !== COUNT) throw new Error(`There are ${handles.size} springs.`)
      // From a callback, because Chromium does not count what the debugger evaluates as script.
      await new Promise<void>((resolve) => {
        setTimeout(() => {
          for (const [at, handle] of [...handles].entries()) handle.start(to + at / 10)
          resolve()
        })
      })
    },
    stop() {
      for (const handle of handles) handle.stop()
    },
    async watch(frames) {
      const places = new Set<string>()
      for (let frame = 0; frame < frames; frame++) {
        await nextFrame()
        places.add(lastDot.style.transform)
      }
      if (places.size < 0.9 * frames) {
        throw new Error(`It moved in ${places.size} of ${frames} frames.`)
      }
    },
  }
}
