import { PipkitProvider, type PipkitProviderProps, useClock } from 'pipkit'
import { type ReactElement, useEffect, useState } from 'react'

function Watch(): ReactElement {
  const clock = useClock()
  const [running, setRunning] = useState(false)
  const [seconds, setSeconds] = useState(0)
  useEffect(() => {
    if (!running) return
    const start = clock.now()
    return clock.subscribe((now) => setSeconds(now - start))
  }, [clock, running])
  return (
    <button type="button" onClick={() => setRunning(!running)}>
      {running ? 'Stop' : 'Start'}: {seconds.toFixed(1)} s
    </button>
  )
}

export function Stopwatch(props: PipkitProviderProps): ReactElement {
  return (
    <PipkitProvider {...props}>
      <Watch />
    </PipkitProvider>
  )
}
