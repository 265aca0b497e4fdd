import { type Material, Mesh, type Object3D, ShaderMaterial } from 'three'

/** A shader's rich form is what it has inside `#ifdef RICH`. */
export type ShaderForm = 'plain' | 'rich'

/** A die's shader is put together only when it is compiled, and always has a rich form. */
function hasRichForm(material: Material): boolean {
  if (!(material instanceof ShaderMaterial)) return true
  return material.vertexShader.includes('RICH') || material.fragmentShader.includes('RICH')
}

/** Switches a table's shaders between their forms. three keeps each form that it has compiled. */
export class ShaderForms {
  /** Blends the rich form in. At 0 it gives the plain form's picture. */
  readonly richness = { value: 0 }
  private readonly forms = new WeakMap<Material, ShaderForm>()

  constructor(private readonly root: Object3D) {}

  use(form: ShaderForm): void {
    this.root.traverse((object) => {
      if (object instanceof Mesh) this.shape(object.material, form)
    })
  }

  private shape(material: Material, form: ShaderForm): void {
    if (this.forms.get(material) === form) return
    this.forms.set(material, form)
    if (material instanceof ShaderMaterial) material.uniforms.richness = this.richness
    if (!hasRichForm(material)) return
    // three leaves out a define that is false.
    material.defines = { ...material.defines, RICH: form === 'rich' }
    material.needsUpdate = true
  }
}
