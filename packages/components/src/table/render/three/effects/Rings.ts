import { solids } from '@pipkit/physics-core/internal'
import { DoubleSide, Group, Mesh, MeshBasicMaterial, RingGeometry, SRGBColorSpace } from 'three'
import type { Rgb } from '../../../../appearance/color'
import { type Piece, SPOT_HEIGHT } from '../../../model/Frame'
import { ignoreRays } from '../picking'

/** In radii of the die. */
export interface RingSize {
  inner: number
  outer: number
}

const SEGMENTS = 48
/** A dark line on each side lets a ring show on a floor of its own colour. */
const EDGE = { width: 0.025, opacity: 0.4 }

/** Rings of one size and colour on the floor, each round a piece. */
export class Rings {
  readonly group: Group = new Group()
  private readonly parts: { geometry: RingGeometry; material: MeshBasicMaterial }[]

  constructor({ inner, outer }: RingSize, color: Rgb) {
    const flat = (from: number, to: number): RingGeometry =>
      new RingGeometry(from, to, SEGMENTS).rotateX(-Math.PI / 2)
    const paint = {
      side: DoubleSide,
      forceSinglePass: true,
      transparent: true,
      depthWrite: false,
      toneMapped: false,
    }
    const band = new MeshBasicMaterial(paint)
    band.color.setRGB(...color, SRGBColorSpace)
    const edge = new MeshBasicMaterial({ ...paint, color: 0, opacity: EDGE.opacity })
    this.parts = [
      { geometry: flat(inner - EDGE.width, outer + EDGE.width), material: edge },
      { geometry: flat(inner, outer), material: band },
    ]
  }

  update(pieces: Piece[]): void {
    const { children } = this.group
    while (children.length < pieces.length) this.addRing()
    for (const [at, ring] of children.entries()) {
      ring.visible = pieces[at]?.size > 0
      if (!ring.visible) continue
      const { position, shape, size } = pieces[at]
      ring.position.set(position[0], 2 * SPOT_HEIGHT, position[2])
      ring.scale.setScalar(solids[shape].radius * size)
    }
  }

  dispose(): void {
    this.group.removeFromParent()
    for (const { geometry, material } of this.parts) {
      geometry.dispose()
      material.dispose()
    }
  }

  private addRing(): void {
    const ring = new Group()
    for (const [layer, { geometry, material }] of this.parts.entries()) {
      const mesh = new Mesh(geometry, material)
      // Over the shadows and the effects.
      mesh.renderOrder = 2 + layer
      ignoreRays(mesh)
      ring.add(mesh)
    }
    this.group.add(ring)
  }
}
