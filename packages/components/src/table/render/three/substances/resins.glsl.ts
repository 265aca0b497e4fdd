// Substances that are poured into a mould.

export const plastic: string = /* glsl */ `
void describe(Spot spot, inout Substance it) {
  // A tumbled die keeps a faint orange peel, and its pigment is never quite even.
  float peel = fineGrain(spot.place * 34.0);
  it.tilt = 0.012 * vec3(peel, fineGrain(spot.place.zxy * 34.0), -peel);
  it.tint *= 1.0 + 0.035 * fineGrain(spot.place * vec3(2.0, 6.0, 2.0)) + 0.015 * peel;
  it.tint += 0.05 * scratches(spot);
}
`

/** Acrylic and gems: all that there is to see is what light does inside them. */
export const flawless: string = /* glsl */ `
void describe(Spot spot, inout Substance it) {
  it.clearness = 1.0 - 0.1 * scratches(spot);
}
`

export const frosted: string = /* glsl */ `
void describe(Spot spot, inout Substance it) {
  float sand = 0.6 * grain(spot.place * 46.0) + 0.6 * fineGrain(spot.place.yzx * 95.0);
  // Each pit scatters white light, and more of them are seen at a slant.
  float aslant = 1.0 - max(dot(spot.normal, spot.toEye), 0.0);
  float bloom = 0.3 + 0.4 * aslant + 0.14 * spot.edge + 0.14 * sand;
  it.tint = mix(it.tint, sqrt(it.tint), 0.55 * bloom) * (1.0 + 0.07 * sand);
  it.clearness = 1.0 - bloom;
  it.tilt = vec3(0.035 * sand);
}
`

export const glitter: string = /* glsl */ `
const float FLAKE_SIZE = 0.21;
const float FLAKE_DEPTH_STEP = 0.085;

/** The flakes at one depth: their light, and how much they cover. Deeper ones are finer and dimmer. */
vec4 flakesAt(Spot spot, vec3 ray, vec3 tint, float layer) {
  float spacing = 0.105 / (1.0 + 0.22 * layer);
  vec3 point = (spot.place + ray * FLAKE_DEPTH_STEP * (layer + 0.4)) / spacing + 17.3 * layer;
  vec3 cell = floor(point);
  vec3 chance = chanceOf(cell);
  // A slice through a small cube has three to six sides, as cut foil has.
  vec3 within = abs(point - cell - 0.5 - 0.36 * (chance - 0.5));
  float pixel = spot.pixel / spacing;
  float beyond = max(within.x, max(within.y, within.z)) - FLAKE_SIZE * (0.7 + 0.6 * chance.x);
  float cover = 1.0 - smoothstep(-0.5, 0.5, beyond / min(pixel, 0.3));

  vec3 facing = normalize(spot.halfway + 1.7 * (fract(chance.yzx * 7.0) - 0.5) + 0.5 * spot.normal);
  float caught = 0.5 + 0.5 * sin(7.0 * dot(facing + 2.0 * chance, spot.halfway));
  float flash = 0.12 + 0.6 * caught * caught + 3.2 * pow2(eighth(caught));
  vec3 foil = mix(spot.accent, vec3(1.0), 0.7 * step(0.8, chance.z));
  vec3 dye = mix(vec3(1.0), sqrt(tint) * 1.3, min(0.3 * layer, 1.0));
  float shown = resolved(0.7 * spacing, spot.pixel);
  return mix(0.06 * vec4(0.7 * spot.accent * dye, 1.0), cover * vec4(foil * flash * dye, 1.0), shown);
}

void describe(Spot spot, inout Substance it) {
  vec3 ray = inward(spot);
  vec4 flakes = flakesAt(spot, ray, it.tint, 0.0);
  flakes += (1.0 - flakes.a) * flakesAt(spot, ray, it.tint, 1.0);
  #ifdef RICH
    for (float layer = 2.0; layer < 7.0; layer++) {
      flakes += richness * (1.0 - flakes.a) * flakesAt(spot, ray, it.tint, layer);
    }
  #endif
  // Mica too fine to see hangs in clouds.
  float mica = 0.2 + 0.55 * smoothstep(0.25, 0.85, noise(2.4 * (spot.place + 0.3 * ray)));
  float cover = mix(mica, 1.0, flakes.a);
  it.tint = (flakes.rgb + 1.25 * it.tint * mica * (1.0 - flakes.a)) / cover;
  it.clearness = 1.0 - cover;
}
`

export const pearl: string = /* glsl */ `
void describe(Spot spot, inout Substance it) {
  vec3 point = 1.7 * (spot.place + 0.09 * inward(spot));
  vec3 stir = vec3(noise(point), noise(point.yzx + 5.2), noise(point.zxy + 9.1)) - 0.5;
  float fold = noise(1.1 * point + 2.6 * stir) + 0.035 * fineGrain(4.0 * point + 6.0 * stir);
  float silk = fineGrain(vec3(64.0 * fold, 3.0 * stir.xy));
  // Platelets lie along the folds of the pour, and each fold lights up at its own angle.
  float angle = 13.0 * fold + 5.0 * dot(spot.halfway, spot.normal + 1.5 * stir) + 0.45 * silk;
  float shown = resolved(1.2, fwidth(angle) + 1e-5);
  float lustre = 0.5 + 0.5 * sin(angle) * shown;
  float slant = dot(spot.normal, spot.toEye);
  vec3 rainbow = cos(0.5 * angle + 7.0 * slant + vec3(0.0, 2.1, 4.2)) * shown;
  vec3 deep = it.tint * mix(vec3(0.72), it.tint / max(it.tint.r, max(it.tint.g, it.tint.b + 1e-4)), 0.45) * 0.78;
  vec3 sheen = mix(mix(it.tint, sqrt(it.tint), 0.5), spot.accent, 0.3 + 0.3 * rainbow.g);
  it.tint = mix(deep, 1.18 * sheen, lustre * lustre) * (1.0 + 0.09 * rainbow + 0.04 * silk);
  it.tint += 0.2 * sqrt(sheen) * pow2(eighth(lustre));
}
`
