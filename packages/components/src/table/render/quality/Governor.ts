import type { Frame } from '../../model/Frame'
import { isTabHidden } from '../../model/SlicedSimulation'
import { afterFrame, afterThrow, FIRST_PACE, type Tier } from './pace'

/** A table's rich shaders, as far as the choice of quality has to know them. */
export interface RichShaders {
  /** Whether every one that the table needs has been compiled. */
  readonly isReady: boolean
  /** Compiles one more, without blocking. */
  readyNext(): Promise<void>
}

/** How to draw one frame. */
export interface Grade {
  tier: Tier
  /** From 0, the plain picture, to 1. */
  richness: number
  /** Rich shaders that are not ready are compiled there and then. */
  mustBeRich: boolean
  /** The canvas's pixels to each CSS pixel. */
  pixelRatio: number
}

/** Seconds in which richness comes or goes. */
const FADE = 0.25
/** However late a frame is, richness changes by no more than this in it. */
const LARGEST_STEP = 0.25
/** With no new frame for this long, the picture is still. A stalled frame loop is a little quicker. */
const STILL_AFTER_MS = 300
/** The lowest tier keeps this share of a dense screen's pixels each way, but one to a CSS pixel. */
const THINNING = 0.6
const UNSEEN_ZOOM = 0.002

/** How far the last die has settled. */
const settledOf = ({ pieces }: Frame): number =>
  pieces.reduce((least, { settled }) => Math.min(least, settled), 1)

/** Whether the camera has yet to arrive, as when it moves in on a result. */
const isZooming = ({ camera, finalCamera }: Frame): boolean =>
  Math.abs(camera.zoom / finalCamera.zoom - 1) > UNSEEN_ZOOM

const isBlank = ({ pieces, arenaLook }: Frame): boolean =>
  pieces.length === 0 && arenaLook.surface === 'transparent'

/**
 * Grades each frame of a table. It times the frames of a throw, eases richness in and out, and has
 * the rich shaders compiled while the picture is still.
 */
export class Governor {
  private pace = FIRST_PACE
  private richness = 0
  /** What richness is easing towards, provided that its shaders are ready. */
  private wanted = 0
  /** The last frame: the table's time, and the wall's in milliseconds. */
  private last = { time: 0, at: 0 }
  /** The wall's time at the last frame in which the table's had moved on. */
  private tickedAt = 0
  /** Nothing but the governor has asked for a frame lately: the dice rest, or are paused. */
  private isStill = false
  private isRedrawing = false
  private isCompiling = false
  private stillTimer?: ReturnType<typeof setTimeout>
  private nextStep?: number

  /** `redraw` draws the table again at once, if it can be seen. */
  constructor(
    private readonly shaders: RichShaders,
    private readonly redraw: () => void,
  ) {}

  /** Call it as each frame begins. Dice that are small gain nothing from richness until they rest. */
  grade(frame: Frame, { areDiceSmall }: { areDiceSmall: boolean }): Grade {
    const { asked, isRealTime } = frame.quality
    const now = performance.now()
    if (!this.isRedrawing) this.isStill = false
    const settled = this.isStill ? 1 : settledOf(frame)
    if (asked === 'auto' && isRealTime) this.measure(frame, settled, now)

    const tier = this.tierFor(frame, areDiceSmall)
    const mustBeRich = asked === 'high' || (!isRealTime && asked !== 'low')
    this.wanted = tier === 'high' ? 1 : this.wantedAtRest(frame, settled)
    this.richness = this.richnessFor(frame, tier, now)
    this.last = { time: frame.time, at: now }

    // The pixels come and go while the dice move, which hides the change.
    const isThinned = tier === 'low' && settled === 0 && this.richness === 0
    const full = frame.viewport.pixelRatio
    const pixelRatio = isThinned ? Math.min(full, Math.max(1, THINNING * full)) : full
    return { tier, richness: this.richness, mustBeRich, pixelRatio }
  }

  /** Call it as each frame ends, when it is known which shaders the frame needed. */
  follow(frame: Frame): void {
    const { asked, isRealTime } = frame.quality
    this.cancel()
    if (!isRealTime || asked === 'high') return
    if (this.richness !== this.target) {
      this.nextStep = requestAnimationFrame(() => this.drawAgain())
    } else if (!this.isStill && (settledOf(frame) < 1 || isZooming(frame))) {
      this.stillTimer = setTimeout(() => this.holdStill(), STILL_AFTER_MS)
    } else if (asked !== 'low' && !this.shaders.isReady && !frame.isPreparing) {
      this.stillTimer = setTimeout(() => this.readyShaders(), this.isStill ? 0 : STILL_AFTER_MS)
    }
  }

  /** Draws and compiles nothing more, until the next frame. */
  stop(): void {
    this.cancel()
    this.isStill = false
  }

  private get target(): number {
    return this.shaders.isReady ? this.wanted : 0
  }

  private measure(frame: Frame, settled: number, now: number): void {
    if (settledOf(frame) === 1) this.pace = afterThrow(this.pace)
    if (frame.time === this.last.time) return
    // A frame in the middle of a fade costs what the next tier up does.
    const isTypical = settled === 0 && this.richness === this.target && !isTabHidden()
    if (isTypical) this.pace = afterFrame(this.pace, now - this.tickedAt)
    this.tickedAt = now
  }

  private tierFor({ quality }: Frame, areDiceSmall: boolean): Tier {
    if (quality.asked !== 'auto') return quality.asked
    if (!quality.isRealTime) return 'high'
    return areDiceSmall && this.pace.tier === 'high' ? 'medium' : this.pace.tier
  }

  /** Below the highest tier, richness waits for the dice to settle and the camera to arrive. */
  private wantedAtRest(frame: Frame, settled: number): number {
    const { asked, isRealTime } = frame.quality
    if (asked === 'low' || isBlank(frame)) return 0
    const mustWait = isRealTime && !this.isStill && isZooming(frame)
    return mustWait ? Math.min(this.richness, settled) : settled
  }

  private richnessFor({ quality, time }: Frame, tier: Tier, now: number): number {
    const { richness, last } = this
    if (quality.asked === 'low') return 0
    if (quality.asked === 'high' || (tier === 'high' && !quality.isRealTime)) return 1
    // With no frames of its own to ease in by, it rises as fast as the dice settle.
    if (!quality.isRealTime) return Math.max(this.wanted, richness - (time - last.time) / FADE)
    const step = Math.min(LARGEST_STEP, (now - last.at) / 1000 / FADE)
    return Math.min(richness + step, Math.max(richness - step, this.target))
  }

  private holdStill(): void {
    this.isStill = true
    this.drawAgain()
  }

  /** One at a time, so that a throw that starts meanwhile waits for one at most. */
  private async readyShaders(): Promise<void> {
    this.isStill = true
    if (this.isCompiling) return
    this.isCompiling = true
    while (this.isStill && !this.shaders.isReady) await this.shaders.readyNext()
    this.isCompiling = false
    if (this.isStill) this.drawAgain()
  }

  private drawAgain(): void {
    this.isRedrawing = true
    this.redraw()
    this.isRedrawing = false
  }

  private cancel(): void {
    clearTimeout(this.stillTimer)
    if (this.nextStep !== undefined) cancelAnimationFrame(this.nextStep)
    this.nextStep = undefined
  }
}
