/** Letters typed within this many seconds of each other are one word. */
const PAUSE_SECONDS = 0.7

/** Finds an item by the first letters of its text, as they are typed. */
export class TypeAhead {
  private word = ''
  private typedAt = 0

  reset(): void {
    this.word = ''
  }

  /** Takes a key that was pressed at `time`, in seconds. Returns whether it is part of the word. */
  take(key: string, time: number): boolean {
    if (key === 'Shift') return false
    const isCharacter = key.length === 1
    if (!isCharacter || time - this.typedAt > PAUSE_SECONDS) this.reset()
    // A space is part of a name once one has begun. On its own it chooses.
    if (!isCharacter || (key === ' ' && this.word === '')) return false
    this.word += key
    this.typedAt = time
    return true
  }

  /** The next item that begins with the word, or else the focused one. */
  find(items: HTMLElement[], focusedIndex: number): HTMLElement | undefined {
    const [firstLetter] = this.word
    // One letter, however often it is typed, steps through the items that begin with it.
    const isStepping = [...this.word].every((letter) => letter === firstLetter)
    const prefix = fold(isStepping ? firstLetter : this.word)
    const start = isStepping ? focusedIndex + 1 : Math.max(focusedIndex, 0)
    const inTurn = [...items.slice(start), ...items.slice(0, start)]
    const match = inTurn.find((item) => fold(textOf(item)).startsWith(prefix))
    return match ?? items[focusedIndex]
  }
}

function textOf(item: HTMLElement): string {
  return item.dataset.text ?? item.textContent
}

/** Takes out case and accents, which do not count. */
function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').trimStart().toLowerCase()
}
