import { studio } from '../light/studio.glsl'
import { sceneFragment, sceneFragmentHead, sceneVertexHead } from '../scene.glsl'
import { walls } from '../tray/arena.glsl'

// Each die lays two patches on the floor: its shadow from the key light, and the dark where it
// nearly touches. The vertex shader fits each to the solid's outline, so a pixel has only to fade
// with its distance from that: sharply where the die is low, softly where it is high.

/** For a vertex shader that lays something on the floor for each die of a `ShadowBatch`. */
export const casterHead: string = /* glsl */ `
${sceneVertexHead}
${studio}
uniform float meanRadius;
uniform bool hasTray;
uniform vec3 floorColor;
uniform float keyShare; // 0 where the scene's own lights cast the shadows
attribute vec4 place;   // position and size
attribute vec4 turn;
attribute vec4 passed;  // the colour of the light that the die lets through, and how clear it is
attribute vec4 showing; // how strongly its shadow, its contact and its shadow beyond the rim show; its roughness

// How far a shadow falls to the side for each unit of height.
const vec2 SLANT = -KEY.xz / KEY.y;
// Above the floor, so that the two do not flicker through each other.
const float LIFT = 0.004;

vec3 rotate(vec4 by, vec3 point) {
  vec3 twist = 2.0 * cross(by.xyz, point);
  return point + by.w * twist + cross(by.xyz, twist);
}

void placeOnFloor(vec2 point, bool isSeen) {
  placeVertex(modelViewMatrix * vec4(point.x, LIFT, point.y, 1.0));
  gl_Position *= float(isSeen);
}
`

/** For the fragment shader that goes with it. */
export const receiverHead: string = /* glsl */ `
${sceneFragmentHead}
${walls}

/** Colours here are nearly sRGB, as a canvas wants them. A scene may draw to a linear target. */
vec3 toOutput(vec3 color) {
  return linearToOutputTexel(vec4(0.25)).r > 0.3 ? color : color * color;
}

/** What falls beyond the floor is shown only for a die that is set aside there. */
float shareShown(vec2 point, float beyondRim) {
  #ifdef HAS_TRAY
    return max(step(behindWalls(point), RIM_RADIUS), beyondRim);
  #else
    return 1.0;
  #endif
}
`

/** For a vertex shader that takes the geometry of `wheelGeometry`. */
const wheel = /* glsl */ `
${casterHead}
uniform vec3 coreCorners[MOST_CORNERS];
uniform int cornerCount;
uniform float rounding;

/**
 * The corner of the die that lies furthest along a direction, before its rounding is added. Those
 * that come close are blended in, less so for a longer direction, so that the outline never jumps.
 */
vec3 furthestCorner(vec3 direction) {
  vec3 own = rotate(vec4(turn.xyz, -turn.w), direction);
  vec4 sum = vec4(0.0);
  for (int corner = 0; corner < cornerCount; corner++) {
    vec3 tried = coreCorners[corner];
    sum += vec4(tried, 1.0) * exp2(dot(tried, own));
  }
  return rotate(turn, sum.xyz / sum.w) * place.w;
}

/** From the floor to the underside of a corner. */
float heightOf(vec3 corner) {
  return max(place.y + corner.y - rounding * place.w, 0.0);
}
`

const shadowVaryings = /* glsl */ `
varying vec3 vFloor; // the place on the floor, and how much shows beyond the rim
varying vec2 vEdge;  // the distance outside the outline, and the distance over which it fades
varying vec4 vPaint;
`

export const shadowVertex: string = /* glsl */ `
${wheel}
${shadowVaryings}
uniform float sharpestFade;

// A shadow's opacity where a die touches the floor, and how much each unit of height thins it.
const float OPACITY = 0.68;
const float OPACITY_ON_PAGE = 0.34;
const float THINNING = 0.22;
// A shadow is this share of the floor's own colour, so no heap of shadows is darker.
const float DEEPEST = 0.31;
// What each unit of height adds to the distance over which its edge fades.
const float SOFTENING = 0.12;
// Some of a die's shape is always left in its shadow.
const float BLUNTEST = 0.8;
// How closely the outline keeps to one corner: see furthestCorner.
const float FOCUS = 60.0;

/** Its colour and opacity. */
vec4 paint() {
  vec3 ground = sqrt(floorColor);
  // Red light would find nothing to light in green felt, so some shows whatever the floor's colour.
  vec3 tinted = passed.rgb * (0.4 * ground + 0.08) + 0.13 * ground;
  vec4 inTray = vec4(mix(ground * DEEPEST, tinted, passed.a), OPACITY);
  vec4 onPage = vec4(0.55 * passed.rgb * passed.a, OPACITY_ON_PAGE * (1.0 + 0.35 * passed.a));
  return mix(inTray, onPage, hasTray ? showing.z : 1.0);
}

void main() {
  vec2 outward = position.xz;
  float ring = position.y;
  vec3 corner = furthestCorner(FOCUS * vec3(outward.x, dot(SLANT, outward), outward.y));
  float fade = sharpestFade + SOFTENING * heightOf(corner);
  // Blur takes the points off a shape, so the softer the shadow, the rounder the die that casts it.
  float blunt = clamp((fade - rounding) / (meanRadius - rounding), 0.0, BLUNTEST);
  vec3 point = place.xyz + corner * (1.0 - blunt);
  float radius = mix(rounding, meanRadius, blunt) * place.w;

  float outside = ring == 0.0 ? -meanRadius * place.w : ring == 1.0 ? -radius : fade;
  vEdge = vec2(outside, fade);
  vFloor = vec3(point.xz + SLANT * point.y + outward * (outside + radius), showing.z);
  vPaint = paint();
  vPaint.a *= keyShare * showing.x / (1.0 + THINNING * heightOf(corner));
  placeOnFloor(vFloor.xy, keyShare * showing.x > 0.0);
}
`

export const shadowFragment: string = /* glsl */ `
${receiverHead}
${shadowVaryings}

void main() {
  // At the side of a thin triangle, a varying is carried past its range.
  float blocked = 1.0 - smoothstep(-1.0, 1.0, vEdge.x / max(vEdge.y, 1e-3));
  gl_FragColor = vec4(toOutput(vPaint.rgb), 1.0) * (vPaint.a * blocked * shareShown(vFloor.xy, vFloor.z));
  ${sceneFragment}
}
`

const contactVaryings = /* glsl */ `
varying vec4 vFloor;   // the place on the floor, and the way to it from the die's
varying vec4 vContact; // how far outside the outline, and below it; its strength; how much shows beyond the rim
varying float vBeyond; // how far outside the whole die, seen from above
varying vec4 vGlow;

// A glow is at full strength out to its core.
const float GLOW_CORE = 0.35;
const float GLOW_RADIUS = 1.4;
`

/** A die that is this far above the floor no longer darkens it. */
export const CONTACT_HEIGHT = 0.9

/** The dark where a die nearly touches the floor, and the glow of its highlight. */
export const contactVertex: string = /* glsl */ `
${wheel}
${contactVaryings}
attribute vec4 glow;

// The dark is gone this far to the side of the die, and this far below it.
const float REACH = 0.55;
const float HEIGHT = ${CONTACT_HEIGHT};
const float FOCUS = 24.0;
// The share of a die's mean radius out to which the gloom is at full strength.
const float OVERHANG = 0.95;
const float STRENGTH_ON_PAGE = 0.7;
// A smaller glow keeps within the row of dice that are set aside.
const float GLOW_IN_ROW = 0.85;

void main() {
  vec2 outward = position.xz;
  // Its outline is that of the low corners.
  vec3 corner = furthestCorner(FOCUS * vec3(outward.x, -1.0, outward.y));
  float radius = rounding * place.w;
  // A round die hides its foot from above, so its gloom has to reach out from under it.
  float overhang = max(OVERHANG * meanRadius * place.w - dot(corner.xz, outward) - radius, 0.0);
  float outside = position.y < 2.0 ? -radius : glow.a > 0.0 ? GLOW_RADIUS : REACH + overhang;
  vec2 fromDie = corner.xz + outward * (outside + radius);
  vFloor = vec4(place.xz + fromDie, fromDie / mix(1.0, GLOW_IN_ROW * place.w, showing.z));

  float strength = showing.x * showing.y * (1.0 - 0.55 * passed.a);
  strength *= mix(1.0, STRENGTH_ON_PAGE, hasTray ? showing.z : 1.0);
  vContact = vec4(outside / REACH, heightOf(corner) / HEIGHT, strength, showing.z);
  vBeyond = (outside - overhang) / REACH;
  vGlow = vec4(glow.rgb, glow.a * showing.x);
  placeOnFloor(vFloor.xy, strength > 0.0);
}
`

export const contactFragment: string = /* glsl */ `
${receiverHead}
${contactVaryings}

/** From 1 where the die touches the floor, to 0 at the end of its reach. */
float nearness(float aside, float below) {
  float near = max(1.0 - length(vec2(max(aside, 0.0), below)), 0.0);
  return near * near;
}

void main() {
  // A faint gloom all round the die, and a thin dark line where it touches.
  float gloom = nearness(vBeyond, vContact.y);
  float line = nearness(vContact.x, vContact.y);
  line *= line;
  line *= line;
  float dark = vContact.z * (0.36 * gloom + 0.48 * line * line);

  float lit = 1.0 - smoothstep(GLOW_CORE, GLOW_RADIUS, length(vFloor.zw));
  float halo = vGlow.a * lit * mix(lit, 1.0, 0.25);
  gl_FragColor = vec4(toOutput(vGlow.rgb) * halo * (1.0 - 0.5 * dark), mix(dark, 1.0, halo)) * shareShown(vFloor.xy, vContact.w);
  ${sceneFragment}
}
`
