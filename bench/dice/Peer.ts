import type { Pose, ShapeName, Tray, Vector } from '@pipkit/physics-core'

export interface PeerSolid {
  vertices: Vector[]
  /** The corners of each face, anticlockwise. */
  faces: number[][]
  mass: number
}

export interface Start extends Pose {
  shape: ShapeName
  velocity: Vector
  spin: Vector
}

/** All that Pipkit's solver is given, as plain JSON, so that a peer needs none of our code. */
export interface Setup {
  tray: Tray
  solids: Record<ShapeName, PeerSolid>
  /** Seconds in a step. */
  step: number
  gravity: number
  restitution: number
  /** Slower meetings do not rebound, in u/s. */
  reboundSpeed: number
  floorFriction: number
  /** Against walls and other dice. */
  smoothFriction: number
  spinDamping: number
  /** A die may sleep after moving slower than this (u/s) for this long (s). */
  sleepSpeed: number
  sleepSeconds: number
}

/** A peer's world. The tray and the solids are made once and kept from roll to roll. */
export interface PeerWorld {
  /** Clears the tray and puts these dice in the air. */
  throwDice(starts: Start[]): void
  step(): void
  poseOf(die: number): Pose
  isAsleep(die: number): boolean
}

export type CreatePeerWorld = (setup: Setup) => PeerWorld

export function mapSolids<Made>(
  { solids }: Setup,
  make: (solid: PeerSolid, name: string) => Made,
): Record<string, Made> {
  return Object.fromEntries(Object.entries(solids).map(([name, one]) => [name, make(one, name)]))
}

/** The floor, then the walls: each with the way that it faces and the middle of its surface. */
export function planesOf({ width, depth }: Tray): { normal: Vector; point: Vector }[] {
  return [
    { normal: [0, 1, 0], point: [0, 0, 0] },
    { normal: [1, 0, 0], point: [-width / 2, 0, 0] },
    { normal: [-1, 0, 0], point: [width / 2, 0, 0] },
    { normal: [0, 0, 1], point: [0, 0, -depth / 2] },
    { normal: [0, 0, -1], point: [0, 0, depth / 2] },
  ]
}
