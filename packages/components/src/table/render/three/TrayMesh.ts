import { BufferGeometry, Float32BufferAttribute, Group, Mesh, ShaderMaterial } from 'three'
import { RIM } from '../../frameTray'
import type { Uniforms } from './DiceBatch'
import { trayFragment, trayVertex, underTrayFragment } from './tray.glsl'

/** A point of a cross-section: how far out from the floor's edge, how high, and its normal's tilt. */
type Station = [out: number, height: number, tilt: number]

const CORNER_STEPS = 10
const BEVEL = 0.1
const BEVEL_STEPS = 6

/** Sweeps cross-sections round the tray's four corners. */
function sweep(...sections: Station[][]): BufferGeometry {
  const data = { position: [], normal: [], corner: [] } as Record<string, number[]>
  const indices: number[] = []
  const around = 4 * (CORNER_STEPS + 1)
  for (const section of sections) {
    section.forEach(([out, height, tilt], station) => {
      const ring = data.corner.length / 2
      for (let step = 0; step < around; step++) {
        const quarter = Math.floor(step / (CORNER_STEPS + 1))
        const angle = ((quarter + (step % (CORNER_STEPS + 1)) / CORNER_STEPS) * Math.PI) / 2
        const [x, z] = [Math.cos(angle), Math.sin(angle)]
        const isCentre = out === -Infinity
        const radius = isCentre ? 0 : RIM.corner + out
        data.position.push(x * radius, height, z * radius)
        data.normal.push(x * Math.sin(tilt), Math.cos(tilt), z * Math.sin(tilt))
        data.corner.push(...(isCentre ? [0, 0] : [quarter % 3 ? -1 : 1, quarter < 2 ? 1 : -1]))
        if (station === 0) continue
        const [here, next] = [ring + step, ring + ((step + 1) % around)]
        indices.push(here - around, next - around, next, here - around, next, here)
      }
    })
  }
  const geometry = new BufferGeometry().setIndex(indices)
  for (const [name, values] of Object.entries(data)) {
    geometry.setAttribute(name, new Float32BufferAttribute(values, name === 'corner' ? 2 : 3))
  }
  return geometry
}

function rimSection(): Station[] {
  const bevel = (centre: number, from: number): Station[] =>
    Array.from({ length: BEVEL_STEPS + 1 }, (_, step) => {
      const tilt = from + ((step / BEVEL_STEPS) * Math.PI) / 2
      return [centre + BEVEL * Math.sin(tilt), RIM.height - BEVEL * (1 - Math.cos(tilt)), tilt]
    })
  const upright = Math.PI / 2
  return [
    [0, 0, -upright],
    ...bevel(BEVEL, -upright),
    ...bevel(RIM.width - BEVEL, 0),
    [RIM.width, 0, upright],
  ]
}

/** The floor and its rim in one draw call, and their shadow on the page in another. */
export class TrayMesh extends Group {
  private readonly parts: Mesh<BufferGeometry, ShaderMaterial>[]

  constructor(uniforms: Uniforms) {
    super()
    const shader = { uniforms, vertexShader: trayVertex }
    const floor: Station[] = [
      [-Infinity, 0, 0],
      [0, 0, 0],
    ]
    const skirt: Station[] = [
      [RIM.width - 0.05, 0, 0],
      [RIM.width + 0.35, 0, 0],
    ]
    this.parts = [
      new Mesh(
        sweep(floor, rimSection()),
        new ShaderMaterial({ ...shader, fragmentShader: trayFragment }),
      ),
      new Mesh(
        sweep(skirt),
        new ShaderMaterial({
          ...shader,
          fragmentShader: underTrayFragment,
          transparent: true,
          depthWrite: false,
        }),
      ),
    ]
    for (const part of this.parts) {
      part.frustumCulled = false
      this.add(part)
    }
  }

  release(): void {
    for (const { geometry, material } of this.parts) {
      geometry.dispose()
      material.dispose()
    }
  }
}
