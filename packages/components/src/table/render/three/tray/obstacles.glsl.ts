import { studio } from '../light/studio.glsl'
import { sceneFragment, sceneFragmentHead, sceneVertexHead } from '../scene.glsl'
import { placeOnArena, varyings, walls } from './arena.glsl'
import { timber, varnish } from './wood.glsl'

/** Takes the geometry of `obstacleGeometry`. */
export const obstacleVertex: string = /* glsl */ `
${sceneVertexHead}
${varyings}
${placeOnArena}
attribute vec4 block; // its middle, and half the width and depth of a box
varying vec4 vBlock;

void main() {
  vBlock = block;
  placeOnArena(position);
}
`

export const obstacleFragment: string = /* glsl */ `
${sceneFragmentHead}
${varyings}
${studio}
${timber}
${varnish}
varying vec4 vBlock;

void main() {
  vec2 point = vPlace.xz - vBlock.xy;
  float lot = lotOf(vBlock.x + 3.0 * vBlock.y);
  // The grain of a box runs along it.
  vec2 board = vBlock.z >= vBlock.w ? point.yx : point;
  vec2 fibre = board + vec2(0.7 * vPlace.y, 9.0 * lot);
  float radius = 1.5 * fromHeart(vec3(1.5 * board.x, board.y, vPlace.y), lot);
  // A post shows its end: rings that are a little off centre, and pores that are dots.
  if (vBlock.z == 0.0) {
    fibre = point * vec2(1.0, 7.0);
    radius = 1.4 * length(point + 0.16 * lot - 0.04 + 0.02 * sin(5.0 * point.yx));
  }
  gl_FragColor = vec4(expose(varnished(timber(rimColor, fibre, radius))), 1.0);
  #include <colorspace_fragment>
  ${sceneFragment}
}
`

/** Takes the geometry of `skirtGeometry`, and lays it on the floor along the key light. */
export const skirtVertex: string = /* glsl */ `
${sceneVertexHead}
${varyings}
${placeOnArena}
${studio}

void main() {
  vec2 slant = -KEY.xz / KEY.y;
  vec2 onFloor = position.xz + slant * position.y * step(0.0, dot(normal.xz, slant));
  placeOnArena(vec3(onFloor.x, 0.002, onFloor.y));
}
`

export const skirtFragment: string = /* glsl */ `
${sceneFragmentHead}
${varyings}
${walls}

void main() {
  float shade = 0.33 * smoothstep(0.0, 1.0, vNormal.y);
  gl_FragColor = vec4(0.0, 0.0, 0.0, shade * step(behindWalls(vPlace.xz), RIM_RADIUS));
  ${sceneFragment}
}
`
