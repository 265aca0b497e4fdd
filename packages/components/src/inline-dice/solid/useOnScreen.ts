import { type RefObject, useEffect, useState } from 'react'

/** Whether an element is in view. It is only watched while `isWanted`, and else taken to be. */
export function useOnScreen(element: RefObject<Element | null>, isWanted: boolean): boolean {
  const [isOnScreen, setOnScreen] = useState(true)
  useEffect(() => {
    if (!isWanted || !element.current || typeof IntersectionObserver === 'undefined') return
    const observer = new IntersectionObserver((entries) =>
      setOnScreen(entries[entries.length - 1].isIntersecting),
    )
    observer.observe(element.current)
    return () => observer.disconnect()
  }, [element, isWanted])
  return isOnScreen || !isWanted
}
