import { RIM } from '../../frameTray'
import { studio } from './studio.glsl'

const shared = /* glsl */ `
uniform vec2 halfSize;
varying vec3 vPlace;
varying vec3 vNormal;
varying vec3 vEye;

/** The distance outside the floor's rounded outline; negative inside it. */
float outside(vec2 point) {
  vec2 past = abs(point) - halfSize + ${(RIM.corner - RIM.gap).toFixed(3)};
  return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - ${RIM.corner.toFixed(3)};
}
`

/** The mesh is four corners, which this moves apart to any size. */
export const trayVertex: string = /* glsl */ `
${shared}
attribute vec2 corner;

void main() {
  vPlace = position;
  vPlace.xz += corner * (halfSize - ${(RIM.corner - RIM.gap).toFixed(3)});
  vNormal = normal;
  vEye = (inverse(modelMatrix) * vec4(cameraPosition, 1.0)).xyz;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(vPlace, 1.0);
}
`

export const trayFragment: string = /* glsl */ `
${shared}
${studio}
uniform vec3 ground;
uniform vec3 rim;
uniform bool isWood;

/** Timber along x: wavering growth rings, and pores that fade out before they would shimmer. */
float timber(vec2 point, float pixel) {
  float bend = noise(vec3(point * vec2(0.16, 0.8), 1.0));
  float rings = noise(vec3(point.x * 0.12, point.y * 5.5 + bend * 9.0, 5.0));
  float pores = noise(vec3(point.x * 1.6, point.y * 34.0 + bend * 30.0, 9.0)) - 0.5;
  return 0.62 + 0.36 * bend + 0.4 * rings + 0.3 * pores * (1.0 - smoothstep(0.02, 0.06, pixel));
}

vec3 floorColor(float pixel) {
  vec3 color = ground;
  if (isWood) {
    color *= pow(vec3(timber(vPlace.xz * 0.8, pixel)), vec3(0.55, 0.7, 0.9));
  } else {
    // Fibres are about a pixel wide at any zoom, like the nap of real cloth seen from a chair.
    float fibres = noise(vec3(vPlace.xz * min(70.0, exp2(floor(-log2(pixel)))), 0.0));
    color *= 0.8 + 0.32 * fibres + 0.08 * noise(vec3(vPlace.xz * 2.3, 4.0));
  }
  vec2 fromPool = vPlace.xz / halfSize + vec2(0.12, 0.1);
  float pool = 1.2 - 0.33 * dot(fromPool, fromPool);
  float crease = 1.0 - 0.5 * exp(outside(vPlace.xz) * 3.5);
  float rimShadow = smoothstep(-0.3, 0.25, outside(vPlace.xz + KEY.xz / KEY.y * ${RIM.height.toFixed(3)}));
  return color * pool * crease * (1.0 - 0.45 * rimShadow);
}

vec3 rimColor(float pixel) {
  vec3 normal = normalize(vNormal);
  vec3 toEye = normalize(vEye - vPlace);
  // Four lengths of timber, mitred at the corners.
  vec2 past = abs(vPlace.xz) - halfSize;
  vec2 along = past.x > past.y ? vPlace.zx + 17.0 : vPlace.xz;
  vec3 color = rim * pow(vec3(timber(along * vec2(2.0, 2.6) + vec2(0.0, 2.0 * vPlace.y), 2.0 * pixel)), vec3(1.5, 1.7, 1.9));
  color *= 0.7 + 0.3 * smoothstep(0.0, 0.03, abs(past.x - past.y));
  float mirror = 0.016 + 0.3 * pow(1.0 - max(dot(normal, toEye), 0.0), 5.0);
  vec3 lit = color * studioDiffuse(normal, ground) + mirror * studioReflection(reflect(-toEye, normal), 0.36, ground);
  return lit * (0.5 + 0.5 * smoothstep(0.0, 0.45, vPlace.y));
}

void main() {
  float pixel = length(fwidth(vPlace.xz)) * 0.7;
  gl_FragColor = vec4(expose(vNormal.y > 0.99 && vPlace.y < 0.01 ? floorColor(pixel) : rimColor(pixel)), 1.0);
  #include <colorspace_fragment>
}
`

/** The shadow that the tray itself casts on the page. */
export const underTrayFragment: string = /* glsl */ `
${shared}

void main() {
  float gap = outside(vPlace.xz - vec2(0.0, 0.05)) - ${RIM.width.toFixed(3)};
  float fade = 1.0 - smoothstep(-0.25, 0.25, gap);
  gl_FragColor = vec4(0.0, 0.0, 0.0, 0.55 * fade * fade + 0.1 * fade);
}
`
