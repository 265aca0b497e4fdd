import { type ShapeName, shapes } from '@pipkit/physics-core'
import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  type IUniform,
  Matrix4,
  MeshStandardMaterial,
  Quaternion,
  ShaderMaterial,
  Vector3,
} from 'three'
import { appearanceOf, coreOf } from '../../../appearance/appearances'
import { toLinear } from '../../../appearance/color'
import type { Piece } from '../../model/Scene'
import type { TableLook } from '../../TableLook'
import { fragmentHead, fragmentLight, fragmentSurface, vertexBody, vertexHead } from './dice.glsl'
import { type Detail, dieGeometry } from './dieGeometry'
import { shadowGeometry } from './shadowGeometry'
import { shadowFragment, shadowVertex } from './shadows.glsl'

export type Uniforms = Record<string, IUniform>

const THREES_LIGHTING = /#include <(lights_(?!pars_begin)\w+|aomap_fragment)>/g

const matrix = new Matrix4()
const position = new Vector3()
const quaternion = new Quaternion()
const size = new Vector3()

/** Fills a shader's array, which has room for the d20's faces and the d12's corners. */
const twenty = (vectors: number[][]): number[] =>
  Array.from({ length: 20 }, (_, at) => vectors[at % vectors.length]).flat()

function addColumn(geometry: BufferGeometry, name: string, width: number, capacity: number): void {
  const column = new InstancedBufferAttribute(new Float32Array(capacity * width), width)
  geometry.setAttribute(name, column.setUsage(DynamicDrawUsage))
}

function write(geometry: BufferGeometry, name: string, instance: number, values: number[]): void {
  const column = geometry.attributes[name] as InstancedBufferAttribute
  column.set(values, instance * column.itemSize).needsUpdate = true
}

function diceMaterial(uniforms: Uniforms): MeshStandardMaterial {
  const material = new MeshStandardMaterial()
  const before = (source: string, anchor: string, code: string): string =>
    source.replace(anchor, `${code}\n${anchor}`)
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms)
    shader.vertexShader = before(shader.vertexShader, 'void main()', vertexHead)
    shader.vertexShader = before(shader.vertexShader, '#include <project_vertex>', vertexBody)
    shader.fragmentShader = before(shader.fragmentShader, 'void main()', fragmentHead)
    shader.fragmentShader = before(
      shader.fragmentShader,
      '#include <emissivemap_fragment>',
      fragmentSurface,
    )
    shader.fragmentShader = before(
      shader.fragmentShader,
      '#include <opaque_fragment>',
      fragmentLight,
    )
    // Under the studio's light three's own is never seen, yet it is most of what gets compiled.
    shader.fragmentShader = shader.fragmentShader.replace(
      THREES_LIGHTING,
      '#ifndef STUDIO\n$&\n#endif',
    )
  }
  return material
}

/** Every die of one shape, in two draw calls: the dice and their shadows. */
export class DiceBatch {
  readonly dice: InstancedMesh<BufferGeometry, MeshStandardMaterial>
  readonly shadows: InstancedMesh<BufferGeometry, ShaderMaterial>
  private pieces: Piece[] = []

  constructor(
    shape: ShapeName,
    readonly capacity: number,
    readonly detail: Detail,
    shared: Uniforms,
  ) {
    const { faces, inradius, radius } = shapes[shape]
    const core = coreOf(shape)
    const uniforms: Uniforms = {
      ...shared,
      faceNormals: { value: twenty(faces.map(({ normal }) => normal)) },
      faceCount: { value: faces.length },
      inradius: { value: inradius },
      coreCorners: { value: twenty(core) },
      cornerCount: { value: core.length },
      meanRadius: { value: 0.6 * inradius + 0.4 * radius },
      rounding: { value: appearanceOf(shape).rounding },
      sideFade: { value: appearanceOf(shape).table.sideFade },
    }

    const solid = dieGeometry(shape, detail)
    for (const name of ['body', 'accent', 'ink']) addColumn(solid, name, 4, capacity)
    addColumn(solid, 'result', 2, capacity)
    this.dice = new InstancedMesh(solid, diceMaterial(uniforms), capacity)
    this.dice.name = shape
    this.dice.instanceMatrix.setUsage(DynamicDrawUsage)

    const patch = shadowGeometry(detail)
    for (const name of ['place', 'turn', 'glow']) addColumn(patch, name, 4, capacity)
    addColumn(patch, 'contact', 1, capacity)
    const shade = new ShaderMaterial({
      ...{ uniforms, vertexShader: shadowVertex, fragmentShader: shadowFragment },
      ...{ transparent: true, premultipliedAlpha: true, depthWrite: false },
      // The weights of its corners would overflow in a user's canvas of medium precision.
      precision: 'highp',
    })
    this.shadows = new InstancedMesh(patch, shade, capacity)
    // Their bounds would be those of the first frame.
    this.dice.frustumCulled = this.shadows.frustumCulled = false
  }

  /** Takes a new set of pieces, or a new look. `rows` gives each one's row in the label table. */
  dress(pieces: Piece[], rows: number[], look: TableLook, studioLit: boolean): void {
    const { material, geometry } = this.dice
    const defines = {
      STANDARD: '',
      [look.material.toUpperCase()]: '',
      ...(studioLit && { STUDIO: '' }),
    }
    if (JSON.stringify(defines) !== JSON.stringify(material.defines)) {
      material.defines = defines
      material.toneMapped = !studioLit
      material.needsUpdate = true
    }
    material.roughness = look.roughness
    this.dice.castShadow = this.dice.receiveShadow = !studioLit
    this.pieces = pieces
    pieces.forEach((piece, at) => {
      const { accent, ink } = look.dress(piece)
      write(geometry, 'accent', at, [...toLinear(accent), 3.7 * (piece.index % 40)])
      write(geometry, 'ink', at, [...toLinear(ink), rows[at]])
    })
  }

  /** Copies this frame's poses to the GPU's buffers. */
  place(look: TableLook): void {
    const { dice, shadows, pieces } = this
    pieces.forEach((piece, at) => {
      const { color, glow } = look.dress(piece)
      position.fromArray(piece.position)
      quaternion.fromArray(piece.quaternion)
      dice.setMatrixAt(at, matrix.compose(position, quaternion, size.setScalar(piece.size)))
      write(dice.geometry, 'body', at, [...toLinear(color), piece.dim])
      write(dice.geometry, 'result', at, [piece.face - 1, piece.settled])
      write(shadows.geometry, 'place', at, [...piece.position, piece.size])
      // The eye cannot follow the contacts of small dice until they stop.
      write(shadows.geometry, 'contact', at, [this.detail === 'fine' ? 1 : piece.settled])
      write(shadows.geometry, 'turn', at, piece.quaternion)
      write(
        shadows.geometry,
        'glow',
        at,
        glow ? [...glow, 0.95 * piece.settled * piece.size] : [0, 0, 0, 0],
      )
    })
    dice.instanceMatrix.needsUpdate = true
    dice.boundingSphere = null
    dice.count = shadows.count = pieces.length
    dice.visible = shadows.visible = pieces.some((piece) => piece.size > 0)
  }

  /** Replaces a batch that has become too small, or has the wrong detail. */
  takeMaterialsOf(old: DiceBatch): void {
    ;[this.dice.material, old.dice.material] = [old.dice.material, this.dice.material]
    ;[this.shadows.material, old.shadows.material] = [old.shadows.material, this.shadows.material]
    old.dispose()
  }

  dispose(): void {
    for (const mesh of [this.dice, this.shadows]) {
      mesh.removeFromParent()
      mesh.geometry.dispose()
      mesh.material.dispose()
      mesh.dispose()
    }
  }
}
