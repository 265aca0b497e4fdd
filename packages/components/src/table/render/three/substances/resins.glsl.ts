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
  float sand = 0.6 * grain(spot.place * 56.0) + 0.8 * fineGrain(spot.place.yzx * 120.0);
  // Each pit scatters white light, and more of them are seen at a slant.
  float aslant = 1.0 - max(dot(spot.normal, spot.toEye), 0.0);
  float bloom = min(0.14 + 0.5 * aslant + 0.1 * sand + 0.6 * spot.nearInk, 1.0);
  it.tint = mix(it.tint, 1.2 * sqrt(it.tint), bloom) * (1.0 + 0.06 * sand);
  it.clearness = 1.0 - bloom;
  it.roughness += 0.25;
  it.tilt = vec3(0.04 * sand);
}
`

export const glitter: string = /* glsl */ `
const float FLAKE_SPACING = 0.1;
const float FLAKE_DEPTH_STEP = 0.09;

/** The flakes at one depth: their light, and how much they cover. Deeper ones are finer and dimmer. */
vec4 flakesAt(Spot spot, vec3 ray, vec3 tint, float layer) {
  float spacing = FLAKE_SPACING / (1.0 + 0.3 * layer);
  vec3 point = (spot.place + ray * FLAKE_DEPTH_STEP * (layer + 0.4)) / spacing + 17.3 * layer;
  vec3 cell = floor(point);
  vec3 chance = chanceOf(cell);
  vec3 lie = fract(chance.yzx * 7.0) - 0.5;
  // A slice through a small cube at any angle has three to six sides, as cut foil has.
  vec3 within = abs(reflect(point - cell - 0.5 - 0.36 * (chance - 0.5), normalize(lie)));
  float beyond = max3(within) - 0.12 - 0.1 * chance.x;
  float cover = 1.0 - smoothstep(-0.6, 0.6, beyond / min(spot.pixel / spacing, 0.25));

  // Each lies at its own angle, and flashes as the die turns through it.
  float caught = 0.5 + 0.5 * sin(9.0 * dot(2.0 * lie, spot.halfway) + 20.0 * chance.y);
  float flash = 0.55 * pow3(caught) + 2.6 * pow2(eighth(caught));
  vec3 foil = mix(spot.accent, vec3(1.0), 0.7 * step(0.8, chance.z));
  vec3 dye = mix(vec3(1.0), 1.3 * sqrt(tint), min(0.24 * layer, 0.9));
  vec4 flake = vec4(0.55 * tint + foil * flash * dye, 1.0);
  vec4 average = 0.03 * vec4(0.55 * tint + 0.5 * spot.accent * dye, 1.0);
  return mix(average, cover * flake, resolved(0.8 * spacing, spot.pixel));
}

/** On a die too small to show its flakes, their brightest flashes still show, a pixel wide. */
vec4 glints(Spot spot) {
  const float SPACING = 0.2;
  vec3 point = spot.place / SPACING;
  vec3 chance = chanceOf(floor(point));
  float cover = 1.0 - smoothstep(0.1, 0.38, length(fract(point) - 0.5 - 0.24 * (chance - 0.5)));
  float caught = pow2(0.5 + 0.5 * sin(5.0 * dot(chance - 0.5, spot.halfway) + 20.0 * chance.y));
  float shown = resolved(SPACING, spot.pixel) * (1.0 - resolved(0.6 * FLAKE_SPACING, spot.pixel));
  return 0.45 * vec4(spot.accent, 1.0) * cover * caught * shown;
}

void describe(Spot spot, inout Substance it) {
  vec3 ray = inward(spot);
  vec4 flakes = glints(spot);
  flakes += (1.0 - flakes.a) * flakesAt(spot, ray, it.tint, 0.0);
  flakes += (1.0 - flakes.a) * flakesAt(spot, ray, it.tint, 1.0);
  #ifdef RICH
    for (float layer = 2.0; layer < 6.0; layer++) {
      flakes += richness * (1.0 - flakes.a) * flakesAt(spot, ray, it.tint, layer);
    }
  #endif
  flakes *= 1.0 - 0.85 * smoothstep(0.0, 0.25, spot.nearInk);
  // Mica too fine to see hangs in clouds.
  float mica = 0.15 + 0.5 * smoothstep(0.25, 0.85, noise(2.4 * (spot.place + 0.3 * ray)));
  mica = mix(mica, 0.9, smoothstep(0.0, 0.4, spot.nearInk));
  vec3 shimmer = it.tint * (1.3 - 0.4 * spot.nearInk + 0.9 * fineGrain(60.0 * (spot.place + 0.2 * ray)));
  float cover = mix(mica, 1.0, flakes.a);
  it.tint = (flakes.rgb + shimmer * mica * (1.0 - flakes.a)) / cover;
  it.clearness = 1.0 - cover;
}
`

export const pearl: string = /* glsl */ `
void describe(Spot spot, inout Substance it) {
  vec3 point = (spot.place + 0.09 * inward(spot)) * vec3(1.3, 2.1, 1.7);
  vec3 stir = vec3(noise(point), noise(point.yzx + 5.2), noise(point.zxy + 9.1)) - 0.5;
  float fold = 0.8 * (spot.toBlock * vLocal).y + 0.7 * stir.x + 1.1 * noise(point + 2.4 * stir);
  float silk = 0.6 * grain(vec3(13.0 * fold, 2.0 * stir.xy)) + 0.45 * fineGrain(vec3(42.0 * fold, 4.0 * stir.yz));
  // Platelets lie along the folds of the pour, and each fold lights up at its own angle.
  float angle = 8.5 * fold + 5.0 * dot(spot.halfway, spot.normal + 1.5 * stir) + 1.2 * silk;
  float shown = resolved(1.2, fwidth(angle) + 1e-5);
  float lustre = 0.5 + 0.5 * sin(angle) * shown;
  // They are as thin as a wave of light, so their colour runs through the spectrum with the slant.
  vec3 rainbow = shown * cos(0.7 * angle + 7.0 * dot(spot.normal, spot.toEye) + vec3(0.0, 2.1, 4.2));
  vec3 deep = 0.66 * it.tint * mix(vec3(1.0), it.tint / (max3(it.tint) + 1e-4), 0.7);
  vec3 sheen = mix(mix(it.tint, sqrt(it.tint), 0.4), spot.accent, 0.2 + 0.2 * rainbow.g);
  it.tint = mix(deep, 1.02 * sheen, mix(lustre * lustre, 0.5, spot.nearInk)) * (1.0 + 0.08 * rainbow + 0.08 * silk);
  it.tint += 0.35 * sheen * pow2(eighth(lustre)) * (1.0 - spot.nearInk);
}
`
