import { lerp } from '@pipkit/physics-core/internal'
import { type BufferGeometry, Group, Mesh, type ShaderMaterial, type Texture } from 'three'
import { toLinear } from '../../../../appearance/color'
import { type ArenaShape, spanOf } from '../../../model/arena'
import type { Frame } from '../../../model/Frame'
import { obstaclesIn } from '../../../model/obstacles'
import { RIM, rimCore, rimPath } from '../../../model/rim'
import { ignoreRays } from '../picking'
import { createSceneMaterial } from '../scene.glsl'
import { arenaVertex, underArenaFragment } from './arena.glsl'
import { createCasterUniforms, writeCasters } from './casters'
import { floorFragment } from './floor.glsl'
import { createGrain } from './grain'
import { obstacleGeometry, skirtGeometry } from './obstacleGeometry'
import { obstacleFragment, obstacleVertex, skirtFragment, skirtVertex } from './obstacles.glsl'
import { rimFragment } from './rim.glsl'
import { bevel, type Station, sweep, UPRIGHT } from './sweep'

/** What shaders know of the arena. See `walls` in arena.glsl.ts for its shape. */
export interface ArenaUniforms {
  /** None if it is round. */
  walls: { value: number[] }
  wallSpans: { value: number[] }
  halfSize: { value: number[] }
  floorColor: { value: number[] }
  rimColor: { value: number[] }
  hasTray: { value: boolean }
  isWood: { value: boolean }
  /** Made for the first tray that is seen. */
  grainTile: { value: Texture | null }
}

type ArenaMesh = Mesh<BufferGeometry, ShaderMaterial>

const NUMBERS_PER_WALL = 3
const CORNER_STEPS = 16
const BEVEL = 0.1

const FLOOR_SECTION: Station[] = [
  { out: 'centre', height: 0, tilt: 0 },
  { out: 0, height: 0, tilt: 0 },
]
/** The rim's top is a little domed to the light, so that a sheen slides across it. */
const CROWN = 0.2
const crowned =
  (side: number) =>
  (station: Station): Station => ({
    ...station,
    tilt: side * lerp(CROWN, UPRIGHT, Math.abs(station.tilt) / UPRIGHT),
  })
const RIM_SECTION: Station[] = [
  { out: 0, height: 0, tilt: -UPRIGHT },
  ...bevel({ out: BEVEL, top: RIM.height, radius: BEVEL }, -UPRIGHT).map(crowned(-1)),
  ...bevel({ out: RIM.width - BEVEL, top: RIM.height, radius: BEVEL }, 0).map(crowned(1)),
  { out: RIM.width, height: 0, tilt: UPRIGHT },
]
const SHADOW_SECTION: Station[] = [
  { out: RIM.width - 0.05, height: 0, tilt: 0 },
  { out: RIM.width + 0.35, height: 0, tilt: 0 },
]

/** Suits a shader to the arena. It is compiled again only for another kind of outline, or no tray. */
export function fitWalls(material: ShaderMaterial, { walls, hasTray }: ArenaUniforms): void {
  const count = walls.value.length / NUMBERS_PER_WALL
  const { defines } = material
  if (defines.WALL_COUNT === count && defines.HAS_TRAY === hasTray.value) return
  defines.WALL_COUNT = count
  defines.IS_ROUND = count === 0
  defines.HAS_TRAY = hasTray.value
  material.needsUpdate = true
  // three unrolls only a loop whose bound is written out.
  material.onBeforeCompile = (shader) => {
    shader.fragmentShader = shader.fragmentShader.replaceAll('WALL_COUNT', String(count))
  }
}

function reshape(mesh: ArenaMesh, geometry: BufferGeometry): void {
  mesh.geometry.dispose()
  mesh.geometry = geometry
}

/**
 * The floor, its rim and their shadow on the page, in a draw call each, so that no pixel pays for
 * another's shader. Any obstacles take two more.
 */
export class ArenaMeshes {
  readonly group: Group = new Group()
  readonly uniforms: ArenaUniforms = {
    walls: { value: [] },
    wallSpans: { value: [] },
    halfSize: { value: [] },
    floorColor: { value: [] },
    rimColor: { value: [] },
    hasTray: { value: true },
    isWood: { value: false },
    grainTile: { value: null },
  }
  private readonly casters = createCasterUniforms()
  private readonly floor = this.addMesh(arenaVertex, floorFragment)
  private readonly rim = this.addMesh(arenaVertex, rimFragment)
  private readonly shadow = this.addShadow(arenaVertex, underArenaFragment)
  /** Made when first needed, so that a plain tray compiles no shaders for them. */
  private obstacles?: { wood: ArenaMesh; skirts: ArenaMesh }
  /** The arena that the meshes were made for. */
  private meshed?: ArenaShape

  /** What a ray can hit. */
  get solids(): Mesh[] {
    return this.group.visible ? [this.floor, this.rim] : []
  }

  update(frame: Frame, { isRich }: { isRich: boolean }): void {
    const { arena, arenaLook } = frame
    const { uniforms } = this
    const hasTray = arenaLook.surface !== 'transparent'
    const core = rimCore(arena)
    const walls = arena.isRound ? [] : core.walls
    uniforms.walls.value = walls.flatMap(({ nx, nz, distance }) => [nx, nz, distance])
    uniforms.wallSpans.value = walls.flatMap((_, wall) => {
      const { from, to } = spanOf(core, wall)
      return [from, to]
    })
    uniforms.halfSize.value = [arena.width / 2, arena.depth / 2]
    uniforms.floorColor.value = toLinear(arenaLook.floorColor)
    uniforms.rimColor.value = toLinear(arenaLook.rimColor)
    uniforms.hasTray.value = hasTray
    uniforms.isWood.value = arenaLook.surface === 'wood'

    this.group.visible = hasTray
    if (!hasTray) return
    uniforms.grainTile.value ??= createGrain()
    if (arena !== this.meshed) this.remesh(arena)
    if (isRich) writeCasters(this.casters, frame)
    this.layFloor(uniforms.isWood.value)
    for (const { material } of this.meshes) fitWalls(material, uniforms)
  }

  dispose(): void {
    this.uniforms.grainTile.value?.dispose()
    for (const { geometry, material } of this.meshes) {
      geometry.dispose()
      material.dispose()
    }
  }

  private get meshes(): ArenaMesh[] {
    return [this.floor, this.rim, this.shadow, ...Object.values(this.obstacles ?? {})]
  }

  private addMesh(vertexShader: string, fragmentShader: string): ArenaMesh {
    const uniforms = { ...this.uniforms, ...this.casters }
    const material = createSceneMaterial({ uniforms, vertexShader, fragmentShader })
    const mesh = new Mesh(sweep([]), material)
    mesh.frustumCulled = false
    ignoreRays(mesh)
    this.group.add(mesh)
    return mesh
  }

  private addShadow(vertexShader: string, fragmentShader: string): ArenaMesh {
    const mesh = this.addMesh(vertexShader, fragmentShader)
    mesh.material.transparent = true
    mesh.material.depthWrite = false
    return mesh
  }

  private layFloor(isWood: boolean): void {
    const { material } = this.floor
    if (material.defines.IS_WOOD === isWood) return
    material.defines.IS_WOOD = isWood
    material.needsUpdate = true
  }

  private remesh(arena: ArenaShape): void {
    const path = rimPath(arena, CORNER_STEPS)
    this.meshed = arena
    reshape(this.floor, sweep([{ path, section: FLOOR_SECTION }]))
    reshape(this.rim, sweep([{ path, section: RIM_SECTION }]))
    reshape(this.shadow, sweep([{ path, section: SHADOW_SECTION }]))

    const obstacles = obstaclesIn(arena)
    if (!this.obstacles && obstacles.length === 0) return
    this.obstacles ??= {
      wood: this.addMesh(obstacleVertex, obstacleFragment),
      skirts: this.addShadow(skirtVertex, skirtFragment),
    }
    reshape(this.obstacles.wood, obstacleGeometry(obstacles))
    reshape(this.obstacles.skirts, skirtGeometry(obstacles))
  }
}
