// Stones and glasses.

export const marble: string = /* glsl */ `
void describe(Spot spot, inout Substance it) {
  vec3 point = spot.place;
  float bed = noise(1.5 * point);
  float cloud = grain(vec3(5.0, 2.6, 3.2) * point + 2.5 * bed);
  float ragged = 0.6 * grain(vec3(13.0, 7.0, 9.0) * point + 1.5 * cloud)
    + 0.42 * fineGrain(23.0 * point + cloud)
    + 0.28 * fineGrain(52.0 * point);
  // Veins are cracks that filled, so they run one way, and swell and thin as they go.
  float seam = sin(5.4 * point.x + 1.4 * point.y + 4.2 * bed + 0.4 * cloud + 0.13 * ragged);
  float swell = smoothstep(-0.7, 0.9, cloud);
  float vein = lineAt(seam, 0.025 + 0.22 * pow3(swell));
  // The stone is milky on one side of each, where the vein runs on beneath the surface.
  float milk = pow2(1.0 - abs(seam)) * smoothstep(-0.25, 0.1, seam) * max(0.6 + 0.7 * ragged, 0.0);
  float threads = lineAt(noise(vec3(4.4, 2.2, 2.8) * point + 3.0) - 0.5 + 0.06 * ragged, 0.016);
  float depth = 0.8 + 0.9 * (bed - 0.5) + 0.4 * cloud + 0.42 * ragged + 0.14 * fineGrain(90.0 * point);
  // Pale stone varies less, or white marble would be grey.
  it.tint *= mix(max(depth, 0.18), 0.88 + 0.1 * depth, dot(it.tint, BRIGHTNESS));
  float veining = 0.55 * vein + 0.3 * milk + 0.2 * threads * (1.0 - swell);
  it.tint = mix(it.tint, spot.accent, veining * (1.0 - smoothstep(0.0, 0.5, spot.nearInk)));
}
`

/** Volcanic glass, in which sheets of tiny bubbles catch the light. */
export const obsidian: string = /* glsl */ `
void describe(Spot spot, inout Substance it) {
  vec3 point = spot.place + 0.16 * inward(spot);
  float flow = noise(1.3 * point);
  float sheet = point.x + 0.75 * flow;
  float bands = 0.55 + 0.4 * grain(vec3(17.0 * sheet, point.yz)) + 0.3 * fineGrain(vec3(58.0 * sheet, 2.0 * point.yz));
  float caught = 0.5 + 0.5 * sin(7.0 * flow + 5.0 * point.y + 4.0 * dot(spot.halfway, spot.normal));
  it.tint += 0.19 * spot.accent * bands * bands * (0.1 + caught * caught);
}
`

export const crystal: string = /* glsl */ `
/** The bright rims of the few small bubbles that poured glass keeps. */
float bubbles(Spot spot, vec3 ray) {
  const float SPACING = 0.26;
  float found = 0.0;
  for (float depth = 0.1; depth < 0.5; depth += 0.13) {
    vec3 point = (spot.place + depth * ray) / SPACING + 31.0 * depth;
    vec3 chance = chanceOf(floor(point));
    vec3 fromMiddle = fract(point) - 0.5;
    float radius = 0.035 + 0.08 * chance.x * chance.x;
    float outward = length(cross(fromMiddle + 0.45 * (fract(9.0 * chance) - 0.5), ray));
    float inside = 1.0 - smoothstep(-0.7, 0.7, (outward - radius) * SPACING / spot.pixel);
    float isThere = step(0.8, chance.z) * (1.0 - smoothstep(0.38, 0.5, max3(abs(fromMiddle))));
    found += isThere * inside * (0.1 + 0.5 * min(pow3(outward / radius), 1.0));
  }
  return min(found, 1.0) * resolved(0.02, spot.pixel);
}

void describe(Spot spot, inout Substance it) {
  it.clearness = 1.0;
  // It never sets quite flat.
  it.tilt = 0.05 * sin(9.0 * noise(1.3 * spot.place) + vec3(0.0, 2.0, 4.0));
  #ifdef RICH
    it.clearness -= richness * bubbles(spot, inward(spot));
  #endif
}
`

export const stone: string = /* glsl */ `
const float CRYSTALS_PER_UNIT = 19.0;

struct Crystal {
  vec3 chance;
  float distance;
};

/** Each kind of crystal in granite: black mica, the grey ground, and pale feldspar. */
vec3 colorOf(Crystal crystal, vec3 tint, vec3 accent) {
  float kind = fract(5.0 * crystal.chance.x + 3.0 * crystal.chance.y);
  vec3 color = kind < 0.16 ? 0.22 * tint : kind < 0.62 ? tint : mix(tint, accent, 3.5 * pow2(kind - 0.55));
  return color * (0.75 + 0.6 * crystal.chance.z);
}

void describe(Spot spot, inout Substance it) {
  float rough = grain(24.0 * spot.place);
  float grit = fineGrain(70.0 * spot.place);
  vec3 point = CRYSTALS_PER_UNIT * spot.place + vec3(0.22, -0.2, 0.16) * rough + vec3(0.1, 0.12, -0.1) * grit;
  Crystal nearest = Crystal(vec3(0.0), 9.0);
  Crystal next = nearest;
  for (int corner = 0; corner < 8; corner++) {
    vec3 cell = floor(point) + vec3(corner & 1, (corner >> 1) & 1, corner >> 2);
    vec3 chance = chanceOf(cell);
    Crystal crystal = Crystal(chance, distance(point, cell + 0.7 * (chance - 0.5)));
    if (crystal.distance < nearest.distance) {
      next = nearest;
      nearest = crystal;
    } else if (crystal.distance < next.distance) {
      next = crystal;
    }
  }
  float inside = smoothstep(-1.0, 1.0, (next.distance - nearest.distance) / (1.5 * CRYSTALS_PER_UNIT * spot.pixel));
  vec3 crystals = mix(colorOf(next, it.tint, spot.accent), colorOf(nearest, it.tint, spot.accent), inside);
  float shown = resolved(1.0 / CRYSTALS_PER_UNIT, spot.pixel);
  float pits = smoothstep(0.55, 0.8, fineGrain(31.0 * spot.place + 5.0));
  it.tint = mix(mix(it.tint, spot.accent, 0.12), crystals, shown * (1.0 - 0.6 * smoothstep(0.0, 0.4, spot.nearInk)));
  it.tint *= (1.0 + 0.3 * grain(7.0 * spot.place) + 0.16 * rough + 0.4 * grit + 0.12 * spot.edge) * (1.0 - 0.7 * pits);
  it.tilt = 0.1 * (nearest.chance - 0.5) * shown * (2.0 * inside - 1.0) + 0.06 * vec3(grit, rough, -grit);
  it.gloss = 1.0 - pits;
  // Here and there a cleaved crystal catches the light.
  float caught = 0.5 + 0.5 * sin(9.0 * dot(nearest.chance - 0.5, spot.halfway) + 40.0 * nearest.chance.y);
  it.tint += 0.3 * spot.accent * pow4(eighth(caught)) * step(0.7, nearest.chance.x) * (2.0 * inside - 1.0) * shown;
}
`
