import {
  STEPS_PER_PATTERN,
  TEXTURE_SIDE,
  TEXTURE_SPREAD,
  TEXTURE_STEP,
} from '../../../../appearance/textures'

/** Lays a user's texture over a substance, as appearance/textures.ts describes. */
export const textureHead: string = /* glsl */ `
uniform sampler2D dieTexture;
uniform vec3 faceUps[MOST_FACES];
// The width of a numeral's outline, as a share of its label's side.
const float OUTLINE = 0.04;

/** The piece of the texture that lies on one face, carried on past its edges. */
vec4 veneerOf(int face, vec3 alongX, vec3 alongY) {
  vec3 up = faceUps[face];
  mat2x3 axes = mat2x3(cross(up, facePlanes[face].xyz), -up) / ${TEXTURE_SIDE};
  float steps = ${STEPS_PER_PATTERN}.0 * round(vAccent.w / PATTERN_SPACING) + float(face);
  vec2 middle = 0.5 + ${TEXTURE_SPREAD} * (fract(steps * vec2(${TEXTURE_STEP.x}, ${TEXTURE_STEP.y})) - 0.5);
  // The next pixel may be on another face, so the GPU cannot tell how fast the place changes.
  return textureGrad(dieTexture, middle + vLocal * axes, alongX * axes, alongY * axes);
}

/** 1 on and around a numeral. The outline is never thinner than a pixel. */
float outlined() {
  float reach = clamp(0.8 * length(fwidth(vMark)), OUTLINE, 2.0 * OUTLINE);
  float ink = 0.0;
  for (int tap = 0; tap < 10; tap++) {
    float angle = PI2 * float(tap) / 10.0;
    ink += readLabel(vMark + reach * vec2(cos(angle), sin(angle)), 1.0).r;
  }
  return min(ink, 1.0);
}

void coverWithTexture(Spot spot, float writing, inout Substance it) {
  // The two faces that this spot most nearly belongs to, and how nearly.
  ivec2 faces = ivec2(0);
  vec2 likeness = vec2(-2.0);
  for (int face = 0; face < faceCount; face++) {
    float like = dot(spot.normal, facePlanes[face].xyz);
    if (like > likeness.x) {
      faces = ivec2(face, faces.x);
      likeness = vec2(like, likeness.x);
    } else if (like > likeness.y) {
      faces.y = face;
      likeness.y = like;
    }
  }
  // Their pieces fade into each other over the middle of the rounded edge.
  float offEdge = (likeness.x - likeness.y) / (1.0 - dot(facePlanes[faces.x].xyz, facePlanes[faces.y].xyz));
  vec3 alongX = dFdx(vLocal);
  vec3 alongY = dFdy(vLocal);
  vec4 veneer = mix(veneerOf(faces.y, alongX, alongY), veneerOf(faces.x, alongX, alongY), smoothstep(-0.6, 0.6, offEdge));

  vec3 color = pow(veneer.rgb / max(veneer.a, 0.004), vec3(2.2));
  // The ink was chosen to be read against the die's own colour.
  float calm = max(writing * outlined(), 0.85 * smoothstep(0.0, 0.12, spot.nearInk));
  it.tint = mix(it.tint, mix(color, vBody.rgb, calm), veneer.a);
  it.clearness *= (1.0 - veneer.a) * (1.0 - calm);
}
`
