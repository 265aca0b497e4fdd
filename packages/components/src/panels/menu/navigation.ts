import { useClientLayoutEffect } from '@pipkit/hooks/internal'
import { type DOMAttributes, type KeyboardEvent, type RefObject, useRef, useState } from 'react'
import { focusedBeside, type LayerHandle } from '../../layers'
import { TypeAhead } from './TypeAhead'

/** What takes focus as the menu opens: an item for the keyboard, and the menu itself for a pointer. */
type Entry = 'first' | 'last' | 'menu'

interface NavigationOptions {
  element: RefObject<HTMLElement | null>
  layer: LayerHandle
  setOpen(open: boolean): void
}

interface Navigation {
  buttonHandlers: DOMAttributes<HTMLElement>
  menuHandlers: DOMAttributes<HTMLElement>
}

/** Opens a menu from its button, and moves focus among its items. */
export function useMenuNavigation({ element, layer, setOpen }: NavigationOptions): Navigation {
  const { isOpen, isActive } = layer
  const entry = useRef<Entry>('first')
  const [typeAhead] = useState(() => new TypeAhead())

  useClientLayoutEffect(() => {
    const menu = element.current
    if (!isActive || !menu) return
    typeAhead.reset()
    menu.focus({ preventScroll: true })
    itemAtEntry(menu, entry.current)?.focus({ preventScroll: true })
    menu.scrollTop = entry.current === 'last' ? menu.scrollHeight : 0
  }, [element, typeAhead, isActive])

  function onMenuKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const { key, currentTarget: menu } = event
    if (key === 'Tab') {
      layer.dismiss()
      return
    }
    // Control and Alt together are AltGr, which types a letter.
    const isShortcut = event.metaKey || event.ctrlKey !== event.altKey
    if (isShortcut) return

    const items = itemsOf(menu)
    const focusedIndex = items.indexOf(focusedBeside(menu) as HTMLElement)
    const item = typeAhead.take(key, event.timeStamp / 1000)
      ? typeAhead.find(items, focusedIndex)
      : itemForKey(key, items, focusedIndex)
    if (item) {
      item.focus()
      event.preventDefault()
    } else if (key === 'Enter' || key === ' ') {
      const focused = event.target as HTMLElement
      // A key still held from opening the menu must not choose its first item.
      if (!event.repeat) focused.click()
      event.preventDefault()
    }
  }

  return {
    buttonHandlers: {
      onClick(event) {
        // The click that Enter or Space makes has no click count.
        entry.current = event.detail === 0 ? 'first' : 'menu'
        setOpen(!isOpen)
      },
      onKeyDown(event) {
        if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return
        event.preventDefault()
        entry.current = event.key === 'ArrowUp' ? 'last' : 'first'
        if (isOpen && element.current) itemAtEntry(element.current, entry.current)?.focus()
        setOpen(true)
      },
    },
    menuHandlers: {
      onKeyDown: onMenuKeyDown,
      onPointerLeave({ pointerType, currentTarget: menu }) {
        if (isOpen && pointerType === 'mouse') menu.focus({ preventScroll: true })
      },
    },
  }
}

/** Items are read from the DOM, so that users can wrap them freely. */
function itemsOf(menu: HTMLElement): HTMLElement[] {
  const items = menu.querySelectorAll<HTMLElement>('[role^=menuitem]')
  return [...items].filter((item) => item.checkVisibility?.() ?? isDisplayed(item))
}

/** For Safari 16 and jsdom, which have no `checkVisibility`. */
function isDisplayed(element: Element): boolean {
  if (getComputedStyle(element).display === 'none') return false
  return element.parentElement === null || isDisplayed(element.parentElement)
}

function itemAtEntry(menu: HTMLElement, entry: Entry): HTMLElement | undefined {
  if (entry === 'menu') return undefined
  return itemsOf(menu).at(entry === 'first' ? 0 : -1)
}

/** Where Home, End or an arrow leads. `focusedIndex` is -1 while no item has focus. */
function itemForKey(
  key: string,
  items: HTMLElement[],
  focusedIndex: number,
): HTMLElement | undefined {
  switch (key) {
    case 'Home':
      return items[0]
    case 'End':
      return items.at(-1)
    case 'ArrowDown':
      return items[focusedIndex + 1] ?? items[0]
    case 'ArrowUp':
      return items[focusedIndex - 1] ?? items.at(-1)
    default:
      return undefined
  }
}
