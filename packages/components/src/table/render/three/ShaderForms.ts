import { type Material, Mesh, type Object3D, ShaderMaterial } from 'three'
import type { Grade, RichShaders } from '../quality/Governor'

/** Starts to compile some objects' shaders at once, and resolves when they can be used. */
export type Compile = (objects: Object3D[], form: 'plain' | 'rich') => Promise<void>

type Drawn = Mesh<Mesh['geometry'], Material>

interface Known {
  /** The material's, which goes up whenever it needs another shader. */
  version: number
  /** Equal for materials with the same rich shader. There is none if it has only a plain one. */
  richShader?: string
  isRich: boolean
}

function richShaderOf(material: Material): string | undefined {
  const defines = JSON.stringify({ ...material.defines, RICH: undefined })
  // A die's shader is put together only when it is compiled, and always has a rich form.
  if (!(material instanceof ShaderMaterial)) return defines
  const source = material.vertexShader + material.fragmentShader
  return source.includes('RICH') ? defines + source : undefined
}

/**
 * Switches a table's shaders between their plain form and their rich one, which adds what they have
 * inside `#ifdef RICH`. three keeps each form that it has compiled, so a switch compiles nothing.
 */
export class ShaderForms implements RichShaders {
  /** Blends the rich form in. At 0 it gives the plain form's picture. */
  readonly richness = { value: 0 }
  private readonly known = new WeakMap<Material, Known>()
  private readonly ready = new Set<string>()

  constructor(
    private readonly root: Object3D,
    private readonly compile: Compile,
  ) {}

  /** The meshes in use. One that hides itself, unlike its whole group, is only empty for now. */
  get meshes(): Drawn[] {
    const meshes: Drawn[] = []
    this.root.traverseVisible(({ children }) => {
      for (const child of children) if (child instanceof Mesh) meshes.push(child)
    })
    return meshes
  }

  get isReady(): boolean {
    return !this.firstUnready()
  }

  /** Gives each material the form for a frame. One whose rich shader is not ready stays plain. */
  use({ richness, mustBeRich }: Grade): void {
    for (const { material } of this.meshes) {
      const { richShader } = this.know(material)
      if (richShader === undefined) continue
      if (richness > 0 && mustBeRich) this.ready.add(richShader)
      this.shape(material, richness > 0 && this.ready.has(richShader))
    }
  }

  async readyNext(): Promise<void> {
    const next = this.firstUnready()
    if (!next) return
    const { mesh, richShader } = next
    this.shape(mesh.material, true)
    const compiling = this.compile([mesh], 'rich')
    this.shape(mesh.material, false)
    await compiling
    this.ready.add(richShader)
  }

  private firstUnready(): { mesh: Drawn; richShader: string } | undefined {
    for (const mesh of this.meshes) {
      const { richShader } = this.know(mesh.material)
      if (richShader !== undefined && !this.ready.has(richShader)) return { mesh, richShader }
    }
    return undefined
  }

  private know(material: Material): Known {
    const before = this.known.get(material)
    if (before?.version === material.version) return before
    if (material instanceof ShaderMaterial) material.uniforms.richness = this.richness
    const isRich = before?.isRich ?? false
    const known = { version: material.version, richShader: richShaderOf(material), isRich }
    this.known.set(material, known)
    // three leaves out a define that is false, but tells its shader from one that never had it.
    material.defines = { ...material.defines, RICH: isRich }
    return known
  }

  private shape(material: Material, isRich: boolean): void {
    const known = this.know(material)
    if (known.isRich === isRich) return
    material.defines = { ...material.defines, RICH: isRich }
    material.needsUpdate = true
    known.isRich = isRich
    known.version = material.version
  }
}
