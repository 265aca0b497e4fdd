import { SLOPE_REACH } from '../labels/engrave'
import { substanceHead } from '../substances/substance.glsl'
import { textureHead } from './texture.glsl'

/** Patterns are cut from noise this far apart. */
export const PATTERN_SPACING = 3.7

// What a die is made of, and what is cut into it.

export const surfaceHead: string = /* glsl */ `
// How deep numerals and pips are cut, as shares of a label's side.
const float NUMERAL_DEPTH = 0.02;
const float PIP_DEPTH = 0.04;
const float PATTERN_SPACING = ${PATTERN_SPACING};
const float DOMING = 0.2;
// Paint pools in a pip, and dries smoother.
const float NUMERAL_ROUGHNESS = 0.5;
const float PIP_ROUGHNESS = 0.36;
${substanceHead}
#ifdef TEXTURED
${textureHead}
#endif

/** How much ink there is about this spot, read from a coarse level of the atlas. */
float inkAround() {
  const float TEXELS_IN_LABEL = 13.0;
  float level = log2(float(textureSize(labelAtlas, 0).x) / labelColumns / TEXELS_IN_LABEL);
  return textureLod(labelAtlas, inAtlas(vLabel.x, vMark), level).r * vLabel.w * (1.0 - vLabel.y);
}

/** Each die is cut from another place in its block, and at another angle. */
Spot spotOn(vec3 normal, vec3 toEye, vec3 toLight) {
  vec4 angle = abs(fract(vAccent.w * vec4(0.37, 0.61, 0.83, 0.29) + vec4(0.1, 0.35, 0.6, 0.9)) - 0.5) - 0.24;
  mat3 toBlock = matrixOf(normalize(angle));
  float pixel = max(max(length(dFdx(vLocal)), length(dFdy(vLocal))), 1e-5);
  return Spot(
    toBlock * vLocal + vAccent.w,
    toBlock,
    normal,
    toEye,
    normalize(toEye + toLight),
    pixel,
    step(vLabel.x, -0.5),
    inkAround(),
    vAccent.rgb
  );
}
`

/**
 * Works out the surface. Besides three's own variables, the light reads `turn`, `toEye`,
 * `flatNormal`, `cutNormal`, `tint`, `hasLabel`, `painted`, `slope`, `clearness` and `gloss`.
 */
export const fragmentSurface: string = /* glsl */ `
mat3 turn = matrixOf(vTurn);
vec3 toEye = normalize(vLocalEye - vLocal);
vec3 flatNormal = normalize(vLocalNormal);
vec3 toKey = KEY * turn;
Spot spot = spotOn(flatNormal, toEye, toKey);
Substance substance = Substance(vBody.rgb, vInk.w, 0.0, 0.0, 1.0, vec3(0.0), 0.6);
describe(spot, substance);

vec4 label = readLabel(vMark, dot(flatNormal, toEye));
float hasLabel = 1.0 - spot.edge;
float isInk = hasLabel * (1.0 - vLabel.y);
#ifdef TEXTURED
  coverWithTexture(spot, isInk * vLabel.w, substance);
#endif
vec2 slope = (label.gb - label.a * 127.0 / 255.0) / ${SLOPE_REACH} * mix(NUMERAL_DEPTH, PIP_DEPTH, vLabel.z) * isInk;
vec3 wall = cross(vMarkUp, flatNormal) * slope.x + vMarkUp * slope.y;
float painted = hasLabel * vLabel.w * mix(label.r, label.a, vLabel.y);
// Polishing leaves faces a little domed, so reflections slide across them.
vec3 domed = normalize(flatNormal + DOMING * (vLocal - flatNormal * dot(vLocal, flatNormal)));
vec3 cutNormal = normalize(domed + wall + substance.tilt * (1.0 - painted));

vec3 tint = max(substance.tint, 0.0);
// Mixed as the eye sees it, so that light ink on dark is no bolder than dark ink on light. A picture
// is in sRGB, which is nearly that scale already.
vec3 picture = label.rgb * (1.0 / max(label.a, 0.01));
// The wall of a cut that faces the light is bright, and the other shades the paint below it.
float wallLight = clamp(1.6 * dot(wall, toKey), -1.0, 1.0);
vec3 ink = vInk.rgb * (1.0 + 0.3 * min(wallLight, 0.0)) + 0.07 * max(wallLight, 0.0) * sqrt(tint);
vec3 paint = vLabel.y > 0.5 ? picture * (0.88 + 0.12 * picture) : ink;
diffuseColor.rgb = pow2(mix(sqrt(tint), paint, painted));
roughnessFactor = mix(substance.roughness, mix(NUMERAL_ROUGHNESS, PIP_ROUGHNESS, vLabel.z), painted);
metalnessFactor = substance.metal * (1.0 - painted);
#if !defined(STUDIO) && !defined(USE_ENVMAP)
  // In a scene with nothing to mirror, bare metal would be black.
  metalnessFactor *= 0.55;
#endif
// With no tray, a dark page or its text may be behind dark ink, so a pale die is frosted about that.
float paleness = smoothstep(0.1, 0.6, min(vBody.r, min(vBody.g, vBody.b)));
float frosting = hasTray ? 0.0 : smoothstep(0.0, 0.16, spot.nearInk * vLabel.w * vLabel.w) * paleness;
float clearness = substance.clearness * (1.0 - painted) * (1.0 - 0.8 * frosting);
float gloss = mix(substance.gloss, substance.inkGloss, painted);
// A highlight thinner than a pixel would break into sparks, so tight curves are made rougher.
roughnessFactor = clamp(roughnessFactor, min(0.3, 0.55 * length(fwidth(cutNormal))), 1.0);
normal = normalize(mat3(viewMatrix) * (mat3(modelMatrix) * (turn * cutNormal)));
`
