import { useSpring } from 'pipkit'
import type { Vector2 } from 'pipkit/core'
import type { PointerEvent, ReactElement } from 'react'

/** How far the knob travels, in px. */
const REACH = 26
const CENTRE = { x: 0, y: 0 }

/** A thumb stick for touch and mouse. The keyboard has the arrow keys in its place. */
export function Stick({ onSteer }: { onSteer(direction: Vector2): void }): ReactElement {
  const knob = useSpring(CENTRE, {
    duration: 0.25,
    bounce: 0.5,
    style: ({ x, y }) => ({ translate: `${x * REACH}px ${y * REACH}px` }),
  })

  function follow({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void {
    if (!currentTarget.hasPointerCapture(pointerId)) return
    const { left, top, width, height } = currentTarget.getBoundingClientRect()
    const x = clientX - left - width / 2
    const y = clientY - top - height / 2
    const length = Math.max(REACH, Math.hypot(x, y))
    const direction = { x: x / length, y: y / length }
    knob.jump(direction)
    onSteer(direction)
  }

  return (
    <div
      className="stick"
      aria-hidden="true"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId)
        follow(event)
      }}
      onPointerMove={follow}
      onLostPointerCapture={() => {
        knob.set(CENTRE)
        onSteer(CENTRE)
      }}
    >
      <div ref={knob.ref} className="stick-knob" />
    </div>
  )
}
