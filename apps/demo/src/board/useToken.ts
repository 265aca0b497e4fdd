import { type LiveValue, useMotion, useMover, useSpring } from 'pipkit'
import { projectile, type Vector2 } from 'pipkit/core'
import { type RefObject, useRef, useState } from 'react'
import { distanceBetween, island } from './island'

/** One hop on the spot, over a time of 1. */
const ARC = projectile({ from: { x: 0, y: 0 }, to: { x: 0, y: 0 }, height: 44, duration: 1 })
const HOP_SECONDS = 0.3
const STILL = { x: 0, y: 0 }

interface TokenOptions {
  /** Where it is on mount. */
  start: Vector2
  /** Keys steer while focus is in here. */
  keysWithin: RefObject<Element | null>
  /** Called with its place on the ground, whenever that changes. */
  onMove(position: Vector2): void
  /** Called as it is steered away from where it stood. */
  onWalk(): void
  /** Called at the end of a walk, and of a roll's last hop. */
  onStop(position: Vector2): void
}

type TokenState = 'standing' | 'walking' | 'hopping'

interface Token {
  /** For the element that follows it along the ground. */
  groundRef: LiveValue<unknown>['ref']
  /** For the element within that one, which leaves the ground. */
  bodyRef: LiveValue<unknown>['ref']
  state: TokenState
  stoppedAt: Vector2
  /** Hops on by this many stones from the nearest one. */
  hop(count: number): Promise<void>
  steer(direction: Vector2): void
}

/** What is left of a velocity that runs from `shore` into the water at `wet`. */
function alongShore(velocity: Vector2, shore: Vector2, wet: Vector2): Vector2 {
  const depth = distanceBetween(shore, wet)
  const seaward = { x: (wet.x - shore.x) / depth, y: (wet.y - shore.y) / depth }
  const speed = Math.max(0, velocity.x * seaward.x + velocity.y * seaward.y)
  return { x: velocity.x - speed * seaward.x, y: velocity.y - speed * seaward.y }
}

/**
 * A playing piece, which follows a mover except while it hops. The mover never stops taking the keys
 * and the stick, so they do not scroll the page meanwhile, and what is still held acts on landing.
 */
export function useToken({ start, keysWithin, onMove, onWalk, onStop }: TokenOptions): Token {
  const [state, setState] = useState<TokenState>('standing')
  const [stoppedAt, setStoppedAt] = useState(start)
  /** The state as frames see it, which cannot wait for a render. */
  const liveState = useRef(state)
  const leg = useRef<{ from: Vector2; to: Vector2 }>(undefined)

  const ground = useSpring(start, { style: ({ x, y }) => ({ translate: `${x}px ${y}px` }) })
  const mover = useMover({
    position: start,
    maxSpeed: 340,
    friction: 1000,
    keys: 'both',
    keysWithin,
    onChange: ({ position, velocity }) => walk(position, velocity),
    onRest() {
      if (liveState.current === 'walking') stop()
    },
  })
  const progress = useMotion(0, {
    motion: { curve: 'linear', duration: HOP_SECONDS },
    style(share) {
      const stretch = 0.12 * Math.sin(Math.PI * share)
      return {
        translate: `0 ${ARC.at(share).position.y}px`,
        scale: `${1 - stretch} ${1 + stretch}`,
      }
    },
    onChange(share) {
      if (!leg.current) return
      const { from, to } = leg.current
      moveTo({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share })
    },
  })

  function enter(next: TokenState): void {
    liveState.current = next
    setState(next)
  }

  function moveTo(position: Vector2): void {
    ground.jump(position)
    onMove(position)
  }

  function stop(): void {
    enter('standing')
    setStoppedAt(ground.get())
    onStop(ground.get())
  }

  function walk(position: Vector2, velocity: Vector2): void {
    if (liveState.current === 'hopping') return
    const isMoving = velocity.x !== 0 || velocity.y !== 0
    if (isMoving && liveState.current === 'standing') {
      enter('walking')
      onWalk()
    }
    const shore = island.shoreFor(position)
    if (shore) mover.place(shore, alongShore(velocity, shore, position))
    moveTo(shore ?? position)
  }

  async function hop(count: number): Promise<void> {
    enter('hopping')
    const first = island.nearestStone(ground.get())
    for (let hops = 1; hops <= count; hops++) {
      progress.jump(0)
      leg.current = { from: ground.get(), to: island.stones[(first + hops) % island.stones.length] }
      const hasLanded = await progress.set(1)
      leg.current = undefined
      // Only leaving the page cuts a hop short.
      if (!hasLanded) return
    }
    mover.place(ground.get(), STILL)
    stop()
  }

  return {
    groundRef: ground.ref,
    bodyRef: progress.ref,
    state,
    stoppedAt,
    hop,
    steer: mover.setInput,
  }
}
