import { sceneFragment, sceneFragmentHead, sceneVertexHead } from './scene.glsl'
import { studio } from './studio.glsl'

/** How a sprite's kind is told to the shader. */
export const SPRITE_KINDS = { dot: 0, spot: 1, stroke: 2 }

export const spriteVertex: string = /* glsl */ `
${sceneVertexHead}
attribute vec4 start; // position and radius
attribute vec4 end;   // position and kind
attribute vec4 paint; // colour and opacity
varying vec2 vAcross;
varying vec4 vPaint;

void main() {
  vPaint = paint;
  vAcross = position.xy;
  float radius = start.w * length(modelViewMatrix[0].xyz);
  vec4 view = modelViewMatrix * vec4(start.xyz, 1.0);
  if (int(end.w) == ${SPRITE_KINDS.stroke}) {
    vec4 tip = modelViewMatrix * vec4(end.xyz, 1.0);
    vec2 along = normalize(tip.xy - view.xy + 1e-6);
    view = position.x < 0.0 ? view : tip;
    view.xy += vec2(-along.y, along.x) * position.y * radius;
    vAcross.x = 0.0;
  } else if (int(end.w) == ${SPRITE_KINDS.spot}) {
    view += modelViewMatrix * vec4(position.x, 0.0, position.y, 0.0) * start.w;
  } else {
    view.xy += position.xy * radius;
  }
  placeVertex(view);
}
`

export const spriteFragment: string = /* glsl */ `
${sceneFragmentHead}
varying vec2 vAcross;
varying vec4 vPaint;

void main() {
  gl_FragColor = vec4(vPaint.rgb, vPaint.a * (1.0 - smoothstep(0.25, 1.0, length(vAcross))));
  ${sceneFragment}
}
`

export const cupVertex: string = /* glsl */ `
${sceneVertexHead}
varying vec3 vLocal;
varying vec3 vLocalNormal;
varying vec3 vNormal;
varying vec3 vToEye;

void main() {
  vLocal = position;
  vLocalNormal = normal;
  vNormal = mat3(modelMatrix) * normal;
  vToEye = cameraPosition - (modelMatrix * vec4(position, 1.0)).xyz;
  placeVertex(modelViewMatrix * vec4(position, 1.0));
}
`

/** Tan leather outside, and a red lining that darkens towards the bottom. */
export const cupFragment: string = /* glsl */ `
${sceneFragmentHead}
${studio}
varying vec3 vLocal;
varying vec3 vLocalNormal;
varying vec3 vNormal;
varying vec3 vToEye;

void main() {
  vec3 normal = normalize(vNormal);
  bool isBottom = vLocalNormal.y > 0.1 && vLocal.y < 0.5;
  bool isLining = isBottom || dot(normalize(vLocal.xz), vLocalNormal.xz) < -0.8;
  vec3 ground = vec3(0.1);
  vec3 color = (isLining ? vec3(0.2, 0.012, 0.018) : vec3(0.15, 0.052, 0.018)) * (0.85 + 0.3 * clouds(vLocal * 9.0));
  color *= studioDiffuse(normal, ground);
  if (isLining) color *= 0.4 + 0.35 * vLocal.y;
  else color += 0.05 * studioReflection(reflect(-normalize(vToEye), normal), 0.38, ground);
  gl_FragColor = vec4(expose(color), 1.0);
  #include <colorspace_fragment>
  ${sceneFragment}
}
`
