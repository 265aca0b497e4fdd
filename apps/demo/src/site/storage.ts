const PREFIX = 'pipkit-demo:'

/** Local storage, which a browser may refuse or run out of. */
export const storage = {
  read(name: string): string | null {
    try {
      return localStorage.getItem(PREFIX + name)
    } catch {
      return null
    }
  },

  /** Returns whether the text was saved. */
  write(name: string, text: string): boolean {
    try {
      localStorage.setItem(PREFIX + name, text)
      return true
    } catch {
      return false
    }
  },

  /** Reports what other tabs save under this name, until the returned function is called. */
  watch(name: string, onChange: () => void): () => void {
    function listener({ key }: StorageEvent): void {
      // Clearing the whole storage names no key.
      if (key === null || key === PREFIX + name) onChange()
    }
    window.addEventListener('storage', listener)
    return () => window.removeEventListener('storage', listener)
  },
}
