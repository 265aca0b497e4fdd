import type { SolidName } from '@pipkit/physics-core'
import { dot, type Vector } from '@pipkit/physics-core/internal'
import { appearanceOf } from '../../../appearance/appearances'
import type { Camera } from '../../../appearance/camera'
import { toCss } from '../../../appearance/color'
import { faceMarks, type Mark } from '../../../appearance/marks'
import { finishOf, onBarePage } from '../../../appearance/projection/finishes'
import { boxAround } from '../../../appearance/projection/polygons'
import { type Drawing, projectSolid } from '../../../appearance/projection/projectSolid'
import { TEXTURE_SIDE } from '../../../appearance/textures'
import { floorScale } from '../../model/camera'
import type { Frame, Piece } from '../../model/Frame'
import { KEY_LIGHT } from '../../model/keyLight'
import type { PieceLook } from '../../model/look'
import { type Context2D, createContext2D, fillPolygons } from './context2D'
import type { Crowding } from './crowding'
import { paintDie, type SeenDie, shadeByNeighbours } from './paintDie'
import { Stamps } from './Stamps'

/** A part of the screen's canvas, painted apart from it. */
interface Picture {
  canvas: HTMLCanvasElement
  /** In the screen's own pixels. */
  left: number
  top: number
}

/** How a die was last seen. Once it has stayed so for a frame, it is kept as a picture. */
interface Sighting extends Pick<SeenDie, 'piece' | 'drawing' | 'texture'> {
  picture?: Picture
}

/** Each of many dice gets the detail of one this many times smaller. */
const COARSENESS_OF_MANY = 2
/** A whole throw may come to rest in one frame, which has no time to make all its pictures. */
const NEW_PICTURES_PER_FRAME = 16

const lightOnScreen = ({ right, up, back }: Camera): Vector => [
  dot(KEY_LIGHT, right),
  -dot(KEY_LIGHT, up),
  dot(KEY_LIGHT, back),
]

const areEqual = (a: readonly number[], b: readonly number[]): boolean =>
  a.every((part, at) => part === b[at])

/** Its other labels fade as a die settles, if it has any that do. */
const sideFadeOf = ({ shape, settled }: Piece): number =>
  appearanceOf(shape).table.sideFade * settled

const isInFlight = ({ settled }: Piece): boolean => settled === 0

function looksTheSame(a: Piece, b: Piece): boolean {
  return (
    areEqual(a.position, b.position) &&
    areEqual(a.quaternion, b.quaternion) &&
    a.size === b.size &&
    a.dim === b.dim &&
    a.face === b.face &&
    isInFlight(a) === isInFlight(b) &&
    sideFadeOf(a) === sideFadeOf(b)
  )
}

/** Paints dice. One that lies still is painted once, and copied from then on. */
export class PiecePainter {
  private readonly stamps: Stamps
  private readonly marks: Partial<Record<SolidName, Mark[][]>> = {}
  private sightings = new WeakMap<PieceLook, Sighting>()
  private view = ''
  private crowding: Crowding = 'few'
  private picturesLeft = 0
  private readonly scratch = createContext2D()

  constructor(
    private readonly screen: Context2D,
    onStale: () => void,
  ) {
    this.stamps = new Stamps(onStale)
  }

  /** Comes before the pieces of each frame. */
  begin({ camera, viewport, arenaLook }: Frame, crowding: Crowding): void {
    const view = JSON.stringify([camera, viewport, arenaLook, crowding, this.stamps.version])
    if (view !== this.view) this.sightings = new WeakMap()
    this.view = view
    this.crowding = crowding
    this.picturesLeft = NEW_PICTURES_PER_FRAME
  }

  paint(piece: Piece, frame: Frame): void {
    const { look, opacity } = piece
    const isPlain = this.crowding === 'crowd'
    const texturePixels = TEXTURE_SIDE * floorScale(frame.camera) * frame.viewport.pixelRatio
    const texture = look.texture ? this.stamps.texture(look.texture, texturePixels) : undefined
    const last = this.sightings.get(look)
    const isStill = last && last.texture === texture && looksTheSame(last.piece, piece)
    const drawing = isStill ? last.drawing : this.draw(piece, frame, texture !== undefined)
    const die: SeenDie = { piece, frame, drawing, texture, isPlain }

    let picture = isStill ? last.picture : undefined
    if (isStill && !picture && this.picturesLeft > 0) {
      this.picturesLeft--
      picture = this.pictureOf(die, createContext2D())
    }
    this.sightings.set(look, { piece, drawing, texture, picture })

    this.tintFloor(die)
    // A die is many coats of paint, which must not fade one by one. And a copy rounds its colours,
    // so a die at rest is always one: it then looks the same however many frames it has lain for.
    const isCopied = picture || opacity < 1 || (piece.settled === 1 && !isPlain)
    if (isCopied) this.copy(picture ?? this.pictureOf(die, this.scratch), opacity)
    else paintDie(this.screen, die, this.stamps)
    if (!isPlain) shadeByNeighbours(this.screen, die)
  }

  dispose(): void {
    this.stamps.dispose()
    this.sightings = new WeakMap()
  }

  private draw(piece: Piece, frame: Frame, isTextured: boolean): Drawing {
    const { camera, viewport, arenaLook } = frame
    const { shape, look } = piece
    const own = finishOf(look.material, look.color)
    const finish = arenaLook.surface === 'transparent' ? onBarePage(own, look.color) : own
    this.marks[shape] ??= faceMarks(shape)
    return projectSolid(piece, this.marks[shape], {
      camera,
      light: lightOnScreen(camera),
      finish,
      roughness: look.roughness,
      edgeTone: this.crowding === 'crowd' ? finish.rim / 3 : undefined,
      pixel: (this.crowding === 'many' ? COARSENESS_OF_MANY : 1) / Math.sqrt(viewport.pixelRatio),
      cut: look.pattern,
      isTextured,
      isMoving: isInFlight(piece),
      hasPaleInk: Math.min(...look.ink) > Math.min(...look.color),
    })
  }

  private pictureOf(die: SeenDie, context: Context2D): Picture {
    const { a: across, d: down } = this.screen.getTransform()
    const box = boxAround(die.drawing.patches[0].polygons[0], 1)
    const left = Math.floor(box.left * across)
    const top = Math.floor(box.top * down)
    const side = Math.ceil(Math.max(box.right * across - left, box.bottom * down - top))
    context.canvas.width = side
    context.canvas.height = side
    context.setTransform(across, 0, 0, down, -left, -top)
    paintDie(context, die, this.stamps)
    return { canvas: context.canvas, left, top }
  }

  private copy({ canvas, left, top }: Picture, opacity: number): void {
    const { screen } = this
    screen.save()
    screen.resetTransform()
    screen.globalAlpha = opacity
    screen.drawImage(canvas, left, top)
    screen.restore()
  }

  /** A clear die filters what is behind it. Thin paint alone would mix red and green into brown. */
  private tintFloor({ piece, frame, drawing }: SeenDie): void {
    const [body] = drawing.patches
    if (body.opacity === 1 || frame.arenaLook.surface === 'transparent') return
    const { screen } = this
    screen.globalCompositeOperation = 'multiply'
    screen.fillStyle = toCss(piece.look.color, body.opacity * piece.opacity * (1 - piece.dim))
    fillPolygons(screen, body.polygons)
    screen.globalCompositeOperation = 'source-over'
  }
}
