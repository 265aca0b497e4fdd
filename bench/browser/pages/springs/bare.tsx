import type { ReactElement } from 'react'
import { handles, mountField, SPRING, slide } from './field'

const STEP = 1 / 60
const bodies: { style: CSSStyleDeclaration; x: number; speed: number; to: number }[] = []
let request = 0

/** The least that a spring can cost: one Euler step and one write. */
function frame(): void {
  request = requestAnimationFrame(frame)
  for (const body of bodies) {
    const force = SPRING.stiffness * (body.to - body.x) - SPRING.damping * body.speed
    body.speed += (force / SPRING.mass) * STEP
    body.x += body.speed * STEP
    body.style.transform = slide(body.x)
  }
}

function add({ style }: HTMLDivElement): void {
  const body = { style, x: 0, speed: 0, to: 0 }
  bodies.push(body)
  handles.add({
    start(to) {
      body.to = to
      if (request === 0) request = requestAnimationFrame(frame)
    },
    stop() {
      body.speed = 0
      cancelAnimationFrame(request)
      request = 0
    },
  })
}

const Dot = (): ReactElement => <div ref={add} />

mountField(Dot)
