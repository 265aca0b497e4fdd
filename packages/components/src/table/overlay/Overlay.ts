import type { DiceController } from '@pipkit/hooks'
import { rollsOf, stopAll } from '@pipkit/hooks/internal'
import type { Clock, Roll } from '@pipkit/physics-core'
import { smoothstep } from '@pipkit/physics-core/internal'
import type { Frame } from '../model/Frame'
import { allowedTilt, solidsOf } from '../model/prominence'
import type { TableRunner } from '../model/TableRunner'
import type { TableThrow } from '../model/TableThrow'
import { Ticker } from '../model/Ticker'
import type { TableRendererName } from '../render/Renderer'
import { pixelRatioOf, RendererSlot } from '../render/RendererSlot'
import { cropFor, cropFrame, NO_CROP } from './crop'
import { type Fit, type Floor, fitToPage, needOf, placesOn } from './floor'
import { watchModals } from './modals'
import { PageDice } from './PageDice'
import { Pane } from './Pane'
import {
  blendViews,
  cameraFor,
  centredView,
  groundOf,
  leanWithin,
  type Page,
  pageOf,
  type View,
} from './view'
import { type AvoidTarget, elementsOf, watchPage } from './watchPage'

export interface OverlaySettings {
  dice: DiceController
  clock: Clock
  reducedMotion: boolean
  paused: boolean
  size: number
  fadeAfter: number
  avoid: readonly AvoidTarget[]
  onError(error: Error): void
}

interface OverlayOptions {
  /** Where the component is in the page. */
  home: Element
  runner: TableRunner
  renderer: TableRendererName
  settings: OverlaySettings
}

/** Seconds in which dice that are on the page follow a change of scale. */
const VIEW_CHANGE = 0.3
const NO_PAGE: Page = { width: 1, height: 1, avoided: [] }

/** Shows a runner's dice over the window. While it has none, it neither listens nor draws. */
export class Overlay {
  private readonly home: Element
  private readonly runner: TableRunner
  private settings: OverlaySettings
  private readonly pane: Pane
  private readonly slot: RendererSlot
  private readonly dice = new PageDice()
  private readonly stopFollowing: () => void
  private stopWatching?: () => void
  private readonly ticker = new Ticker((seconds) => this.tick(seconds))

  private page = NO_PAGE
  private isPageStale = false
  /** The floor of the latest roll. */
  private fit?: Fit
  /** Concurrent rolls are sometimes worked out again, and must then come out the same. */
  private floors = new WeakMap<Roll, Floor>()
  private view: { from: View; to: View; elapsed: number }
  private crop = NO_CROP
  /** The runner has had a frame drawn since the last tick, and will have more. */
  private hasFollowed = false

  constructor({ home, runner, renderer, settings }: OverlayOptions) {
    this.home = home
    this.runner = runner
    this.settings = settings
    const view = centredView(NO_PAGE, settings.size)
    this.view = { from: view, to: view, elapsed: Infinity }
    this.pane = new Pane(home)
    this.slot = new RendererSlot(this.pane.stage, {
      renderer,
      firstFrame: () => cropFrame(this.frame(), NO_CROP),
      onReady() {
        runner.isRendererReady = true
      },
      onStale: this.draw,
      onError: (error) => this.settings.onError(error),
    })
    this.skipOldResults()
    this.stopFollowing = runner.subscribe(this.follow)
    this.slot.load()
  }

  configure(settings: OverlaySettings): void {
    const { dice, clock, paused } = this.settings
    this.settings = settings
    if (dice.connect !== settings.dice.connect) this.skipOldResults()
    if (clock !== settings.clock || paused !== settings.paused) this.ticker.sleep()
    if (this.stopWatching) this.onPageChange()
  }

  /** Measures the page for a roll that is about to be thrown. */
  floorFor(roll: Roll): Partial<Floor> {
    const known = this.floors.get(roll)
    if (known || !this.dice.wouldShow(roll)) return known ?? {}
    this.open()
    this.measure()
    this.fit = this.fitFor(roll)
    this.floors.set(roll, this.fit.floor)
    return this.fit.floor
  }

  dispose(): void {
    this.stopFollowing()
    this.close()
    this.slot.dispose()
  }

  private get currentView(): View {
    const { from, to, elapsed } = this.view
    return blendViews(from, to, smoothstep(0, VIEW_CHANGE, elapsed))
  }

  private get unseenThrows(): TableThrow[] {
    return this.runner.table.throws.filter(({ roll }) => this.dice.isSpent(roll))
  }

  /** A result that was out before the overlay came is old news. */
  private skipOldResults(): void {
    for (const { roll, status } of rollsOf(this.settings.dice)) {
      if (status === 'settled') this.dice.neverShow(roll)
    }
  }

  private fitFor(roll: Roll): Fit {
    const { dice, size } = this.settings
    const { fit: last, page } = this
    const need = needOf(roll)
    // Dice that a reroll leaves lying are in the same places only on the same floor.
    const leavesLying = !this.dice.isEmpty && roll.dice.some(({ from }) => from !== undefined)
    if (leavesLying && last && placesOn(last.floor, need.room) >= need.count) return last
    // Dice that have shrunk to fit cannot grow again while they share the page.
    const isShared = dice.concurrent && !this.dice.isEmpty
    const fit = fitToPage(page, need, isShared ? Math.min(size, this.view.to.scale) : size)
    this.changeView({ ...fit.view, lean: this.view.to.lean })
    return fit
  }

  /** Leans no further than lets every result on the page stand out. */
  private leanFor(throws: readonly TableThrow[]): void {
    const lean = leanWithin(allowedTilt(solidsOf(throws)))
    if (throws.length > 0 && lean !== this.view.to.lean) this.changeView({ ...this.view.to, lean })
  }

  private changeView(to: View): void {
    const elapsed = this.dice.isEmpty || this.settings.reducedMotion ? Infinity : 0
    this.view = { from: this.currentView, to, elapsed }
  }

  private open(): void {
    this.pane.raise()
    this.ticker.wake(this.settings)
    if (this.stopWatching) return
    this.stopWatching = stopAll(
      watchPage(this.home, this.pane.element, this.onPageChange),
      watchModals(this.home, () => this.pane.raise()),
    )
  }

  private close(): void {
    this.ticker.sleep()
    this.stopWatching?.()
    this.stopWatching = undefined
    this.pane.lower()
    this.crop = NO_CROP
    this.floors = new WeakMap()
  }

  private measure(): void {
    const avoided = this.settings.avoid.flatMap((target) => elementsOf(target, this.home))
    this.page = pageOf(this.pane.size, this.pane.locate(avoided))
  }

  private onPageChange = (): void => {
    this.isPageStale = true
    this.ticker.wake(this.settings)
  }

  /** Says whether the page has really changed. */
  private measureAgain(): boolean {
    const before = JSON.stringify(this.page)
    this.isPageStale = false
    this.pane.raise()
    this.measure()
    return JSON.stringify(this.page) !== before
  }

  private follow = (): void => {
    const { throws, latest } = this.runner.table
    // After a change of renderer, a roll may be in the air that this overlay has not measured for.
    if (latest && !this.stopWatching) this.floorFor(latest.roll)
    if (this.dice.follow(throws)) {
      this.leanFor(throws)
      this.dice.settleOn(groundOf(this.page, this.view.to))
      this.advance(0)
    }
    if (this.stopWatching || this.unseenThrows.length > 0) this.ticker.wake(this.settings)
    if (this.stopWatching) this.draw()
    this.hasFollowed = this.runner.isBusy
  }

  private advance(seconds: number): boolean {
    const { fadeAfter, reducedMotion: isInstant } = this.settings
    const { time } = this.runner
    return this.dice.advance({ seconds, time, fadeAfter, isInstant })
  }

  private tick(seconds: number): void {
    const { dice, runner, view } = this
    const hasNewPage = this.isPageStale && this.measureAgain()
    if (hasNewPage) dice.settleOn(groundOf(this.page, view.to))
    const isViewChanging = view.elapsed < VIEW_CHANGE
    view.elapsed += seconds
    const haveDiceChanged = this.advance(seconds)
    // New dice must not bounce off those that cannot be seen.
    for (const thrown of this.unseenThrows) runner.dismiss(thrown)

    if (dice.isEmpty && !runner.isBusy && !runner.table.isChangingAt(runner.time)) {
      this.close()
      // This gives back the canvas's memory.
      this.draw()
      return
    }
    this.pane.holdStill()
    // While dice are thrown, the runner has asked for this frame already.
    if (this.hasFollowed) this.hasFollowed = false
    else if (hasNewPage || isViewChanging || haveDiceChanged) this.draw()
    else if (dice.isStill && !runner.isBusy) this.ticker.sleep()
  }

  /** A frame of the whole window. */
  private frame(): Frame {
    const { width, height } = this.page
    const pixelRatio = pixelRatioOf(this.home.ownerDocument.defaultView ?? window)
    return {
      ...this.dice.restage(this.runner.frame()),
      viewport: { width, height, pixelRatio },
      camera: cameraFor(this.currentView),
      finalCamera: cameraFor(this.view.to),
    }
  }

  private draw = (): void => {
    this.slot.draw(() => {
      const frame = this.frame()
      const isMoving = this.runner.isBusy || this.dice.isGliding
      if (this.stopWatching) this.crop = cropFor(frame, this.crop, isMoving)
      this.pane.placeStage(this.crop)
      return cropFrame(frame, this.crop)
    })
  }
}
