// Substances that grew in rings, about the y axis of their block.

export const ivory: string = /* glsl */ `
void describe(Spot spot, inout Substance it) {
  // What age takes from each of red, green and blue.
  const vec3 AGE = vec3(0.1, 0.18, 0.36);
  vec3 point = spot.place;
  float radius = point.x + 0.3 * pow2((spot.toBlock * vLocal).z) + 0.03 * sin(3.0 * point.y + 2.0 * point.z);
  float growth = grain(vec3(9.0 * radius, 0.9 * point.yz));
  float fibre = fineGrain(vec3(56.0 * radius, 2.2 * point.y, 12.0 * point.z));
  float age = 0.1 + 0.26 * growth + 0.24 * fibre + 0.34 * fineGrain(2.3 * point);
  #ifdef RICH
    // Across the tusk, two sets of arcs cross like the engine-turning on a watch.
    float across = pow2((spot.toBlock * spot.normal).y);
    float lattice = sin(48.0 * (point.z + 0.7 * radius) + growth) * sin(48.0 * (point.z - 0.7 * radius));
    age += richness * 0.2 * across * lattice * resolved(0.04, spot.pixel);
    age += richness * 0.7 * spot.nearInk;
  #endif
  it.tint = min(it.tint * (1.0 - AGE * age), 1.0);
  it.roughness += 0.04 * fibre;
}
`

export const wood: string = /* glsl */ `
const float RINGS_PER_UNIT = 10.0;

void describe(Spot spot, inout Substance it) {
  vec3 point = spot.place;
  vec3 inDie = spot.toBlock * vLocal;
  // The tree's heart is a little way outside the die.
  vec2 fromHeart = inDie.xz + vec2(1.25 + 0.45 * sin(vAccent.w), 0.0);
  float wander = noise(point * vec3(2.0, 0.8, 2.0));
  float fibre = grain(point * vec3(38.0, 1.8, 38.0));
  float radius = length(fromHeart) + 0.16 * wander + 0.0025 * fibre + 0.007 * fineGrain(point * vec3(8.0, 2.0, 8.0));
  // Good and bad years make rings of unequal width.
  float years = RINGS_PER_UNIT * radius + 0.4 * sin(11.0 * radius + vAccent.w) + 0.2 * sin(27.0 * radius);
  float season = fract(years);
  float blur = fwidth(years);
  float late = smoothstep(0.0, 0.85, season) * (1.0 - smoothstep(0.84 - min(blur, 0.5), 1.0, season));
  late = mix(0.3, late * late, resolved(0.9, blur + 1e-5));

  // Runs of lean years make broad bands, which still show when single rings are too fine to.
  float lean = sin(19.0 * radius + 2.0 * sin(7.0 * radius + vAccent.w)) * resolved(0.1, spot.pixel);
  float endGrain = pow2((spot.toBlock * spot.normal).y);
  float pores = smoothstep(0.3, 0.75, fineGrain(point * vec3(85.0, 7.0, 85.0))) * (0.45 + late);
  float rays = fineGrain(vec3(110.0 * fromHeart.y / radius, 9.0 * point.y, 3.0 * radius));
  // Fibres shine like silk when the light crosses them squarely.
  float silk = 1.0 - smoothstep(0.0, 0.5, abs((spot.toBlock * spot.halfway).y + 0.6 * (wander - 0.5)));
  float darkness = late * (0.62 + 0.2 * lean) + 0.2 * lean + 0.16 * endGrain + 0.22 * wander - 0.06;
  it.tint = mix(it.tint, spot.accent, clamp(darkness, 0.0, 1.0) * (1.0 - 0.8 * smoothstep(0.0, 0.25, spot.nearInk)));
  it.tint *= (1.02 + 0.15 * fibre + 0.12 * rays * endGrain + 0.14 * silk) * (1.0 - vec3(0.42, 0.48, 0.52) * pores);
  it.gloss = 0.55 * (1.0 - 0.7 * pores) * (1.0 - 0.4 * endGrain);
  it.roughness -= 0.1 * spot.edge;
  it.tilt = vec3(0.02 * fibre);
  // The iron that burnt the numerals in has browned the wood about them.
  it.tint *= 1.0 - vec3(0.3, 0.42, 0.5) * smoothstep(0.15, 0.8, spot.nearInk * (1.0 + 0.6 * fibre));
  it.inkGloss = 0.25;
}
`
