/** Gives the value that it has for `key`, or else the one that `make` makes. */
type Cache<Value> = (key: string, make: () => Value) => Value

/** A cache that forgets its oldest value once it is full, so that a server's does not grow. */
export function createCache<Value extends object>(capacity: number): Cache<Value> {
  const values = new Map<string, Value>()
  return (key, make) => {
    const known = values.get(key)
    if (known) return known
    const made = make()
    if (values.size >= capacity) {
      const [oldest] = values.keys()
      values.delete(oldest)
    }
    values.set(key, made)
    return made
  }
}
