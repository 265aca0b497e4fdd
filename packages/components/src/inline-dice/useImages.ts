import { useEffect, useMemo, useState } from 'react'
import { imageOf, reportMissingImage, reportMissingTexture } from '../appearance/images'
import type { DiceProps } from './DiceProps'
import type { ShownDie } from './shownDie'

/** The URL of the picture that stands for a face's text. */
export type FaceImages = ReadonlyMap<string, string>

function listImages(images: DiceProps['images'], shown?: ShownDie): [string, string][] {
  if (!images || !shown) return []
  return shown.solids
    .flatMap(({ labels }) => labels)
    .flatMap((text): [string, string][] => {
      const url = imageOf(images, shown.die, text)
      return url ? [[text, url]] : []
    })
}

/**
 * The pictures on a die's faces, less those that fail to load. It fetches them all at once, so that
 * none is missing when its face comes round. The map stays the same until it really changes.
 */
export function useImages(images: DiceProps['images'], shown?: ShownDie): FaceImages {
  const wantedJson = JSON.stringify(listImages(images, shown))
  const [broken, setBroken] = useState<string[]>([])
  const usable = useMemo(() => {
    const wanted: [string, string][] = JSON.parse(wantedJson)
    return new Map(wanted.filter(([, url]) => !broken.includes(url)))
  }, [wantedJson, broken])

  useEffect(() => {
    const loaders = [...new Set(usable.values())].map((url) => {
      const loader = new Image()
      loader.onerror = () => {
        reportMissingImage(url)
        setBroken((before) => [...before, url])
      }
      loader.src = url
      return loader
    })
    return () => {
      for (const loader of loaders) loader.onerror = null
    }
  }, [usable])
  return usable
}

/** Textures on their way, so that a whole log of dice waits for one and reports it once. */
const loading = /* @__PURE__ */ new Map<string, Promise<boolean>>()

/** Resolves with whether the texture could be loaded. */
function loadTexture(url: string): Promise<boolean> {
  const pending = loading.get(url)
  if (pending) return pending
  const loaded = new Promise<boolean>((resolve) => {
    const loader = new Image()
    loader.onload = () => resolve(true)
    loader.onerror = () => {
      reportMissingTexture(url)
      resolve(false)
    }
    loader.src = url
  }).finally(() => loading.delete(url))
  loading.set(url, loaded)
  return loaded
}

/** The URL of a theme's texture, until it fails to load. */
export function useTexture(given: string | undefined): string | undefined {
  const url = given ? String(given) : undefined
  const [broken, setBroken] = useState<string>()
  useEffect(() => {
    if (!url) return
    let isCurrent = true
    loadTexture(url).then((hasLoaded) => {
      if (isCurrent && !hasLoaded) setBroken(url)
    })
    return () => {
      isCurrent = false
    }
  }, [url])
  return url === broken ? undefined : url
}
