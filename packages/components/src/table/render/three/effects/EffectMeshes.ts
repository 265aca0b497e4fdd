import {
  DoubleSide,
  DynamicDrawUsage,
  Float32BufferAttribute,
  Group,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type ShaderMaterial,
} from 'three'
import type { FrameEffects, Sprite } from '../../../model/Frame'
import { ignoreRays } from '../picking'
import { createSceneMaterial } from '../scene.glsl'
import { type ArenaUniforms, fitWalls } from '../tray/ArenaMeshes'
import { CupMeshes } from './CupMeshes'
import { SPRITE_KINDS, spriteFragment, spriteVertex } from './effects.glsl'

type SpriteMesh = Mesh<InstancedBufferGeometry, ShaderMaterial>

/** The attributes of a sprite, of four numbers each. The shader says what they hold. */
const SPRITE_COLUMNS = ['start', 'end', 'paint']
const NUMBERS_PER_SPRITE = 4 * SPRITE_COLUMNS.length
const SMALLEST_CAPACITY = 256
const SQUARE = [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0]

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

/** Every sprite in one draw call, and the cup. Neither exists on a table that has no use for it. */
export class EffectMeshes {
  readonly group: Group = new Group()
  private sprites?: SpriteMesh
  private cup?: CupMeshes

  constructor(private readonly arena: ArenaUniforms) {}

  update({ sprites, cup, nextShapes = [] }: FrameEffects): void {
    if (nextShapes.includes('sprites')) this.sprites ??= this.addSprites()
    if (sprites.length > 0) this.placeSprites(sprites)
    if (this.sprites) {
      this.sprites.visible = sprites.length > 0
      fitWalls(this.sprites.material, this.arena)
    }
    if (!this.cup && (cup || nextShapes.includes('cup'))) {
      this.cup = new CupMeshes()
      this.group.add(this.cup.group)
    }
    this.cup?.update(cup)
  }

  dispose(): void {
    this.sprites?.geometry.dispose()
    this.sprites?.material.dispose()
    this.cup?.dispose()
  }

  private addSprites(): SpriteMesh {
    const material = createSceneMaterial({
      vertexShader: spriteVertex,
      fragmentShader: spriteFragment,
      uniforms: { ...this.arena },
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
}
