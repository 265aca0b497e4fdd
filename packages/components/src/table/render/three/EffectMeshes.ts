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
  type ShaderMaterial,
  Vector2,
} from 'three'
import type { Cup, FrameEffects, Sprite } from '../../model/Frame'
import { cupFragment, cupVertex, SPRITE_KINDS, spriteFragment, spriteVertex } from './effects.glsl'
import { ignoreRays } from './picking'
import { createSceneMaterial } from './scene.glsl'

type SpriteMesh = Mesh<InstancedBufferGeometry, ShaderMaterial>
type CupMesh = Mesh<BufferGeometry, ShaderMaterial>

/** The attributes of a sprite, of four numbers each. The shader says what they hold. */
const SPRITE_COLUMNS = ['start', 'end', 'paint']
const NUMBERS_PER_SPRITE = 4 * SPRITE_COLUMNS.length
const SMALLEST_CAPACITY = 256
const SQUARE = [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0]
const CUP_SEGMENTS = 48
/** A scale of 0 would leave the cup's matrix with no inverse. */
const SMALLEST_CUP = 1e-4

function spriteGeometry(capacity: number): InstancedBufferGeometry {
  const geometry = new InstancedBufferGeometry()
  geometry.setIndex([0, 1, 2, 0, 2, 3])
  geometry.setAttribute('position', new Float32BufferAttribute(SQUARE, 3))
  const numbers = new Float32Array(capacity * NUMBERS_PER_SPRITE)
  const rows = new InstancedInterleavedBuffer(numbers, NUMBERS_PER_SPRITE)
  rows.setUsage(DynamicDrawUsage)
  for (const [column, name] of SPRITE_COLUMNS.entries()) {
    geometry.setAttribute(name, new InterleavedBufferAttribute(rows, 4, 4 * column))
  }
  return geometry
}

function rowOf(sprite: Sprite): number[] {
  const { position, radius, kind, color, opacity } = sprite
  const end = sprite.kind === 'stroke' ? sprite.end : position
  return [...position, radius, ...end, SPRITE_KINDS[kind], ...color, opacity]
}

/** Every sprite in one draw call, and the cup in another. Neither exists until it is needed. */
export class EffectMeshes {
  readonly group: Group = new Group()
  private sprites?: SpriteMesh
  private cup?: CupMesh
  private cupProfile?: Cup['profile']

  update({ sprites, cup }: FrameEffects): void {
    if (sprites.length > 0) this.placeSprites(sprites)
    if (cup) this.placeCup(cup)
    if (this.sprites) this.sprites.visible = sprites.length > 0
    if (this.cup) this.cup.visible = cup !== undefined
  }

  dispose(): void {
    for (const mesh of [this.sprites, this.cup]) {
      mesh?.geometry.dispose()
      mesh?.material.dispose()
    }
  }

  private addSprites(): SpriteMesh {
    const material = createSceneMaterial({
      vertexShader: spriteVertex,
      fragmentShader: spriteFragment,
      side: DoubleSide,
      forceSinglePass: true,
      transparent: true,
      depthWrite: false,
    })
    const mesh = new Mesh(spriteGeometry(SMALLEST_CAPACITY), material)
    mesh.frustumCulled = false
    // Over the shadows.
    mesh.renderOrder = 1
    ignoreRays(mesh)
    this.group.add(mesh)
    return mesh
  }

  private placeSprites(sprites: Sprite[]): void {
    this.sprites ??= this.addSprites()
    const mesh = this.sprites
    if (mesh.geometry.attributes.start.count < sprites.length) {
      mesh.geometry.dispose()
      mesh.geometry = spriteGeometry(2 * sprites.length)
    }
    const rows = (mesh.geometry.attributes.start as InterleavedBufferAttribute).data
    for (const [at, sprite] of sprites.entries()) rows.set(rowOf(sprite), at * NUMBERS_PER_SPRITE)
    rows.needsUpdate = true
    mesh.geometry.instanceCount = sprites.length
  }

  private addCup(): CupMesh {
    const material = createSceneMaterial({ vertexShader: cupVertex, fragmentShader: cupFragment })
    const mesh = new Mesh(new BufferGeometry(), material)
    ignoreRays(mesh)
    this.group.add(mesh)
    return mesh
  }

  private placeCup({ profile, position, quaternion, size }: Cup): void {
    this.cup ??= this.addCup()
    if (profile !== this.cupProfile) {
      const points = profile.map(({ radius, height }) => new Vector2(radius, height))
      this.cupProfile = profile
      this.cup.geometry.dispose()
      this.cup.geometry = new LatheGeometry(points, CUP_SEGMENTS)
    }
    this.cup.position.fromArray(position)
    this.cup.quaternion.fromArray(quaternion)
    this.cup.scale.setScalar(Math.max(size, SMALLEST_CUP))
  }
}
