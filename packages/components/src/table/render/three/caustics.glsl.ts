import { sceneFragment } from './scene.glsl'
import { casterHead, receiverHead } from './shadows.glsl'

// A clear die is a lens with flat faces. Each face sends on a beam of its own shape, bent towards
// the middle, and the beams are brightest where they cross on the floor.

const varyings = /* glsl */ `
varying vec2 vFloor;
varying vec3 vLight;
// From 0 at the beam's edge to 1 in its middle, the share of that over which it fades, and how much
// shows beyond the rim.
varying vec3 vBeam;
`

/** Takes the geometry of `causticGeometry`. */
export const causticVertex: string = /* glsl */ `
${casterHead}
${varyings}
attribute vec3 faceMiddle;

// For the faces that the light enters and those that it leaves: the share that is left of a face's
// distance from the middle, the beam's size, and its brightness.
const vec3 ENTERING = vec3(0.22, 0.6, 0.4);
const vec3 LEAVING = vec3(-0.45, 0.36, 0.5);
// The beams cross in the shadow of a point this many radii above the die's middle, so that the die
// does not hide them.
const float FOCUS_HEIGHT = 0.95;
// Beams part and dim by these shares for each unit that the die is lifted.
const float PARTING = 0.15;
const float DIMMING = 0.5;

void main() {
  float facing = dot(rotate(turn, normal), KEY);
  vec3 beam = facing > 0.0 ? ENTERING : LEAVING;
  float lifted = max(place.y - meanRadius, 0.0);
  float haze = smoothstep(0.1, 0.6, showing.w);

  vec3 own = faceMiddle * beam.x * (1.0 + PARTING * lifted) + (position - faceMiddle) * beam.y * (1.0 + haze);
  vec3 point = place.xyz + (rotate(turn, own) + vec3(0.0, FOCUS_HEIGHT * meanRadius, 0.0)) * place.w;
  vFloor = point.xz + SLANT * point.y;

  float strength = beam.z * smoothstep(0.05, 0.6, abs(facing)) * (1.0 - 0.35 * haze);
  strength *= keyShare * showing.x * passed.a / (1.0 + DIMMING * lifted);
  vec3 ground = hasTray ? mix(sqrt(floorColor), vec3(1.0), 0.7) : vec3(0.9);
  vLight = mix(passed.rgb, vec3(1.0), 0.2) * ground * strength;
  float softness = min(0.32 + 0.15 * lifted + haze, 1.2);
  vBeam = vec3(position == faceMiddle, softness, showing.z);
  placeOnFloor(vFloor, strength > 0.0);
}
`

export const causticFragment: string = /* glsl */ `
${receiverHead}
${varyings}

void main() {
  // Red is bent least, so it reaches furthest.
  vec3 inside = vBeam.x / vBeam.y - vec3(0.0, 0.08, 0.16);
  // The die's rounded edges gather light into a bright border.
  vec3 beam = smoothstep(0.0, 1.0, inside) * (1.0 - 0.45 * smoothstep(0.9, 2.2, inside));
  vec3 light = toOutput(vLight * beam) * shareShown(vFloor, vBeam.z);
  gl_FragColor = vec4(light, max(light.r, max(light.g, light.b)));
  ${sceneFragment}
}
`
