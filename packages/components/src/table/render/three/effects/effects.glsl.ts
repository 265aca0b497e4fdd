import { FRINGE_BRIGHTNESS, RING_LINE } from '../../effectLooks'
import { sceneFragment, sceneFragmentHead, sceneVertexHead } from '../scene.glsl'
import { walls } from '../tray/arena.glsl'

/** How a sprite's kind is told to the shader. */
export const SPRITE_KINDS = { dot: 0, spot: 1, stroke: 2, ring: 3, star: 4 }

export const spriteVertex: string = /* glsl */ `
${sceneVertexHead}
attribute vec4 start; // position and radius
attribute vec4 end;   // position and kind
attribute vec4 paint; // colour and opacity
varying vec3 vAcross; // in radii, and the kind
varying vec4 vPaint;
varying vec4 vOnFloor; // for a spot or a ring: this point, and its middle

void main() {
  vPaint = paint;
  vOnFloor = vec4(start.xz + position.xy * start.w, start.xz);
  vAcross = vec3(position.xy, end.w);
  float radius = start.w * length(modelViewMatrix[0].xyz);
  vec4 view = modelViewMatrix * vec4(start.xyz, 1.0);
  if (int(end.w) == ${SPRITE_KINDS.stroke}) {
    vec4 tip = modelViewMatrix * vec4(end.xyz, 1.0);
    vec2 along = normalize(tip.xy - view.xy + 1e-6);
    view = position.x < 0.0 ? view : tip;
    view.xy += vec2(-along.y, along.x) * position.y * radius;
    vAcross.x = 0.0;
  } else if (int(end.w) == ${SPRITE_KINDS.spot} || int(end.w) == ${SPRITE_KINDS.ring}) {
    view += modelViewMatrix * vec4(position.x, 0.0, position.y, 0.0) * start.w;
  } else {
    view.xy += position.xy * radius;
  }
  placeVertex(view);
}
`

export const spriteFragment: string = /* glsl */ `
${sceneFragmentHead}
${walls}
varying vec3 vAcross;
varying vec4 vPaint;
varying vec4 vOnFloor;

const float RING_LINE = ${RING_LINE};
const float FRINGE_BRIGHTNESS = ${FRINGE_BRIGHTNESS};

/** A bright line, with a wake of light inside it. */
vec4 ring(float reach, float pixel) {
  float past = reach - RING_LINE;
  float line = 1.0 - smoothstep(0.012, 0.035 + pixel, abs(past));
  float halo = 0.3 * smoothstep(-0.2, 0.0, past) * (1.0 - smoothstep(0.0, 1.0 - RING_LINE, past));
  vec3 color = vPaint.rgb * mix(1.0, FRINGE_BRIGHTNESS, smoothstep(0.0, 0.02, past));
  return vec4(mix(color, vec3(1.0), 0.55 * (1.0 - smoothstep(0.0, 0.02, abs(past)))), max(line, halo));
}

/** Four points with hollow sides, in a faint halo. */
vec4 star(float reach, float pixel) {
  vec2 place = abs(vAcross.xy);
  float left = 1.0 - max(place.x, place.y);
  float arms = smoothstep(-pixel, pixel, 0.3 * left * left * left - min(place.x, place.y));
  float halo = 1.0 - smoothstep(0.0, 0.7, reach);
  vec3 color = vPaint.rgb * mix(1.0, FRINGE_BRIGHTNESS, reach);
  float opacity = max(arms * smoothstep(0.0, 0.2, left), 0.6 * halo * halo);
  return vec4(mix(vec3(1.0), color, smoothstep(0.08, 0.35, reach)), opacity);
}

/** What starts on a tray's floor ends at its rim, and does not come out on the other side. */
float shareOnFloor() {
  #ifdef HAS_TRAY
    return max(step(behindWalls(vOnFloor.xy), RIM_RADIUS), step(RIM_RADIUS, behindWalls(vOnFloor.zw)));
  #else
    return 1.0;
  #endif
}

void main() {
  float reach = length(vAcross.xy);
  float pixel = 0.5 * fwidth(vAcross.x);
  int kind = int(vAcross.z + 0.5);
  gl_FragColor = vec4(vPaint.rgb, 1.0 - smoothstep(0.25, 1.0, reach));
  if (kind == ${SPRITE_KINDS.ring}) gl_FragColor = ring(reach, pixel);
  if (kind == ${SPRITE_KINDS.star}) gl_FragColor = star(reach, pixel);
  if (kind == ${SPRITE_KINDS.spot} || kind == ${SPRITE_KINDS.ring}) gl_FragColor.a *= shareOnFloor();
  gl_FragColor.a *= vPaint.a;
  ${sceneFragment}
}
`
