import { lerp, smoothstep, solids } from '@pipkit/physics-core/internal'
import type { Camera } from '../../appearance/camera'
import {
  bestBearing,
  edgesOf,
  fitCamera,
  lowestElevation,
  type Subject,
  type Viewpoint,
  type Viewport,
} from './camera'
import type { Ball } from './Edges'
import { shadowOf } from './keyLight'
import { isPreview } from './previewRoll'
import { allowedTilt, solidsOf } from './prominence'
import { placeInRow } from './row'
import { blendShots, cameraOf, type Shot, shotOf, WIDE } from './shot'
import type { TableContents } from './TableContents'
import type { TableThrow } from './TableThrow'
import type { ViewAngles } from './view'

export interface CameraOptions {
  view: ViewAngles
  closeUp: boolean
}

/** The table, as its camera sees it. */
interface Filmed {
  readonly viewport: Viewport
  readonly contents: TableContents
  subjectAt(time: number): Subject
}

/** What the camera is on its way to show. It holds for any viewport. */
interface Goal {
  view: ViewAngles
  subject: Subject
  tilt: number
  /** What to move in on, if anything. */
  balls: Ball[]
}

/** Where a goal puts the camera in one viewport. */
interface Aim {
  viewpoint: Viewpoint
  shot: Shot
}

/** The way from one shot to the goal's, in the table's time. */
interface Move {
  from: Shot
  /** When it sets off for the wide picture, if it goes by way of that. */
  backsOutAt?: number
  movesInAt: number
}

/** Seconds to turn to another viewpoint, and to back out for a throw. */
const TURN = 0.6
const BACK_OUT = 0.45
/** Seconds for which dice are seen to rest before the camera moves in, and that it then takes. */
const PAUSE = 0.12
const MOVE_IN = 0.9

/** How far a move that starts at `start` has got, eased. Either time may be infinite. */
function progress(start: number, seconds: number, time: number): number {
  return time >= start + seconds ? 1 : smoothstep(0, seconds, time - start)
}

function blendViewpoints(from: Viewpoint, to: Viewpoint, share: number): Viewpoint {
  if (share >= 1) return to
  const turn = to.bearing - from.bearing
  const shortWay = Math.atan2(Math.sin(turn), Math.cos(turn))
  return {
    elevation: lerp(from.elevation, to.elevation, share),
    bearing: from.bearing + shortWay * share,
  }
}

/**
 * A throw's dice at rest, and their shadows. A die's place in the row counts too, so that holding it
 * does not move the others under the pointer.
 */
function ballsOf({ trajectory, bodies }: TableThrow, { arena, rowShare }: Subject): Ball[] {
  return bodies.flatMap(({ shape }, body) => {
    const { position, quaternion } = trajectory.poseAt(body, Infinity)
    const places = [position]
    if (rowShare > 0) places.push(placeInRow(arena, { bodies, body, quaternion }).position)
    return [...places, ...places.map(shadowOf)].map((centre) => ({
      centre,
      radius: solids[shape].radius,
    }))
  })
}

function aimFor({ view, subject, tilt, balls }: Goal, viewport: Viewport): Aim {
  const bearing = view.bearing ?? bestBearing(subject, viewport)
  const elevation = view.elevation ?? lowestElevation(subject, bearing, tilt)
  const viewpoint = { elevation, bearing }
  const wide = fitCamera(subject.arena, viewport, { rowShare: subject.rowShare, viewpoint })
  return { viewpoint, shot: shotOf(balls, { wide, viewport, edges: edgesOf(subject) }) }
}

/** Moves a table's camera: round to the view that is wanted, in on dice at rest, and out again. */
export class CameraRig {
  options: CameraOptions = { view: {}, closeUp: false }
  private goal: Goal
  private aimed?: { goal: Goal; viewport: Viewport; aim: Aim }
  private turn?: { from: Viewpoint; start: number }
  private move: Move = { from: WIDE, movesInAt: -Infinity }

  constructor(private readonly table: Filmed) {
    this.goal = { view: {}, subject: table.subjectAt(Infinity), tilt: allowedTilt([]), balls: [] }
  }

  /** Sets off from where it is at `time`, if the table or the options now call for something else. */
  follow(time: number): void {
    const before = { aim: this.aim, viewpoint: this.viewpointAt(time), shot: this.shotAt(time) }
    const { throws, isCarrying } = this.table.contents
    const { view, closeUp } = this.options
    const subject = this.table.subjectAt(Infinity)
    const shown = solidsOf(throws)
    const framed = closeUp && !isCarrying ? throws.filter(({ roll }) => !isPreview(roll)) : []
    const balls = framed.flatMap((thrown) => ballsOf(thrown, subject))
    // An empty tray gives no reason to turn.
    const tilt = shown.length > 0 ? allowedTilt(shown) : this.goal.tilt
    this.goal = { view, subject, tilt, balls }

    const hasChanged = (part: keyof Aim): boolean =>
      JSON.stringify(this.aim[part]) !== JSON.stringify(before.aim[part])
    if (hasChanged('viewpoint')) this.turn = { from: before.viewpoint, start: time }

    const restsAt = Math.max(...framed.map(({ start, trajectory }) => start + trajectory.duration))
    const isRolling = restsAt > time
    const movesInAt = isRolling ? restsAt + PAUSE : time
    if (hasChanged('shot') || (isRolling && movesInAt !== this.move.movesInAt)) {
      const backsOut = isRolling || this.aim.shot === WIDE
      this.move = { from: before.shot, backsOutAt: backsOut ? time : undefined, movesInAt }
    }
  }

  /** Skips to the end of every move, except one that still waits for its dice at `time`. */
  finish(time = Infinity): void {
    const { movesInAt } = this.move
    this.turn = undefined
    this.move = { from: WIDE, movesInAt: movesInAt > time + PAUSE ? movesInAt : -Infinity }
  }

  isMovingAt(time: number): boolean {
    const isTurning = this.turn !== undefined && time < this.turn.start + TURN
    return isTurning || this.shotAt(time) !== this.aim.shot
  }

  /** The part of the wide picture that fills the stage. */
  shotAt(time: number): Shot {
    const { from, backsOutAt = Infinity, movesInAt } = this.move
    const backed = blendShots(from, WIDE, progress(backsOutAt, BACK_OUT, time))
    return blendShots(backed, this.aim.shot, progress(movesInAt, MOVE_IN, time))
  }

  /** The camera that shows the whole tray. */
  wideAt(time: number): Camera {
    const { arena, rowShare } = this.table.subjectAt(time)
    return fitCamera(arena, this.table.viewport, { rowShare, viewpoint: this.viewpointAt(time) })
  }

  cameraAt(time: number): Camera {
    return cameraOf(this.wideAt(time), this.shotAt(time), this.table.viewport)
  }

  /** The last camera, at the closer end of its move. Detail that suits it suits the whole move. */
  get finalCamera(): Camera {
    const { from } = this.move
    const { shot } = this.aim
    return cameraOf(this.wideAt(Infinity), from.size < shot.size ? from : shot, this.table.viewport)
  }

  private get aim(): Aim {
    const { goal } = this
    const { viewport } = this.table
    if (this.aimed?.goal !== goal || this.aimed.viewport !== viewport) {
      this.aimed = { goal, viewport, aim: aimFor(goal, viewport) }
    }
    return this.aimed.aim
  }

  private viewpointAt(time: number): Viewpoint {
    const { turn, aim } = this
    if (!turn) return aim.viewpoint
    return blendViewpoints(turn.from, aim.viewpoint, progress(turn.start, TURN, time))
  }
}
