import { RIM } from '../../../model/rim'
import { studio } from '../light/studio.glsl'
import { sceneFragment, sceneFragmentHead } from '../scene.glsl'
import { outside, varyings } from './arena.glsl'
import { timber } from './wood.glsl'

/** The lit floor, without its grain. Needs `floorColor` and `halfSize`. */
const floorLook = /* glsl */ `
/** From 1 in the middle of the key light's pool, to about 0 in the tray's corners. */
float poolAt(vec2 point) {
  vec2 fromPool = point / halfSize + vec2(0.15, 0.12);
  return max(1.0 - 0.45 * dot(fromPool, fromPool), 0.0);
}

vec3 floorSeen(vec2 point) {
  return floorColor * (0.66 + 0.52 * poolAt(point));
}
`

const felt = /* glsl */ `
// Its fibres, their tufts and its nap are the same tile, turned and scaled so that no repeat shows.
const mat2 FINE = mat2(0.62, 0.26, -0.26, 0.62);
const mat2 COARSE = mat2(0.1, -0.14, 0.14, 0.1);
const mat2 NAP = mat2(0.011, 0.006, -0.004, 0.016);

vec3 shadeFelt(vec2 point) {
  vec3 lit = floorSeen(point);
  float pile = 1.25 * (texture(grainTile, FINE * point).r - 0.5) + 0.3 * (texture(grainTile, COARSE * point).a - 0.5);
  #ifdef RICH
    // Cloth is lighter where its nap has been brushed towards the light.
    float nap = texture(grainTile, NAP * point).a + texture(grainTile, 2.9 * point * NAP).a - 1.0;
    float hairs = max(texture(grainTile, 0.6 * point * FINE).r - 0.66, 0.0);
    pile += richness * (0.06 * nap + 0.5 * hairs);
  #endif
  // Pale cloth hides its fibres, since light passes from one to the next. On dark cloth they glint.
  return lit + pile * (lit * (1.0 - 0.75 * floorColor) + 0.008);
}
`

const boards = /* glsl */ `
const float BOARD_WIDTH = 2.1;

vec3 shadeBoards(vec2 point) {
  float board = floor(point.y / BOARD_WIDTH + 0.5);
  float across = point.y - board * BOARD_WIDTH;
  float lot = lotOf(board);
  // A joiner turns every other board end for end.
  float along = point.x * (1.0 - 2.0 * mod(board, 2.0));
  float radius = fromHeart(vec3(across + 0.8 * lot - 0.3, along, 0.0), lot);
  vec4 wood = timber(floorSeen(point) * (0.9 + 0.2 * lot), point.yx + vec2(0.0, 7.0 * board), radius);
  float pool = poolAt(point + 0.25 * halfSize);
  float sheen = 0.035 * pool * pool * pool * (1.0 - wood.a);
  return (wood.rgb + sheen) * joint(0.5 * BOARD_WIDTH - abs(across), fwidth(point.y));
}
`

/** The floor with its grain, as it is seen through a clear die. Needs `floorColor`. */
export const floorInDetail: string = /* glsl */ `
uniform vec2 halfSize;
uniform bool isWood;
${timber}
${floorLook}
${boards}
${felt}

vec3 shadeFloor(vec2 point) {
  return isWood ? shadeBoards(point) : shadeFelt(point);
}
`

export const floorFragment: string = /* glsl */ `
${sceneFragmentHead}
${varyings}
${outside}
${studio}
${timber}
uniform vec3 floorColor;
${floorLook}
#ifdef IS_WOOD
${boards}
#define shadeFloor shadeBoards
#else
${felt}
#define shadeFloor shadeFelt
#endif

void main() {
  float nearRim = max(1.0 + outside(vPlace.xz) / 0.7, 0.0);
  nearRim *= nearRim;
  float crease = 1.0 - 0.25 * nearRim - 0.4 * eighth(nearRim);
  float rimShadow = smoothstep(-0.06, 0.1, outside(vPlace.xz + KEY.xz / KEY.y * ${RIM.height.toFixed(3)}));
  gl_FragColor = vec4(expose(shadeFloor(vPlace.xz) * crease * (1.0 - 0.56 * rimShadow)), 1.0);
  #include <colorspace_fragment>
  ${sceneFragment}
}
`
