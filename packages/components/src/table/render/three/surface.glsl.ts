import { SLOPE_REACH } from './engrave'

// What a die is made of, and what is cut into it.

export const surfaceHead: string = /* glsl */ `
// How deep numerals and pips are cut, as shares of a label's side.
const float NUMERAL_DEPTH = 0.016;
const float PIP_DEPTH = 0.04;
const float DOMING = 0.2;
const float INK_ROUGHNESS = 0.5;
`

/** Works out the surface: colour, roughness, metal and the engraved normal. */
export const fragmentSurface: string = /* glsl */ `
mat3 turn = matrixOf(vTurn);
vec3 toEye = normalize(vLocalEye - vLocal);
vec3 flatNormal = normalize(vLocalNormal);
vec3 grain = vLocal + vAccent.w;
vec3 tint = vBody.rgb;
float clearness = 0.0;
// As a constant, it takes the sums for metal out of the other materials.
metalnessFactor = 0.0;

#if defined(IVORY)
  float waver = sin(dot(grain, vec3(3.1, 1.7, -2.3)));
  float growth = noise(vec3(grain.x * 1.2, grain.y * 13.0 + 0.7 * waver, grain.z * 1.2));
  tint *= 1.0 - vec3(0.05, 0.085, 0.16) * growth;
#elif defined(MARBLE)
  float swirl = clouds(grain * 1.5 + 2.2 * clouds(grain * 1.3));
  float vein = 1.0 - smoothstep(0.0, 0.035, abs(swirl - 0.5));
  tint = mix(tint * (2.8 * swirl * swirl + 0.1), vAccent.rgb, 0.14 * vein + 0.3 * smoothstep(0.56, 0.9, swirl));
#elif defined(METAL)
  float brushed = noise(grain * vec3(3.0, 70.0, 70.0));
  tint *= 0.84 + 0.16 * brushed + 0.14 * noise(grain * 3.0);
#elif defined(GLASS)
  float sheen = clouds(grain * 1.4 + 0.8 * toEye);
  tint += vAccent.rgb * 0.12 * smoothstep(0.42, 0.85, sheen) * (0.6 + 0.4 * sin(sheen * 55.0));
#elif defined(ACRYLIC)
  clearness = 0.6;
#elif defined(GEM)
  clearness = 0.9;
#endif

vec4 label = readLabel(vMark, dot(flatNormal, toEye));
float hasLabel = step(-0.5, vLabel.x);
float isInk = hasLabel * (1.0 - vLabel.y);
vec2 slope = (label.gb - label.a * 127.0 / 255.0) / ${SLOPE_REACH} * mix(NUMERAL_DEPTH, PIP_DEPTH, vLabel.z) * isInk;
// Polishing leaves faces a little domed, so reflections slide across them.
vec3 domed = normalize(flatNormal + DOMING * (vLocal - flatNormal * dot(vLocal, flatNormal)));
vec3 cutNormal = normalize(domed + cross(vMarkUp, flatNormal) * slope.x + vMarkUp * slope.y);

float painted = hasLabel * vLabel.w * mix(label.r, label.a, vLabel.y);
// Mixed as the eye sees it, so that light ink on dark is no bolder than dark ink on light. A picture
// is in sRGB, which is nearly that scale already.
vec3 picture = label.rgb * (1.0 / max(label.a, 0.01));
vec3 paint = vLabel.y > 0.5 ? picture * (0.88 + 0.12 * picture) : vInk.rgb;
diffuseColor.rgb = pow2(mix(sqrt(tint), paint, painted));
roughnessFactor = mix(vInk.w, INK_ROUGHNESS, painted);
#ifdef METAL
  metalnessFactor = 1.0 - painted;
#endif
clearness *= 1.0 - painted;
// A highlight thinner than a pixel would break into sparks, so tight curves are made rougher.
roughnessFactor = max(roughnessFactor, min(0.3, 0.55 * length(fwidth(cutNormal))));
normal = normalize(mat3(viewMatrix) * (mat3(modelMatrix) * (turn * cutNormal)));
`
