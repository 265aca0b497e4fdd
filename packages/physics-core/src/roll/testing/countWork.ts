import { Session } from 'node:inspector/promises'

/** Runs each action, and counts its calls of physics-core's functions, callbacks too. */
export async function countCalls(actions: (() => unknown)[]): Promise<number[]> {
  const session = new Session()
  session.connect()
  try {
    await session.post('Profiler.enable')
    await session.post('Profiler.startPreciseCoverage', { callCount: true })
    // Taking the counts sets them back to 0.
    await session.post('Profiler.takePreciseCoverage')
    const counts: number[] = []
    for (const action of actions) {
      action()
      const { result } = await session.post('Profiler.takePreciseCoverage')
      const scripts = result.filter(({ url }) => url.includes('physics-core/src'))
      const functions = scripts.flatMap((script) => script.functions)
      counts.push(functions.reduce((calls, { ranges }) => calls + ranges[0].count, 0))
    }
    return counts
  } finally {
    session.disconnect()
  }
}

/** Gives `action` a stand-in for `data`, and counts the properties and keys that it reads. */
export function countReads<Data extends object>(data: Data, action: (data: Data) => void): number {
  let reads = 0
  function watch<Target extends object>(watched: Target): Target {
    return new Proxy(watched, {
      get(target, key) {
        reads++
        const value = Reflect.get(target, key)
        return typeof value === 'object' && value !== null ? watch(value) : value
      },
      ownKeys(target) {
        const keys = Reflect.ownKeys(target)
        reads += keys.length
        return keys
      },
    })
  }
  action(watch(data))
  return reads
}
