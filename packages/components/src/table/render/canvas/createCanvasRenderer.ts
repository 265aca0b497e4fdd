import { type Point, project } from '../../../appearance/camera'
import { dot } from '../../../appearance/space'
import { RIM } from '../../frameTray'
import type { Piece } from '../../model/Scene'
import type { Renderer, Shot } from '../../Renderer'
import { createLayer } from './createLayer'
import { isCrowded } from './isCrowded'
import { PiecePainter } from './PiecePainter'
import { paintCup } from './paintCup'
import { paintShadows } from './paintShadows'
import { paintSprite } from './paintSprite'
import { paintTray } from './paintTray'
import { resetLayer } from './resetLayer'
import { trace } from './trace'
import { trayOutline } from './trayOutline'

/** A die whose centre is lower than this may reach behind the near rim. */
const LOW = 1

/** Draws the table in 2D. `onStale` asks for another frame, when a font or an image has arrived. */
export function createCanvasRenderer(onStale: () => void): Renderer {
  const [context, tray, shadows] = [createLayer(), createLayer(), createLayer()]
  const painter = new PiecePainter(context, onStale)
  let trayKey = ''

  function drawTray(shot: Shot): void {
    const { scene, look, camera, width, height, pixelRatio } = shot
    const colors = [look.surface, look.surfaceColor, look.rimColor]
    const key = JSON.stringify([scene.tray, camera, width, height, pixelRatio, colors])
    if (key !== trayKey) {
      trayKey = key
      resetLayer(tray, shot, pixelRatio)
      paintTray(tray, shot)
    }
    context.drawImage(tray.canvas, 0, 0, width, height)
  }

  /** Copies the top of the near rim back over the dice that lie against it. */
  function drawNearRim({ scene, camera, width, height }: Shot): void {
    const edge = (out: number): Point[] =>
      trayOutline(scene.tray, out, 0.85 * RIM.height).map((point) => project(camera, point))
    const [inner, outer] = [edge(0.02), edge(RIM.width - 0.02)]
    const [top, bottom] = [inner, outer].map((ring) => Math.max(...ring.map(({ y }) => y)))
    const left = Math.min(...inner.map(({ x }) => x))
    context.save()
    context.beginPath()
    context.rect(Math.ceil(left), Math.round(top), Math.floor(width - 2 * left), bottom - top)
    context.clip()
    context.drawImage(tray.canvas, 0, 0, width, height)
    context.restore()
  }

  function draw(shot: Shot): void {
    const { scene, camera, look } = shot
    const hasTray = look.surface !== 'transparent'
    const isPlain = isCrowded(shot)
    resetLayer(context, shot, shot.pixelRatio)
    context.save()
    if (hasTray) {
      drawTray(shot)
      context.beginPath()
      trace(
        context,
        trayOutline(scene.tray, 0, 0).map((point) => project(camera, point)),
      )
      context.clip()
    }
    paintShadows(shadows, shot, isPlain)
    context.drawImage(shadows.canvas, 0, 0, shot.width, shot.height)
    context.restore()

    // Marks and trails lie under the dice, and dust hangs over them.
    const paintSprites = (under: boolean): void => {
      for (const sprite of scene.sprites)
        if (Boolean(sprite.flat || sprite.end) === under) paintSprite(context, camera, sprite)
    }
    const isInTray = ({ position: [x, y, z] }: Piece): boolean =>
      y < LOW && Math.abs(x) < scene.tray.width / 2 && Math.abs(z) < scene.tray.depth / 2
    const paintPieces = (pieces: Piece[]): void => {
      for (const piece of pieces) painter.paint(piece, shot, isPlain)
    }
    const pieces = scene.pieces
      .filter(({ size }) => size > 0.01)
      .sort((a, b) => dot(a.position, camera.back) - dot(b.position, camera.back))

    paintSprites(true)
    if (scene.cup && scene.cup.size > 0.01) {
      paintCup(context, camera, scene.cup, pieces, paintPieces)
    } else {
      const afterLow = pieces.findLastIndex(isInTray) + 1
      paintPieces(pieces.slice(0, afterLow))
      if (hasTray) drawNearRim(shot)
      paintPieces(pieces.slice(afterLow))
    }
    paintSprites(false)
  }

  return { kind: 'canvas', canvas: context.canvas, draw, dispose: () => painter.dispose() }
}
