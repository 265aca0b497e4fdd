export const brass: string = /* glsl */ `
void describe(Spot spot, inout Substance it) {
  vec3 point = spot.place;
  float blotch = grain(3.2 * point);
  float mottle = grain(11.0 * point + blotch);
  float speck = fineGrain(52.0 * point);
  // Faces tarnish, while fingers keep the edges bright.
  float tarnish = smoothstep(-0.7, 1.1, blotch + 0.45 * mottle + 0.35 * speck) * (1.0 - spot.edge) + spot.nearInk;
  float scratch = scratches(spot);
  it.tint *= 1.0 - vec3(0.24, 0.3, 0.36) * tarnish + 0.5 * scratch;
  it.roughness *= 0.45 + 0.45 * tarnish + 0.22 * spot.edge;
  it.tilt = 0.018 * vec3(blotch, mottle, -blotch) + 0.008 * speck + 0.05 * scratch;
  it.metal = 1.0;
}
`

export const steel: string = /* glsl */ `
void describe(Spot spot, inout Substance it) {
  // Each face was drawn across the belt in one direction.
  vec3 across = normalize(cross(spot.normal, vec3(0.02, 1.0, 0.013)));
  vec3 along = cross(across, spot.normal);
  vec2 onFace = vec2(dot(vLocal, across), dot(vLocal, along)) + vAccent.w + dot(spot.normal, vec3(1.0, 2.0, 3.0));
  float brushed = 1.0 - spot.edge;
  float grooves = brushed * (0.35 * grain(vec3(onFace * vec2(40.0, 0.8), 0.0))
    + 0.6 * fineGrain(vec3(onFace * vec2(95.0, 1.5), 3.0))
    + 0.6 * fineGrain(vec3(onFace * vec2(190.0, 4.0), 6.0)));
  // Grooves spread a lamp into a band at right angles to them, which slides as the die turns.
  float slide = 5.0 * dot(vLocal, along) - 6.0 * dot(spot.halfway, along) + 0.3 * grooves;
  float band = pow3(0.5 + 0.5 * cos(slide));
  float nicks = spot.edge * smoothstep(0.3, 0.9, fineGrain(55.0 * spot.place));
  it.tint *= mix(1.05, 0.72 + 0.62 * band, brushed) * (1.0 + 0.17 * grooves - 0.15 * nicks) + 0.35 * scratches(spot);
  it.roughness *= mix(0.55, 1.7, brushed) + 0.5 * nicks;
  it.tilt = 0.025 * grooves * across + 0.04 * nicks * along;
  // The grooves scatter some light every way, as a matt surface does.
  it.metal = 1.0 - 0.22 * brushed;
}
`
