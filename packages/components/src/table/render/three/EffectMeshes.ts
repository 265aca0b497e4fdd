import {
  BufferGeometry,
  DoubleSide,
  DynamicDrawUsage,
  Float32BufferAttribute,
  Group,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  LatheGeometry,
  Mesh,
  ShaderMaterial,
  Vector2,
} from 'three'
import type { Cup, Scene, Sprite } from '../../model/Scene'
import { cupFragment, cupVertex, spriteFragment, spriteVertex } from './effects.glsl'

/** Start and radius; end and kind; colour and opacity. */
const SPRITE = 12
const CUP_SEGMENTS = 48

type Part<Geometry extends BufferGeometry> = Mesh<Geometry, ShaderMaterial>

function spriteGeometry(capacity: number): InstancedBufferGeometry {
  const geometry = new InstancedBufferGeometry()
  geometry.setIndex([0, 1, 2, 0, 2, 3])
  geometry.setAttribute(
    'position',
    new Float32BufferAttribute([-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0], 3),
  )
  const rows = new InstancedInterleavedBuffer(new Float32Array(capacity * SPRITE), SPRITE).setUsage(
    DynamicDrawUsage,
  )
  ;['start', 'end', 'paint'].forEach((name, at) => {
    geometry.setAttribute(name, new InterleavedBufferAttribute(rows, 4, at * 4))
  })
  return geometry
}

/** Every sprite in one draw call, and the cup in another. Neither exists until it is needed. */
export class EffectMeshes extends Group {
  private sprites?: Part<InstancedBufferGeometry>
  private cup?: Part<BufferGeometry>
  private cupProfile?: Cup['profile']

  update({ sprites, cup }: Scene): void {
    if (sprites.length > 0) this.placeSprites(sprites)
    if (cup) this.placeCup(cup)
    if (this.sprites) this.sprites.visible = sprites.length > 0
    if (this.cup) this.cup.visible = cup !== undefined
  }

  release(): void {
    for (const part of [this.sprites, this.cup]) {
      part?.geometry.dispose()
      part?.material.dispose()
    }
  }

  private placeSprites(sprites: Sprite[]): void {
    if (!this.sprites) {
      const shader = {
        vertexShader: spriteVertex,
        fragmentShader: spriteFragment,
        side: DoubleSide,
        forceSinglePass: true,
      }
      this.sprites = new Mesh(
        spriteGeometry(256),
        new ShaderMaterial({ ...shader, transparent: true, depthWrite: false }),
      )
      this.sprites.frustumCulled = false
      this.sprites.renderOrder = 1
      this.add(this.sprites)
    }
    const mesh = this.sprites
    if (mesh.geometry.attributes.start.count < sprites.length) {
      mesh.geometry.dispose()
      mesh.geometry = spriteGeometry(2 * sprites.length)
    }
    const rows = (mesh.geometry.attributes.start as InterleavedBufferAttribute).data
    sprites.forEach(({ position, end, radius, color, opacity, flat }, at) => {
      const kind = end ? 2 : Number(flat ?? false)
      rows.set([...position, radius, ...(end ?? position), kind, ...color, opacity], at * SPRITE)
    })
    rows.needsUpdate = true
    mesh.geometry.instanceCount = sprites.length
  }

  private placeCup({ profile, position, quaternion, size }: Cup): void {
    if (!this.cup) {
      this.cup = new Mesh(
        new BufferGeometry(),
        new ShaderMaterial({ vertexShader: cupVertex, fragmentShader: cupFragment }),
      )
      this.add(this.cup)
    }
    if (profile !== this.cupProfile) {
      this.cupProfile = profile
      this.cup.geometry.dispose()
      this.cup.geometry = new LatheGeometry(
        profile.map(([radius, height]) => new Vector2(radius, height)),
        CUP_SEGMENTS,
      )
    }
    this.cup.position.fromArray(position)
    this.cup.quaternion.fromArray(quaternion)
    this.cup.scale.setScalar(Math.max(size, 1e-4))
  }
}
