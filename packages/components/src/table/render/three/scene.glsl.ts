import { ShaderMaterial, type ShaderMaterialParameters, UniformsLib, UniformsUtils } from 'three'

/** From 0 to 1: how much of what is inside `#ifdef RICH` to blend in. */
export const richnessHead: string = /* glsl */ `
uniform float richness;
`

// What a shader of our own needs to sit in a user's scene: its fog, and its kind of depth buffer.
// Where the scene has neither, these pieces come to nothing.

export const sceneVertexHead: string = /* glsl */ `
#include <common>
#include <fog_pars_vertex>
#include <logdepthbuf_pars_vertex>
${richnessHead}

/** Sets gl_Position from a place in the camera's space. three's fog reads it by this name. */
void placeVertex(vec4 mvPosition) {
  gl_Position = projectionMatrix * mvPosition;
  #include <logdepthbuf_vertex>
  #include <fog_vertex>
}
`

export const sceneFragmentHead: string = /* glsl */ `
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
${richnessHead}
`

/** Goes at the end of a fragment shader. */
export const sceneFragment: string = /* glsl */ `
#include <logdepthbuf_fragment>
#ifdef USE_FOG
  #ifdef PREMULTIPLIED_ALPHA
    gl_FragColor.rgb /= max(gl_FragColor.a, 1e-4);
  #endif
  #include <fog_fragment>
  #include <premultiplied_alpha_fragment>
#endif
`

/** A material for shaders that use the pieces above. */
export function createSceneMaterial(parameters: ShaderMaterialParameters): ShaderMaterial {
  const uniforms = { ...UniformsUtils.clone(UniformsLib.fog), ...parameters.uniforms }
  // In a user's canvas of medium precision, shadows would overflow and grain would turn to blocks.
  return new ShaderMaterial({ ...parameters, uniforms, fog: true, precision: 'highp' })
}
