import { dot } from '@pipkit/physics-core/internal'
import { contains } from '../../model/arena'
import { floorScale } from '../../model/camera'
import type { Frame, Piece } from '../../model/Frame'
import type { Renderer } from '../Renderer'
import { createContext2D, resetCanvas } from './context2D'
import { PiecePainter } from './PiecePainter'
import { paintArena, traceFloor, traceNearRim } from './paintArena'
import { paintCup } from './paintCup'
import { paintShadows } from './paintShadows'
import { paintSprite } from './paintSprite'

/** A die whose centre is lower than this may reach behind the near rim. */
const LOW = 1
/** A piece or a cup of a smaller size is not worth painting. */
const SMALLEST_SIZE = 0.01
/** A crowd is more dice than this, with fewer CSS pixels than this to a unit. */
const CROWD = { count: 30, scale: 40 }

/** A crowd is drawn more plainly: the detail would cost frames, and hardly show. */
function isCrowded({ pieces, camera }: Frame): boolean {
  const count = pieces.filter(({ size }) => size > 0).length
  return count > CROWD.count && floorScale(camera) < CROWD.scale
}

const hasTray = ({ arenaLook }: Frame): boolean => arenaLook.surface !== 'transparent'

/** Draws the table in 2D. `onStale` asks for another frame, when a font or an image has arrived. */
export function createCanvasRenderer(onStale: () => void): Renderer {
  const screen = createContext2D()
  const emptyArena = createContext2D()
  const shadows = createContext2D()
  const painter = new PiecePainter(screen, onStale)
  let paintedArena = ''

  /** The arena is slow to paint and seldom changes, so it is kept on a canvas of its own. */
  function drawArena(frame: Frame): void {
    const { arena, arenaLook, camera, viewport } = frame
    const wanted = JSON.stringify([arena.outline, arenaLook, camera, viewport])
    if (wanted !== paintedArena) {
      paintedArena = wanted
      resetCanvas(emptyArena, viewport)
      paintArena(emptyArena, frame)
    }
    screen.drawImage(emptyArena.canvas, 0, 0, viewport.width, viewport.height)
  }

  function drawShadows(frame: Frame, isPlain: boolean): void {
    paintShadows(shadows, frame, isPlain)
    screen.save()
    if (hasTray(frame)) {
      screen.beginPath()
      traceFloor(screen, frame)
      screen.clip()
    }
    screen.drawImage(shadows.canvas, 0, 0, frame.viewport.width, frame.viewport.height)
    screen.restore()
  }

  /** Copies the top of the near rim back over the dice that lie against it. */
  function drawNearRim(frame: Frame): void {
    screen.save()
    screen.beginPath()
    traceNearRim(screen, frame)
    screen.clip()
    screen.drawImage(emptyArena.canvas, 0, 0, frame.viewport.width, frame.viewport.height)
    screen.restore()
  }

  function drawPieces(frame: Frame, isPlain: boolean): void {
    const { arena, camera } = frame
    const { cup } = frame.effects
    const pieces = frame.pieces
      .filter(({ size }) => size > SMALLEST_SIZE)
      .sort((a, b) => dot(a.position, camera.back) - dot(b.position, camera.back))
    function paintPieces(some: Piece[]): void {
      for (const piece of some) painter.paint(piece, frame, isPlain)
    }

    if (cup && cup.size > SMALLEST_SIZE) {
      paintCup(screen, camera, { cup, pieces, paintPieces })
      return
    }
    const isLow = ({ position }: Piece): boolean => position[1] < LOW && contains(arena, position)
    const afterLow = pieces.findLastIndex(isLow) + 1
    paintPieces(pieces.slice(0, afterLow))
    if (hasTray(frame)) drawNearRim(frame)
    paintPieces(pieces.slice(afterLow))
  }

  function draw(frame: Frame): void {
    const { camera, effects } = frame
    const isPlain = isCrowded(frame)
    resetCanvas(screen, frame.viewport)
    if (hasTray(frame)) drawArena(frame)
    drawShadows(frame, isPlain)
    // Spots and strokes lie under the dice, and dots hang over them.
    for (const sprite of effects.sprites) {
      if (sprite.kind !== 'dot') paintSprite(screen, camera, sprite)
    }
    drawPieces(frame, isPlain)
    for (const sprite of effects.sprites) {
      if (sprite.kind === 'dot') paintSprite(screen, camera, sprite)
    }
  }

  return { kind: 'canvas', canvas: screen.canvas, draw, dispose: () => painter.dispose() }
}
