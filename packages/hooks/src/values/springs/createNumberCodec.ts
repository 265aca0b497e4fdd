import { checkNumber } from '../../runtime/checkNumber'
import type { Codec, Goal } from './Codec'
import { heldAt } from './Track'

/** For a number, an array of numbers, or an object of numbers. */
export function createNumberCodec<T>(): Codec<T> {
  let shape: unknown
  return {
    split(input, tracks, use) {
      const entries = Object.entries(input && typeof input === 'object' ? input : { '': input })
      const goals = entries.map(([key, value], order): Goal => {
        const name = (use === 'whole' ? 'target' : use) + (key && `.${key}`)
        if (use !== 'whole' && !tracks.has(key)) {
          throw new TypeError(`${name} is not in the animated value`)
        }
        return [key, checkNumber(name, value as number), order]
      })
      if (use === 'whole') {
        shape = input
        const before = new Map(tracks)
        tracks.clear()
        for (const [key, value] of goals) tracks.set(key, before.get(key) ?? heldAt(value))
      }
      return goals
    },
    join(tracks, read) {
      const value = (Array.isArray(shape) ? [] : {}) as Record<string, number>
      for (const [key, track] of tracks) value[key] = read(track)
      return (typeof shape === 'number' ? value[''] : value) as T
    },
  }
}
