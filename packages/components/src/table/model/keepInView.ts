// A stage's edge cannot be seen, so nothing may be cut by it. What is in the air is drawn a little
// further in, and whatever would still touch the edge fades before it does.

import {
  add,
  addScaled,
  length,
  lerp,
  mix,
  rotate,
  smoothstep,
  solids,
  subtract,
  type Vector,
} from '@pipkit/physics-core/internal'
import type { Camera } from '../../appearance/camera'
import { cupRings, heightOf, middleOf, radiusOf } from './cupRings'
import { Edges } from './Edges'
import type { Cup, Frame, Piece, Sprite } from './Frame'
import { KEY_LIGHT, shadowOf } from './keyLight'

interface Picture {
  edges: Edges
  /** A tray takes shadows only on its floor, which is all in view. */
  hasTray: boolean
}

/** A cup in its place in the picture, and how a point that it holds gets there. */
interface FittedCup {
  cup: Cup
  share: number
  carry(point: Vector): Vector
}

/** Dice and the cup fade over this last distance before an edge. */
const FEATHER = 0.06
/** Every die is given the room of the largest, so that a trail and its die are moved alike. */
const DIE_ROOM = 1.1 + FEATHER
/** Between these heights of its centre, a die goes from lying on the floor to being in the air. */
const AIRBORNE = { from: 1, to: 2.2 }
/** A die is moved no further than this for each unit that it is off the floor, so it lands true. */
const MOVE_PER_HEIGHT = 2.5
/** What is in the air starts to give way this far from an edge. */
const EASE = 0.5
const CUP_SEGMENTS = 24
const CUP_MARGIN = 2 * FEATHER
/** The most of the picture's width or height that a cup takes. */
const LARGEST_CUP = 0.9
/** A shadow's blur on the floor, what each unit of height adds, and the distance over which it fades. */
const SHADOW = { blur: 0.15, softening: 0.25, feather: 0.6 }
/** A sprite in the air fades over this last distance. */
const SPRITE_FEATHER = 0.15

const airborneShare = (height: number): number => smoothstep(AIRBORNE.from, AIRBORNE.to, height)

/** Where a die whose centre is at `point` is drawn. */
function drawnAt(edges: Edges, point: Vector): Vector {
  const [, height] = point
  if (height <= AIRBORNE.from || edges.clearance(point) >= DIE_ROOM + EASE) return point
  const move = edges.moveInside([{ centre: point, radius: DIE_ROOM }], EASE)
  const furthest = MOVE_PER_HEIGHT * (height - AIRBORNE.from)
  return addScaled(point, move, Math.min(1, furthest / length(move)))
}

/** How much of a ball's shadow can show. */
function shadowShare(edges: Edges, centre: Vector, radius: number): number {
  const [, height] = centre
  const onFloor = shadowOf(centre)
  const reach = radius / KEY_LIGHT[1] + SHADOW.blur + SHADOW.softening * height
  return smoothstep(0, SHADOW.feather, edges.clearance(onFloor) - reach)
}

function opacityShare(edges: Edges, { shape, position, quaternion, size }: Piece): number {
  const { radius, vertices } = solids[shape]
  if (edges.clearance(position) >= radius * size + FEATHER) return 1
  const corners = vertices.map((vertex) => addScaled(position, rotate(quaternion, vertex), size))
  return smoothstep(0, FEATHER, Math.min(...corners.map((corner) => edges.clearance(corner))))
}

/** The two rims of a cylinder that just holds the cup. */
function pointsAround(cup: Cup): Vector[] {
  const radius = radiusOf(cup) / Math.cos(Math.PI / CUP_SEGMENTS)
  const profile = [0, heightOf(cup)].map((height) => ({ radius, height }))
  return cupRings({ ...cup, profile }, CUP_SEGMENTS).flat()
}

function fitCup(cup: Cup, { edges, hasTray }: Picture): FittedCup {
  const middle = middleOf(cup)
  const points = pointsAround(cup)
  // It is sized by the ball round it, so that its size does not change as it turns.
  const radius = length(subtract(points[0], middle))
  const ball = { centre: middle, radius: radius + CUP_MARGIN }
  const share = Math.min(1, LARGEST_CUP * edges.shareThatFits([ball], middle))
  const rims = points.map((point) => ({ centre: mix(middle, point, share), radius: CUP_MARGIN }))
  const move = edges.moveInside(rims, EASE)
  const carry = (point: Vector): Vector => add(mix(middle, point, share), move)

  const clearance = Math.min(...points.map((point) => edges.clearance(carry(point))))
  const shown = smoothstep(0, FEATHER, clearance)
  const fitted = {
    ...cup,
    position: carry(cup.position),
    size: cup.size * share,
    opacity: cup.opacity * shown,
    shadow: cup.shadow * shown * (hasTray ? 1 : shadowShare(edges, carry(middle), radius * share)),
  }
  return { cup: fitted, share, carry }
}

function fitPiece(piece: Piece, { edges, hasTray }: Picture, held?: FittedCup): Piece {
  if (piece.size === 0) return piece
  const { inCup = 0 } = piece
  const free = drawnAt(edges, piece.position)
  const isHeld = held && inCup > 0
  const position = isHeld ? mix(free, held.carry(piece.position), inCup) : free
  const size = isHeld ? piece.size * lerp(1, held.share, inCup) : piece.size
  const shown = opacityShare(edges, { ...piece, position, size })
  // The camera leaves room for the shadows of lying dice.
  const lift = hasTray ? 0 : airborneShare(position[1])
  const reach = solids[piece.shape].radius * size
  const shadowShown = lift > 0 ? lerp(1, shadowShare(edges, position, reach), lift) : 1
  const shadow = piece.shadow * shown * shadowShown
  return { ...piece, position, size, opacity: piece.opacity * shown, shadow }
}

function fitSprite(edges: Edges, sprite: Sprite): Sprite {
  const shareAt = (point: Vector): number =>
    smoothstep(0, SPRITE_FEATHER, edges.clearance(point) - sprite.radius)
  if (sprite.kind === 'ring' || sprite.kind === 'spot') {
    // What lies on the floor near an edge spreads less far, so that it is still seen.
    const room = Math.max(0, edges.clearance(sprite.position) - FEATHER)
    return { ...sprite, radius: Math.min(sprite.radius, room) }
  }
  if (sprite.kind !== 'stroke') {
    return { ...sprite, opacity: sprite.opacity * shareAt(sprite.position) }
  }
  const position = drawnAt(edges, sprite.position)
  const end = drawnAt(edges, sprite.end)
  const opacity = sprite.opacity * Math.min(shareAt(position), shareAt(end))
  return { ...sprite, position, end, opacity }
}

/**
 * The frame with nothing in it that an edge of the picture would cut. Lying dice stay put. A close-up
 * of a tray has an edge that can be seen, so then only those of the `wide` picture count.
 */
export function keepInView(frame: Frame, wide: Camera = frame.camera): Frame {
  const hasTray = frame.arenaLook.surface !== 'transparent'
  const edges = new Edges(hasTray ? wide : frame.camera, frame.viewport)
  const { sprites, cup } = frame.effects
  const picture = { edges, hasTray }
  const held = cup && fitCup(cup, picture)
  return {
    ...frame,
    pieces: frame.pieces.map((piece) => fitPiece(piece, picture, held)),
    effects: {
      ...frame.effects,
      sprites: sprites.map((sprite) => fitSprite(edges, sprite)),
      cup: held?.cup,
    },
  }
}
