import { BufferGeometry, Float32BufferAttribute, Group, Mesh, type ShaderMaterial } from 'three'
import { toLinear } from '../../../appearance/color'
import { type ArenaShape, spanOf } from '../../model/arena'
import type { Frame } from '../../model/Frame'
import { besideRim, RIM, type RimPoint, rimCore, rimPath } from '../../model/rim'
import { arenaFragment, arenaVertex, underArenaFragment } from './arena.glsl'
import { ignoreRays } from './picking'
import { createSceneMaterial } from './scene.glsl'

/** What shaders know of the arena. See `walls` in arena.glsl.ts for its shape. */
export interface ArenaUniforms {
  walls: { value: number[] }
  wallSpans: { value: number[] }
  halfSize: { value: number[] }
  floorColor: { value: number[] }
  rimColor: { value: number[] }
  isWood: { value: boolean }
  hasTray: { value: boolean }
}

/** A point of a cross-section that is swept round the arena. */
interface Station {
  /** From the rim's inner side. */
  out: number | 'centre'
  height: number
  /** Of its normal, from straight up towards the outside. */
  tilt: number
}

const NUMBERS_PER_WALL = 3
const CORNER_STEPS = 10
const BEVEL = 0.1
const BEVEL_STEPS = 6
const UPRIGHT = Math.PI / 2

/** A quarter circle along the top of the rim, round a centre that is `out` from its inner side. */
function bevel(out: number, firstTilt: number): Station[] {
  return Array.from({ length: BEVEL_STEPS + 1 }, (_, step) => {
    const tilt = firstTilt + (UPRIGHT * step) / BEVEL_STEPS
    const height = RIM.height - BEVEL * (1 - Math.cos(tilt))
    return { out: out + BEVEL * Math.sin(tilt), height, tilt }
  })
}

const FLOOR_SECTION: Station[] = [
  { out: 'centre', height: 0, tilt: 0 },
  { out: 0, height: 0, tilt: 0 },
]
const RIM_SECTION: Station[] = [
  { out: 0, height: 0, tilt: -UPRIGHT },
  ...bevel(BEVEL, -UPRIGHT),
  ...bevel(RIM.width - BEVEL, 0),
  { out: RIM.width, height: 0, tilt: UPRIGHT },
]
const SHADOW_SECTION: Station[] = [
  { out: RIM.width - 0.05, height: 0, tilt: 0 },
  { out: RIM.width + 0.35, height: 0, tilt: 0 },
]

function sweep(path: RimPoint[], sections: Station[][]): BufferGeometry {
  const positions: number[] = []
  const normals: number[] = []
  const indices: number[] = []
  const around = path.length
  for (const section of sections) {
    for (const [station, { out, height, tilt }] of section.entries()) {
      const ring = positions.length / 3
      for (const [step, point] of path.entries()) {
        const [x, , z] = point.outward
        positions.push(...(out === 'centre' ? [0, height, 0] : besideRim(point, out, height)))
        normals.push(x * Math.sin(tilt), Math.cos(tilt), z * Math.sin(tilt))
        if (station === 0) continue
        const here = ring + step
        const next = ring + ((step + 1) % around)
        indices.push(here - around, next - around, next, here - around, next, here)
      }
    }
  }
  return new BufferGeometry()
    .setIndex(indices)
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('normal', new Float32BufferAttribute(normals, 3))
}

/** Suits a shader to the arena. It is compiled again only for another number of walls, or no tray. */
export function fitWalls(material: ShaderMaterial, { walls, hasTray }: ArenaUniforms): void {
  const count = walls.value.length / NUMBERS_PER_WALL
  const { defines } = material
  if (defines.WALL_COUNT === count && defines.HAS_TRAY === hasTray.value) return
  defines.WALL_COUNT = count
  defines.HAS_TRAY = hasTray.value
  material.needsUpdate = true
  // three unrolls only a loop whose bound is written out.
  material.onBeforeCompile = (shader) => {
    shader.fragmentShader = shader.fragmentShader.replaceAll('WALL_COUNT', String(count))
  }
}

/** The floor and its rim in one draw call, and their shadow on the page in another. */
export class ArenaMeshes {
  readonly group: Group = new Group()
  readonly uniforms: ArenaUniforms = {
    walls: { value: [] },
    wallSpans: { value: [] },
    halfSize: { value: [] },
    floorColor: { value: [] },
    rimColor: { value: [] },
    isWood: { value: false },
    hasTray: { value: true },
  }
  private readonly tray = this.addMesh(arenaFragment)
  private readonly shadow = this.addMesh(underArenaFragment)
  /** The arena that the meshes were made for. */
  private meshed?: ArenaShape

  constructor() {
    this.shadow.material.transparent = true
    this.shadow.material.depthWrite = false
  }

  /** What a ray can hit. */
  get solid(): Mesh | undefined {
    return this.group.visible ? this.tray : undefined
  }

  update({ arena, arenaLook }: Frame): void {
    const { uniforms } = this
    const hasTray = arenaLook.surface !== 'transparent'
    const core = rimCore(arena)
    uniforms.walls.value = core.walls.flatMap(({ nx, nz, distance }) => [nx, nz, distance])
    uniforms.wallSpans.value = core.walls.flatMap((_, wall) => {
      const { from, to } = spanOf(core, wall)
      return [from, to]
    })
    uniforms.halfSize.value = [arena.width / 2, arena.depth / 2]
    uniforms.floorColor.value = toLinear(arenaLook.floorColor)
    uniforms.rimColor.value = toLinear(arenaLook.rimColor)
    uniforms.isWood.value = arenaLook.surface === 'wood'
    uniforms.hasTray.value = hasTray
    fitWalls(this.tray.material, uniforms)
    fitWalls(this.shadow.material, uniforms)

    this.group.visible = hasTray
    if (hasTray && arena !== this.meshed) this.remesh(arena)
  }

  dispose(): void {
    for (const { geometry, material } of [this.tray, this.shadow]) {
      geometry.dispose()
      material.dispose()
    }
  }

  private addMesh(fragmentShader: string): Mesh<BufferGeometry, ShaderMaterial> {
    const uniforms = { ...this.uniforms }
    const material = createSceneMaterial({ uniforms, vertexShader: arenaVertex, fragmentShader })
    const mesh = new Mesh(sweep([], []), material)
    mesh.frustumCulled = false
    ignoreRays(mesh)
    this.group.add(mesh)
    return mesh
  }

  private remesh(arena: ArenaShape): void {
    const path = rimPath(arena, CORNER_STEPS)
    this.meshed = arena
    this.tray.geometry.dispose()
    this.tray.geometry = sweep(path, [FLOOR_SECTION, RIM_SECTION])
    this.shadow.geometry.dispose()
    this.shadow.geometry = sweep(path, [SHADOW_SECTION])
  }
}
