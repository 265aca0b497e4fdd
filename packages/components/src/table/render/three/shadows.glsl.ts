import { walls } from './arena.glsl'
import { sceneFragment, sceneFragmentHead, sceneVertexHead } from './scene.glsl'
import { studio } from './studio.glsl'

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

const varyings = /* glsl */ `
// The place on the floor, and the way to it from the die's.
varying vec4 vFloor;
// The distance outside the outline, the distance over which it fades, and the die's height there.
varying vec3 vEdge;
// The opacity of the shadow, of the contact and of the glow, and how much shows beyond the rim.
varying vec4 vShade;
// Of the shadow or of the glow.
varying vec3 vColor;

// The dark of a contact is gone once the die is this far above the floor.
const float CONTACT_HEIGHT = 0.9;
// A glow is at full strength out to its core.
const float GLOW_CORE = 0.35;
const float GLOW_RADIUS = 1.4;
`

/** Takes the geometry of `shadowGeometry`. */
export const shadowVertex: string = /* glsl */ `
${casterHead}
${varyings}
uniform vec3 coreCorners[MOST_CORNERS];
uniform int cornerCount;
uniform float rounding;
attribute vec4 glow;
attribute vec2 wheel; // whether it is the contact, and the distance over which it fades on the floor

// A shadow's opacity under a die on the floor, and how much each unit of height thins it.
const float OPACITY = 0.6;
const float OPACITY_ON_PAGE = 0.3;
const float THINNING = 0.14;
// A shadow is this share of the floor's own colour, so no heap of shadows is darker. The sky that
// still lights it is a little blue.
const vec3 DEEPEST = vec3(0.3, 0.31, 0.35);
// What each unit of height adds to the distance over which its edge fades.
const float SOFTENING = 0.12;
// Some of a die's shape is always left in its shadow.
const float BLUNTEST = 0.8;
// How closely an outline keeps to one corner: see furthestCorner.
const float SHADOW_FOCUS = 60.0;
const float CONTACT_FOCUS = 24.0;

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

vec3 shadowColor(float onPage) {
  vec3 ground = sqrt(floorColor);
  // Red light would find nothing to light in green felt, so some shows whatever the floor's colour.
  vec3 inTray = mix(ground * DEEPEST, passed.rgb * (0.42 * ground + 0.1) + 0.1 * ground, passed.a);
  return mix(inTray, 0.55 * passed.rgb * passed.a, onPage);
}

void main() {
  vec2 outward = position.xz;
  float ring = position.y;
  bool isContact = wheel.x > 0.0;
  vec2 slant = isContact ? vec2(0.0) : SLANT;
  // The outline of a contact is that of the low corners.
  vec3 direction = vec3(outward.x, isContact ? -1.0 : dot(slant, outward), outward.y);
  vec3 corner = furthestCorner(direction * (isContact ? CONTACT_FOCUS : SHADOW_FOCUS));
  float height = max(place.y + corner.y - rounding * place.w, 0.0);
  float fade = wheel.y + (isContact ? 0.0 : SOFTENING * height);
  // Blur takes the points off a shape, so the softer the shadow, the rounder the die that casts it.
  float blunt = isContact ? 0.0 : clamp((fade - rounding) / (meanRadius - rounding), 0.0, BLUNTEST);
  vec3 point = place.xyz + corner * (1.0 - blunt);
  float radius = mix(rounding, meanRadius, blunt) * place.w;

  float onPage = hasTray ? showing.z : 1.0;
  float opacity = mix(OPACITY, OPACITY_ON_PAGE * (1.0 + 0.35 * passed.a), onPage);
  float shadow = keyShare * opacity / (1.0 + THINNING * place.y);
  float contact = showing.y * mix(1.0, 0.8, onPage) * (1.0 - 0.55 * passed.a);
  vShade = vec4((isContact ? vec3(0.0, contact, glow.a) : vec3(shadow, 0.0, 0.0)) * showing.x, showing.z);
  vColor = isContact ? glow.rgb : shadowColor(onPage);

  float outside = -radius;
  if (ring == 0.0 && !isContact) outside = -meanRadius * place.w;
  if (ring == 2.0) outside = vShade.z > 0.0 ? GLOW_RADIUS : fade;
  vEdge = vec3(outside, fade, height / CONTACT_HEIGHT);
  vec2 onFloor = point.xz + slant * point.y + outward * (outside + radius);
  vFloor = vec4(onFloor, onFloor - place.xz);
  bool isTooHigh = isContact && place.y > CONTACT_HEIGHT + meanRadius + 0.2;
  placeOnFloor(onFloor, vShade.x + vShade.y > 0.0 && !isTooHigh);
}
`

export const shadowFragment: string = /* glsl */ `
${receiverHead}
${varyings}

void main() {
  float outside = vEdge.x / vEdge.y;
  float shadow = vShade.x * (1.0 - smoothstep(-1.0, 1.0, outside));
  // A faint gloom all round the die, and a thin dark line where it touches.
  float near = max(1.0 - length(vec2(max(outside, 0.0), vEdge.z)), 0.0);
  float gloom = near * near;
  float line = gloom * gloom;
  line *= line;
  float contact = vShade.y * (0.32 * gloom + 0.5 * line * line);

  float lit = 1.0 - smoothstep(GLOW_CORE, GLOW_RADIUS, length(vFloor.zw));
  float halo = vShade.z * lit * mix(lit, 1.0, 0.25);
  gl_FragColor = vec4(toOutput(vColor) * (shadow + halo), mix(shadow + contact, 1.0, halo));
  gl_FragColor *= shareShown(vFloor.xy, vShade.w);
  ${sceneFragment}
}
`
