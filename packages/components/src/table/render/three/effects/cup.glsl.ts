import { type Rgb, toLinear } from '../../../../appearance/color'
import { BINDING_DEPTH } from '../../../model/cupRings'
import { BINDING, LEATHER, LINING, STITCH, THREAD } from '../../effectLooks'
import { studio } from '../light/studio.glsl'
import { sceneFragment, sceneFragmentHead, sceneVertexHead } from '../scene.glsl'

const colorOf = (color: Rgb): string => `vec3(${toLinear(color).map((part) => part.toFixed(4))})`

const varyings = /* glsl */ `
varying vec3 vLocal;
varying vec3 vLocalNormal;
varying vec3 vNormal;
varying vec3 vAxis;
varying vec3 vToEye;
`

export const cupVertex: string = /* glsl */ `
${sceneVertexHead}
${varyings}

void main() {
  vLocal = position;
  vLocalNormal = normal;
  vNormal = mat3(modelMatrix) * normal;
  vAxis = modelMatrix[1].xyz;
  vToEye = cameraPosition - (modelMatrix * vec4(position, 1.0)).xyz;
  placeVertex(modelViewMatrix * vec4(position, 1.0));
}
`

/** Grained leather with a seam, a stitched binding at the lip and the foot, and a lining of felt. */
export const cupFragment: string = /* glsl */ `
${sceneFragmentHead}
${studio}
${varyings}
uniform float height;
uniform float radius; // at the lip
uniform float opacity;

const vec3 LEATHER = ${colorOf(LEATHER)};
const vec3 BINDING = ${colorOf(BINDING)};
const vec3 LINING = ${colorOf(LINING)};
const vec3 THREAD = ${colorOf(THREAD)};
const vec3 GROUND = vec3(0.1);
const float BINDING_DEPTH = ${BINDING_DEPTH};
const float INSET = ${STITCH.inset};
const float PITCH = ${STITCH.pitch};
const float THREAD_RADIUS = ${STITCH.width / 2};
const float HALF_STITCH = ${(STITCH.length - STITCH.width) / 2};
// Saddle stitches lie a little across their row.
const float SLANT = 0.25;
const float TURN = 6.2832;

/** The distance to the thread, from a place along a row of stitches and across it. */
float toThread(float along, float across) {
  float inStitch = (fract(along / PITCH) - 0.5) * PITCH;
  return length(vec2(max(abs(inStitch) - HALF_STITCH, 0.0), across + SLANT * inStitch));
}

/** 1 on a line, and falling to 0 at this width from it. */
float crease(float across, float width) {
  return 1.0 - smoothstep(0.0, width, abs(across));
}

void main() {
  float pixel = length(fwidth(vLocal)) * 0.5;
  float inside = step(dot(vLocal.xz, vLocalNormal.xz), 0.0);
  if (vLocal.y < 0.5 * height && abs(vLocalNormal.y) > 0.9) inside = step(0.0, vLocalNormal.y);
  // A whole number of stitches goes round. The seam is on the near side.
  float around = atan(vLocal.x, vLocal.z) / TURN * PITCH * floor(TURN * radius / PITCH);
  float fromLip = height - vLocal.y;
  float pastBinding = mix(min(fromLip, vLocal.y), fromLip, inside) - BINDING_DEPTH;
  float bound = 1.0 - smoothstep(-pixel, pixel, pastBinding);
  float felt = inside * (1.0 - bound);
  float side = (1.0 - inside) * (1.0 - bound);

  float stitch = toThread(around, pastBinding + INSET);
  if (side > 0.5) stitch = toThread(vLocal.y, abs(around) - INSET);
  float thread = 1.0 - smoothstep(-pixel, pixel, stitch - THREAD_RADIUS);
  // Grain that is finer than a pixel would only sparkle.
  float grain = (noise(vLocal * 24.0) - 0.5) * (1.0 - smoothstep(0.02, 0.06, pixel));
  float mottle = noise(vLocal * vec3(1.7, 1.1, 1.7)) + 0.5 * noise(vLocal * 6.0) - 0.75;

  vec3 color = mix(LEATHER, BINDING, bound) * (1.0 + 0.55 * mottle + 0.3 * grain);
  // Handling has worn the lip pale, and darkened the leather beside each edge.
  color = mix(color, LEATHER, 0.6 * crease(fromLip, 0.05 + 0.05 * mottle));
  color *= 1.0 - 0.35 * side * crease(pastBinding, 0.5);
  color = mix(color, LINING * (1.0 + 0.15 * mottle + 0.45 * grain), felt);
  float gap = max(crease(pastBinding - 0.02, 0.05 + pixel), side * crease(around, 0.03 + pixel));
  color *= (1.0 - 0.7 * gap) * (1.0 - 0.5 * crease(stitch, 3.0 * THREAD_RADIUS));
  color = mix(color, THREAD, thread * (1.0 - 0.4 * stitch / (THREAD_RADIUS + pixel)));

  vec3 axis = normalize(vAxis);
  vec3 toEye = normalize(vToEye);
  vec3 normal = normalize(normalize(vNormal) + axis * (0.11 * grain + 0.1 * mottle) * (1.0 - felt));
  float aslant = 1.0 - max(dot(normal, toEye), 0.0);
  // Felt catches the light where it is seen from the side, and little of that reaches the bottom.
  color += felt * (LINING + 0.02) * 0.5 * aslant * aslant;
  color *= studioDiffuse(normal, GROUND) * mix(1.15, 0.3 + 0.8 * vLocal.y / height, inside);
  float gloss = (0.035 + 0.1 * aslant * aslant * aslant) * (1.0 - max(felt, max(gap, thread)));
  color += gloss * vec3(1.0, 0.85, 0.7) * studioReflection(reflect(-toEye, normal), 0.42, GROUND);
  gl_FragColor = vec4(expose(color), opacity);
  #include <colorspace_fragment>
  ${sceneFragment}
}
`
