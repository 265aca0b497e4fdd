import type { Roll, Trajectory, Tray } from '@pipkit/physics-core'
import { compose, mix, offset, slerp, smoothstep } from '../../appearance/space'
import type { EffectRun, Piece, Scene } from './Scene'

/** Seconds in which dice fly in from outside the view, before their recorded throw starts. */
const ENTRY = 0.28
/** Seconds in which the dice of the roll before shrink away. */
const EXIT = 0.22
/** Seconds in which dice that were in the hand join their recorded throw. */
const HANDOVER = 0.2
/** The marks of the result come in over the last moments of a throw, so that rest needs no frame. */
const REVEAL = 0.25
const INSTANT = 1 / 240

const isLifted = ({ position, settled }: Piece): boolean => settled < 0.9 && position[1] > 1

/** One roll as a function of time, from the table as it was to the table at rest. */
export class Playback {
  /** When it begins; the throw is at 0. */
  readonly start: number
  /** When the last effect has faded. */
  readonly end: number
  /** One for each body of the trajectory. */
  readonly pieces: Piece[]
  private readonly all: Piece[]
  private readonly leaving: { piece: Piece; size: number; height: number }[]
  /** For each body, the piece that was already showing it. */
  private readonly inherited: (Piece | undefined)[]
  private readonly trayBefore: Tray

  constructor(
    readonly roll: Roll,
    readonly trajectory: Trajectory,
    before?: Scene,
    readonly effects: EffectRun[] = [],
  ) {
    const old = new Set(before?.pieces.filter(({ size }) => size > 0))
    const lead = Math.max(0, ...effects.map((effect) => effect.lead ?? 0))
    this.pieces = trajectory.bodies.map(({ shape, face, labels, die }, body) => ({
      ...trajectory.poseAt(body, 0),
      ...{ shape, face, labels, die: roll.dice[die], index: die, size: 0, settled: 0, dim: 0 },
    }))
    this.inherited = this.pieces.map((piece, body) => {
      const { thrownAt } = trajectory.bodies[body]
      const fits = (other: Piece): boolean =>
        thrownAt === null
          ? Math.hypot(...offset(other.position, piece.position, -1)) < 0.05
          : thrownAt === 0 && isLifted(other) && String(other.labels) === String(piece.labels)
      const match = [...old].find((other) => other.shape === piece.shape && fits(other))
      if (match) old.delete(match)
      return match
    })
    this.leaving = [...old].map((piece) => ({ piece, size: piece.size, height: piece.position[1] }))
    this.all = [...this.pieces, ...old]
    this.trayBefore = before?.tray ?? trajectory.tray

    const fromHand = this.inherited.some(
      (piece, body) => piece && trajectory.bodies[body].thrownAt === 0,
    )
    this.start = fromHand ? 0 : -Math.max(ENTRY, lead)
    this.end = trajectory.duration + Math.max(0, ...effects.map((effect) => effect.tail ?? 0))
  }

  sceneAt(time: number): Scene {
    const { trajectory, trayBefore, pieces, start } = this
    const gone = smoothstep(start, start + EXIT, time)
    for (const { piece, size, height } of this.leaving) {
      piece.size = size * (1 - gone)
      piece.position = [piece.position[0], height * (1 - gone), piece.position[2]]
    }
    for (const body of pieces.keys()) this.place(body, time, gone)

    const { width, depth } = trajectory.tray
    const resized = smoothstep(start, start + ENTRY, time)
    const size = mix([trayBefore.width, trayBefore.depth], [width, depth], resized)
    const scene: Scene = {
      tray: { width: size[0], depth: size[1] },
      finalTray: trajectory.tray,
      pieces: this.all,
      sprites: [],
    }
    if (time < this.end) for (const effect of this.effects) effect.paint?.(scene, pieces, time)
    return scene
  }

  private place(body: number, time: number, arrived: number): void {
    const { trajectory } = this
    const piece = this.pieces[body]
    const inherited = this.inherited[body]
    const { thrownAt, settledAt } = trajectory.bodies[body]
    const decided = smoothstep(trajectory.duration - REVEAL, trajectory.duration, time)
    const dim = piece.die.kept ? 0 : 1
    Object.assign(piece, trajectory.poseAt(body, time))

    if (thrownAt === null) {
      piece.size = inherited ? 1 : arrived
      piece.settled = 1
      piece.dim = mix([inherited?.dim ?? 0], [dim], decided)[0]
      return
    }
    piece.settled = smoothstep(settledAt - REVEAL, settledAt, time)
    // A rerolled die dims as it lands; which dice are dropped is known only at the end.
    piece.dim = dim * (piece.die.rerolled ? piece.settled : decided)

    const early = time - thrownAt
    if (inherited) {
      const joined = smoothstep(0, HANDOVER, early)
      // The difference at the release is what fades. Chasing the spinning die could flip direction.
      const release = trajectory.poseAt(body, 0)
      const [x, y, z, w] = release.quaternion
      const turned = slerp(inherited.quaternion, release.quaternion, joined)
      piece.position = offset(
        piece.position,
        offset(inherited.position, release.position, -1),
        1 - joined,
      )
      piece.quaternion = compose(piece.quaternion, compose([-x, -y, -z, w], turned))
      piece.size = 1
      return
    }
    const entry = thrownAt === 0 ? Math.min(ENTRY, -this.start) : ENTRY
    piece.size = smoothstep(-entry, 0.12 - entry, early)
    if (early >= 0 || piece.size === 0) return
    // The flight is traced backwards from its first recorded instant, up and out of the view.
    const next = trajectory.poseAt(body, thrownAt + INSTANT)
    piece.quaternion = slerp(piece.quaternion, next.quaternion, early / INSTANT)
    piece.position = mix(piece.position, next.position, early / INSTANT)
    piece.position[1] += 14 * early * early
  }
}
