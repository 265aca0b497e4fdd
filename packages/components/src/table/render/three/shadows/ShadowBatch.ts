import type { SolidName } from '@pipkit/physics-core'
import { scale, solids } from '@pipkit/physics-core/internal'
import {
  CustomBlending,
  DoubleSide,
  DynamicDrawUsage,
  Group,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  MaxEquation,
  Mesh,
  OneFactor,
  OneMinusSrcAlphaFactor,
  OneMinusSrcColorFactor,
  type ShaderMaterial,
  type ShaderMaterialParameters,
} from 'three'
import type { DiceMaterial } from '../../../../appearance/themes'
import type { ArenaShape } from '../../../model/arena'
import { canBeClear, clearnessOf } from '../../../model/clearness'
import type { Piece } from '../../../model/Frame'
import type { PieceLook } from '../../../model/look'
import { shareBeyondRim } from '../../../model/row'
import { MOST_CORNERS, type Uniforms } from '../dice/diceMaterials'
import type { Detail } from '../dice/dieGeometry'
import { ignoreRays } from '../picking'
import { createSceneMaterial } from '../scene.glsl'
import { type ArenaUniforms, fitWalls } from '../tray/ArenaMeshes'
import { causticFragment, causticVertex } from './caustics.glsl'
import { causticGeometry, wheelGeometry } from './shadowGeometry'
import {
  CONTACT_HEIGHT,
  contactFragment,
  contactVertex,
  shadowFragment,
  shadowVertex,
} from './shadows.glsl'

interface ShadowOptions {
  shape: SolidName
  material: DiceMaterial
  isStudioLit: boolean
  arena: ArenaUniforms
  /** Those of the dice, which describe their solid. */
  uniforms: Uniforms
}

type FloorMesh = Mesh<InstancedBufferGeometry, ShaderMaterial>

/** The attributes of a die, of four numbers each. The shaders say what they hold. */
const COLUMNS = ['place', 'turn', 'glow', 'passed', 'showing']
const NUMBERS_PER_DIE = 4 * COLUMNS.length
const SMALLEST_CAPACITY = 32
const GLOW_OPACITY = 0.95
const NOTHING = [0, 0, 0, 0]
/** Every shadow is drawn first, and all of these before the dice that blend. */
const ORDER = { shadows: 0, contacts: 0.1, caustics: 0.25 }
/** No shadow's edge is sharper than a pixel of the smallest dice that have its detail. In u. */
const SHARPEST_FADE: Record<Detail, number> = { fine: 0.018, coarse: 0.05 }

const SHADOWS: ShaderMaterialParameters = {
  vertexShader: shadowVertex,
  fragmentShader: shadowFragment,
  blendDst: OneMinusSrcAlphaFactor,
  // On the page, shadows that overlap are no darker than one.
  blendEquationAlpha: MaxEquation,
}

const CONTACTS: ShaderMaterialParameters = {
  vertexShader: contactVertex,
  fragmentShader: contactFragment,
  blendDst: OneMinusSrcAlphaFactor,
}

const CAUSTICS: ShaderMaterialParameters = {
  vertexShader: causticVertex,
  fragmentShader: causticFragment,
  // Beams add up, but never burn out.
  blendDst: OneMinusSrcColorFactor,
  side: DoubleSide,
  forceSinglePass: true,
}

/** The hue of the light that comes through a die, at full brightness, and how much of it does. */
function lightThrough(look: PieceLook): number[] {
  const clearness = clearnessOf(look)
  if (clearness === 0) return NOTHING
  return [...scale(look.color, 1 / Math.max(...look.color)), clearness]
}

/** What the dice of one shape lay on the floor: shadows, contacts and any coloured light, in a draw call each. */
export class ShadowBatch {
  readonly group: Group = new Group()
  private readonly keyShare = { value: 1 }
  private readonly sharpestFade = { value: 0 }
  private readonly shadows: FloorMesh
  private readonly contacts: FloorMesh
  private readonly caustics?: FloorMesh
  private rows = new InstancedInterleavedBuffer(new Float32Array(), NUMBERS_PER_DIE)
  private detail?: Detail

  constructor(private readonly options: ShadowOptions) {
    this.shadows = this.addMesh(SHADOWS, ORDER.shadows)
    this.contacts = this.addMesh(CONTACTS, ORDER.contacts)
    if (canBeClear(options.material)) this.caustics = this.addMesh(CAUSTICS, ORDER.caustics)
    // A scene that lights the dice casts their shadows too. Only a tray does not take those.
    this.shadows.onBeforeRender = ({ shadowMap }) => {
      const isSceneCasting = !options.isStudioLit && shadowMap.enabled
      this.keyShare.value = isSceneCasting && !options.arena.hasTray.value ? 0 : 1
    }
  }

  update(pieces: Piece[], { detail, arena }: { detail: Detail; arena: ArenaShape }): void {
    if (detail !== this.detail || pieces.length > this.rows.count) {
      this.remesh(pieces.length, detail)
    }
    for (const [at, piece] of pieces.entries()) {
      this.rows.set(this.rowOf(piece, arena), at * NUMBERS_PER_DIE)
    }
    this.rows.needsUpdate = true
    for (const mesh of this.meshes) {
      fitWalls(mesh.material, this.options.arena)
      mesh.geometry.instanceCount = pieces.length
      mesh.visible = pieces.some((piece) => piece.size > 0)
    }
    this.contacts.visible &&= pieces.some((piece) => this.contactOf(piece) > 0)
  }

  dispose(): void {
    for (const { geometry, material } of this.meshes) {
      geometry.dispose()
      material.dispose()
    }
  }

  private get meshes(): FloorMesh[] {
    return [this.shadows, this.contacts, ...(this.caustics ? [this.caustics] : [])]
  }

  private addMesh(parameters: ShaderMaterialParameters, renderOrder: number): FloorMesh {
    const material = createSceneMaterial({
      ...parameters,
      uniforms: {
        ...this.options.uniforms,
        keyShare: this.keyShare,
        sharpestFade: this.sharpestFade,
      },
      defines: { MOST_CORNERS },
      transparent: true,
      premultipliedAlpha: true,
      blending: CustomBlending,
      blendSrc: OneFactor,
      depthWrite: false,
    })
    const mesh = new Mesh(new InstancedBufferGeometry(), material)
    mesh.frustumCulled = false
    mesh.renderOrder = renderOrder
    ignoreRays(mesh)
    this.group.add(mesh)
    return mesh
  }

  private remesh(count: number, detail: Detail): void {
    const capacity = Math.max(SMALLEST_CAPACITY, 2 * count)
    const numbers = new Float32Array(capacity * NUMBERS_PER_DIE)
    this.rows = new InstancedInterleavedBuffer(numbers, NUMBERS_PER_DIE).setUsage(DynamicDrawUsage)
    this.detail = detail
    this.sharpestFade.value = SHARPEST_FADE[detail]
    for (const mesh of this.meshes) {
      mesh.geometry.dispose()
      mesh.geometry =
        mesh === this.caustics ? causticGeometry(this.options.shape) : wheelGeometry(detail)
      for (const [column, name] of COLUMNS.entries()) {
        mesh.geometry.setAttribute(name, new InterleavedBufferAttribute(this.rows, 4, 4 * column))
      }
    }
  }

  /** The eye cannot follow the contacts of small dice until they stop. */
  private contactOf({ shape, position, settled }: Piece): number {
    if (position[1] - solids[shape].radius > CONTACT_HEIGHT) return 0
    return this.detail === 'fine' ? 1 : settled
  }

  private rowOf(piece: Piece, arena: ArenaShape): number[] {
    const { look, position, quaternion, size, settled } = piece
    const glow = look.glow ? [...look.glow, GLOW_OPACITY * settled] : NOTHING
    const contact = this.contactOf(piece)
    const showing = [piece.shadow * size, contact, shareBeyondRim(arena, piece), look.roughness]
    return [...position, size, ...quaternion, ...glow, ...lightThrough(look), ...showing]
  }
}
