/** The source of time for every animation. It runs only while somebody is subscribed. */
export interface Clock {
  /** The current time in seconds, from an arbitrary origin. It never goes backwards. */
  now(): number
  /** Calls `onFrame` with the time on every frame, until the returned function is called. */
  subscribe(onFrame: (now: number) => void): () => void
}
