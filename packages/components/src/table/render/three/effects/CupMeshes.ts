import { Group, LatheGeometry, Mesh, type ShaderMaterial, Vector2 } from 'three'
import { heightOf, radiusOf } from '../../../model/cupRings'
import type { Cup } from '../../../model/Frame'
import { FADING_ORDER } from '../dice/FadingDice'
import { ignoreRays } from '../picking'
import { createSceneMaterial } from '../scene.glsl'
import { cupFragment, cupVertex } from './cup.glsl'

type CupMesh = Mesh<LatheGeometry, ShaderMaterial>

const SEGMENTS = 64
/** A scale of 0 would leave the cup's matrix with no inverse. */
const SMALLEST_SIZE = 1e-4
/** A cup that fades is drawn just before the dice that do, and a whole one before the shadows. */
const ORDER = { whole: -1, depth: FADING_ORDER - 0.1, fading: FADING_ORDER - 0.05 }

/**
 * The cup. While it fades its depth is drawn first, so that its far wall and the dice that come
 * with it do not show through its near wall.
 */
export class CupMeshes {
  readonly group: Group = new Group()
  private readonly uniforms = { height: { value: 1 }, radius: { value: 1 }, opacity: { value: 1 } }
  private readonly leather = this.addMesh({ colorWrite: true })
  private readonly depth = this.addMesh({ colorWrite: false })
  private profile?: Cup['profile']

  update(cup: Cup | undefined): void {
    const opacity = cup?.opacity ?? 0
    this.leather.visible = opacity > 0
    this.depth.visible = opacity > 0 && opacity < 1
    if (!cup) return
    if (cup.profile !== this.profile) this.reshape(cup)
    this.uniforms.opacity.value = opacity
    this.leather.renderOrder = opacity < 1 ? ORDER.fading : ORDER.whole
    this.group.position.fromArray(cup.position)
    this.group.quaternion.fromArray(cup.quaternion)
    this.group.scale.setScalar(Math.max(cup.size, SMALLEST_SIZE))
  }

  dispose(): void {
    this.leather.geometry.dispose()
    this.leather.material.dispose()
    this.depth.material.dispose()
  }

  private addMesh({ colorWrite }: { colorWrite: boolean }): CupMesh {
    const material = createSceneMaterial({
      uniforms: this.uniforms,
      vertexShader: cupVertex,
      fragmentShader: cupFragment,
      transparent: true,
      colorWrite,
    })
    // Any lathe will do until there is a cup: three compiles a shader for the attributes that it finds.
    const mesh = new Mesh(new LatheGeometry(), material)
    mesh.renderOrder = ORDER.depth
    ignoreRays(mesh)
    this.group.add(mesh)
    return mesh
  }

  private reshape(cup: Cup): void {
    const points = cup.profile.map(({ radius, height }) => new Vector2(radius, height))
    this.profile = cup.profile
    this.uniforms.height.value = heightOf(cup)
    this.uniforms.radius.value = radiusOf(cup)
    this.leather.geometry.dispose()
    this.leather.geometry = new LatheGeometry(points, SEGMENTS)
    this.depth.geometry = this.leather.geometry
  }
}
