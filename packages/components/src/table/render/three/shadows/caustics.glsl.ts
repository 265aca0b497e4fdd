import { sceneFragment } from '../scene.glsl'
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
uniform int faceCount;
attribute vec3 faceMiddle;

/** How the faces on one side of a die send their light on. Lengths are shares of the die's own. */
struct Beam {
  float spread; // how far from the axis it lands; beyond the focus this is negative
  float size;
  float height; // of the point above the die's middle in whose shadow the beams gather
  float brightness;
};
// The faces that the light enters make a hot spot, where the die does not hide it. Those that it
// leaves fill the shadow with facets.
const Beam ENTERING = Beam(-0.12, 0.62, 0.8, 0.62);
const Beam LEAVING = Beam(0.62, 0.95, 0.25, 0.42);
// Light that comes in aslant is drawn out along the shadow.
const float STRETCH = 0.6;
// Beams part and dim by these shares for each unit that the die is lifted.
const float PARTING = 0.1;
const float DIMMING = 0.5;

void main() {
  vec3 outward = rotate(turn, normal);
  float facing = dot(outward, KEY);
  Beam beam = LEAVING;
  if (facing > 0.0) beam = ENTERING;
  float lifted = max(place.y - meanRadius, 0.0);
  float haze = smoothstep(0.1, 0.6, showing.w);

  vec3 own = faceMiddle * (beam.spread + PARTING * lifted) + (position - faceMiddle) * beam.size * (1.0 + 0.6 * haze);
  vec3 turned = rotate(turn, own);
  vec2 offset = turned.xz + SLANT * turned.y;
  if (facing > 0.0) offset += STRETCH * SLANT * dot(offset, SLANT);
  vFloor = place.xz + SLANT * place.y + (offset + SLANT * beam.height * meanRadius) * place.w;

  // No two faces pass the same share, and each one's changes as it turns.
  float flash = mix(0.65 + 0.35 * sin(dot(outward, vec3(7.0, 3.0, -5.0))), 0.6, haze);
  float strength = beam.brightness * flash * smoothstep(0.05, 0.5, abs(facing));
  // A few large faces gather less light than many small ones.
  strength *= min(0.4 + 0.05 * float(faceCount), 1.0);
  strength *= keyShare * showing.x * passed.a / (1.0 + DIMMING * lifted);
  // The deeper the light's colour, the less of it a floor of another would show, so it is helped.
  float depth = 1.0 - min(passed.r, min(passed.g, passed.b));
  vec3 ground = hasTray ? mix(sqrt(floorColor), vec3(1.0), 0.3 + 0.5 * depth) : vec3(0.8);
  float toFocus = 1.25 / (1.0 + 3.0 * dot(offset, offset));
  // On a white page, only paleness can look like light.
  float paleness = (hasTray ? 0.09 : 0.22) * toFocus;
  vLight = mix(passed.rgb, vec3(1.0), paleness) * ground * strength * toFocus;
  float softness = min(0.24 + 0.15 * lifted + haze, 1.1);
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
  vec3 beam = smoothstep(0.0, 1.0, inside) * (0.8 + 0.45 * vBeam.x);
  vec3 light = toOutput(vLight * beam) * shareShown(vFloor, vBeam.z);
  gl_FragColor = vec4(light, max(light.r, max(light.g, light.b)));
  ${sceneFragment}
}
`
