import { RIM } from '../../../model/rim'
import { sceneFragment, sceneFragmentHead, sceneVertexHead } from '../scene.glsl'

/**
 * The arena's shape: a convex polygon, which is grown by `RIM_RADIUS` to give the floor. Loops over
 * its walls run for every pixel, so they are unrolled, and a round one has a formula instead.
 */
export const walls: string = /* glsl */ `
uniform vec2 halfSize;
const float RIM_RADIUS = ${RIM.radius.toFixed(3)};

#ifdef IS_ROUND
/** The oval's equation, divided by its slope: exact for a circle, and close near any oval's edge. */
float behindWalls(vec2 point) {
  vec2 radii = halfSize + ${RIM.gap.toFixed(3)};
  float share = length(point / radii) + 1e-5;
  return share * (share - 1.0) / (length(point / (radii * radii)) + 1e-5) + RIM_RADIUS;
}
#else
uniform vec3 walls[WALL_COUNT]; // inward normal, and distance from the origin
const float FAR_AWAY = 1e4;

float behind(vec3 wall, vec2 point) {
  return -dot(wall.xy, point) - wall.z;
}

/** How far a point is behind the wall that it is furthest behind; negative inside them all. */
float behindWalls(vec2 point) {
  float furthest = -FAR_AWAY;
  #pragma unroll_loop_start
  for (int i = 0; i < WALL_COUNT; i++) {
    furthest = max(furthest, behind(walls[i], point));
  }
  #pragma unroll_loop_end
  return furthest;
}
#endif
`

export const varyings: string = /* glsl */ `
varying vec3 vPlace;
varying vec3 vNormal;
varying vec3 vEye;
`

export const outside: string = /* glsl */ `
${walls}
#ifndef IS_ROUND
uniform vec2 wallSpans[WALL_COUNT]; // where each wall begins and ends, measured along it
#endif

/** The distance outside the floor's rounded outline; negative inside it. */
float outside(vec2 point) {
  float gap = behindWalls(point);
  #ifndef IS_ROUND
  // Outside the polygon, the nearest part of it may be a corner.
  if (gap > 0.0) {
    float nearest = FAR_AWAY;
    float along;
    vec2 toWall;
    #pragma unroll_loop_start
    for (int i = 0; i < WALL_COUNT; i++) {
      along = walls[i].x * point.y - walls[i].y * point.x;
      toWall = vec2(behind(walls[i], point), along - clamp(along, wallSpans[i].x, wallSpans[i].y));
      nearest = min(nearest, dot(toWall, toWall));
    }
    #pragma unroll_loop_end
    gap = sqrt(nearest);
  }
  #endif
  return gap - RIM_RADIUS;
}
`

export const placeOnArena: string = /* glsl */ `
void placeOnArena(vec3 place) {
  vPlace = place;
  vNormal = normal;
  vEye = (inverse(modelMatrix) * vec4(cameraPosition, 1.0)).xyz;
  placeVertex(modelViewMatrix * vec4(place, 1.0));
}
`

export const arenaVertex: string = /* glsl */ `
${sceneVertexHead}
${varyings}
${placeOnArena}

void main() {
  placeOnArena(position);
}
`

/** The shadow that the arena itself casts on the page. */
export const underArenaFragment: string = /* glsl */ `
${sceneFragmentHead}
${varyings}
${outside}

void main() {
  // A soft shadow that falls away from the light, and a dark line where the tray stands.
  float soft = 1.0 - smoothstep(-0.2, 0.2, outside(vPlace.xz - vec2(0.09, 0.09)) - ${RIM.width.toFixed(3)});
  float line = max(1.0 - (outside(vPlace.xz) - ${RIM.width.toFixed(3)}) / 0.12, 0.0);
  gl_FragColor = vec4(0.0, 0.0, 0.0, 0.34 * soft + 0.2 * min(line * line * line, 1.0));
  ${sceneFragment}
}
`
