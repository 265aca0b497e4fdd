interface ScrollLock {
  holders: number
  restore(): void
}

/**
 * The lock is kept on the document under a registered symbol, so that every copy of Pipkit on a
 * page counts the same holders. Copies may be of different releases: never change the key or shape.
 */
const LOCK = Symbol.for('pipkit.scrollLock')

/** Stops a page scrolling until every holder has let go. Returns the way to do that. */
export function lockScroll(page: Document & { [LOCK]?: ScrollLock }): () => void {
  const lock = page[LOCK] ?? { holders: 0, restore: hideOverflow(page) }
  page[LOCK] = lock
  lock.holders++
  return () => {
    lock.holders--
    if (lock.holders > 0) return
    lock.restore()
    delete page[LOCK]
  }
}

/** Returns the way to put the page's own styles back. */
function hideOverflow({ documentElement: root, body, defaultView }: Document): () => void {
  // The viewport takes its overflow from the body, unless the root has some of its own.
  const scroller = getComputedStyle(root).overflow === 'visible' ? body : root
  const { overflowY } = scroller.style
  const { scrollbarGutter } = root.style

  // Unlike padding, a gutter keeps fixed elements still as well.
  const hasScrollbar = defaultView !== null && defaultView.innerWidth > root.clientWidth
  if (hasScrollbar) root.style.scrollbarGutter = 'stable'
  scroller.style.overflowY = 'hidden'

  return () => {
    scroller.style.overflowY = overflowY
    root.style.scrollbarGutter = scrollbarGutter
  }
}
