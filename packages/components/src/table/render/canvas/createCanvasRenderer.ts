import { dot } from '@pipkit/physics-core/internal'
import { contains } from '../../model/arena'
import type { Frame, Piece, Sprite } from '../../model/Frame'
import { shadowsOutside } from '../../model/shadowsOutside'
import type { Renderer } from '../Renderer'
import { ArenaPicture } from './ArenaPicture'
import { createContext2D, resetCanvas, trace } from './context2D'
import { crowdingOf } from './crowding'
import { PiecePainter } from './PiecePainter'
import { traceFloor, traceNearRim } from './paintArena'
import { paintCup } from './paintCup'
import { isBehind, type Silhouette, silhouettesOf } from './paintObstacles'
import { paintShadows } from './paintShadows'
import { isOverDice, paintSprite } from './paintSprite'

/** A die whose centre is lower than this may reach behind the near rim. */
const LOW = 1
/** A piece or a cup of a smaller size is not worth painting. */
const SMALLEST_SIZE = 0.01

const hasTray = ({ arenaLook }: Frame): boolean => arenaLook.surface !== 'transparent'

/** Draws the table in 2D. `onStale` asks for another frame, when a font or an image has arrived. */
export function createCanvasRenderer(onStale: () => void): Renderer {
  const screen = createContext2D()
  const emptyArena = new ArenaPicture(onStale)
  const shadows = createContext2D()
  const fadingCup = createContext2D()
  const painter = new PiecePainter(screen, onStale)
  let silhouettes: Silhouette[] = []

  /** Copies a part of the arena back over what has been painted behind it. */
  function drawAgain(frame: Frame, tracePart: () => void): void {
    screen.save()
    screen.beginPath()
    tracePart()
    screen.clip()
    emptyArena.draw(screen, frame)
    screen.restore()
  }

  function traceObstacles(): void {
    for (const { points } of silhouettes) trace(screen, points)
  }

  /** Paints a piece, except where obstacles hide it. */
  function drawPiece(piece: Piece, frame: Frame): void {
    const { viewport, camera } = frame
    const inFront = silhouettes.filter(({ obstacle }) => isBehind(piece, obstacle, camera))
    if (inFront.length > 0) screen.save()
    for (const { points } of inFront) {
      screen.beginPath()
      screen.rect(0, 0, viewport.width, viewport.height)
      trace(screen, points)
      screen.clip('evenodd')
    }
    painter.paint(piece, frame)
    if (inFront.length > 0) screen.restore()
  }

  function drawPieces(frame: Frame): void {
    const { arena, camera } = frame
    const { cup } = frame.effects
    const pieces = frame.pieces
      .filter(({ size, opacity }) => size > SMALLEST_SIZE && opacity > 0)
      .sort((a, b) => dot(a.position, camera.position) - dot(b.position, camera.position))
    function paintPieces(some: Piece[]): void {
      for (const piece of some) drawPiece(piece, frame)
    }

    if (cup && cup.size > SMALLEST_SIZE) {
      paintCup(screen, frame, { cup, pieces, paintPieces, layer: fadingCup })
      return
    }
    const isLow = ({ position }: Piece): boolean => position[1] < LOW && contains(arena, position)
    const afterLow = pieces.findLastIndex(isLow) + 1
    paintPieces(pieces.slice(0, afterLow))
    if (hasTray(frame)) drawAgain(frame, () => traceNearRim(screen, frame))
    paintPieces(pieces.slice(afterLow))
  }

  /** What starts on a tray's floor ends at its rim. */
  function drawUnderDice(frame: Frame): void {
    const { arena, camera, effects } = frame
    const sprites = effects.sprites.filter((sprite) => !isOverDice(sprite))
    const isOnFloor = ({ kind, position }: Sprite): boolean =>
      kind !== 'stroke' && hasTray(frame) && contains(arena, position)
    const onFloor = sprites.filter(isOnFloor)
    if (onFloor.length > 0) {
      screen.save()
      screen.beginPath()
      traceFloor(screen, frame)
      screen.clip()
      for (const sprite of onFloor) paintSprite(screen, camera, sprite)
      screen.restore()
    }
    for (const sprite of sprites) if (!isOnFloor(sprite)) paintSprite(screen, camera, sprite)
  }

  function draw(frame: Frame): void {
    const { camera, effects } = frame
    const crowding = crowdingOf(frame)
    resetCanvas(screen, frame.viewport)
    silhouettes = hasTray(frame) ? silhouettesOf(frame) : []
    if (hasTray(frame)) {
      emptyArena.update(frame)
      emptyArena.draw(screen, frame)
    }
    paintShadows(screen, frame, { layer: shadows, crowding })
    // Those stop at a tray's rim.
    const inRow = hasTray(frame) ? shadowsOutside(frame.arena, frame.pieces) : []
    for (const sprite of inRow) paintSprite(screen, camera, sprite)
    // Marks on the floor lie under the dice, and the other sprites hang over them.
    drawUnderDice(frame)
    if (silhouettes.length > 0) drawAgain(frame, traceObstacles)
    painter.begin(frame, crowding)
    drawPieces(frame)
    for (const sprite of effects.sprites) {
      if (isOverDice(sprite)) paintSprite(screen, camera, sprite)
    }
  }

  function dispose(): void {
    emptyArena.dispose()
    painter.dispose()
  }

  return { kind: 'canvas', canvas: screen.canvas, draw, dispose }
}
