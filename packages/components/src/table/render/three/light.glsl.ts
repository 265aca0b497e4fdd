// How a die takes the studio's light.

export const lightHead: string = /* glsl */ `
const vec3 LAMP = vec3(-0.3, 0.48, 0.82);
const float GEM_REFRACTION = 1.75;
const float ACRYLIC_REFRACTION = 1.49;
// Inside a clear die a ray is followed for so many bounces, and keeps this share at each.
const int BOUNCES = 3;
const float KEPT_AT_BOUNCE = 0.6;
// What each of red, green and blue adds to a colour's brightness.
const vec3 BRIGHTNESS = vec3(0.3, 0.55, 0.15);
// A die that does not count keeps these shares of its hue and light, and takes on the floor's.
const float DIMMED_HUE = 0.3;
const float DIMMED_LIGHT = 0.38;
const float DIMMED_FLOOR = 0.14;

/** Follows a ray inside the die to the face that it meets; returns that normal and the distance. */
vec4 crossInside(vec3 from, vec3 ray) {
  vec4 hit = vec4(ray, 2.0);
  for (int face = 0; face < faceCount; face++) {
    vec4 plane = facePlanes[face];
    float closing = dot(ray, plane.xyz);
    float distance = (plane.w - dot(from, plane.xyz)) / max(closing, 1e-4);
    if (closing > 1e-4 && distance < hit.w) hit = vec4(plane.xyz, distance);
  }
  return hit;
}

/** The light that comes up through a clear die, tinted by how far it travelled inside. */
vec3 seeThrough(mat3 turn, vec3 toEye, vec3 normal, vec3 tint, vec3 fire, float refraction) {
  vec3 from = vLocal - normal * 0.02;
  vec3 ray = refract(-toEye, normal, 1.0 / refraction);
  vec3 light = vec3(0.0);
  float travelled = 0.0;
  float left = 1.0;
  for (int bounce = 0; bounce < BOUNCES; bounce++) {
    vec4 hit = crossInside(from, ray);
    travelled += hit.w;
    from += ray * hit.w;
    ray = reflect(ray, hit.xyz);
    vec3 outward = turn * ray;
    float lit = dot(outward, KEY) * 0.5 + 0.5;
    vec3 absorbed = pow(tint + 0.002, vec3(0.8 + 0.3 * travelled));
    light += left * (absorbed * (0.03 + 0.8 * lit * lit * lit) + fire * 0.35 * pow(lit, 22.0));
    left *= KEPT_AT_BOUNCE;
  }
  return light;
}
`

export const fragmentLight: string = /* glsl */ `
#ifdef STUDIO
  vec3 up = turn * cutNormal;
  vec3 lit = diffuseColor.rgb * studioDiffuse(up, floorColor);
  #if defined(ACRYLIC) || defined(GEM)
    #ifdef GEM
      vec3 within = seeThrough(turn, toEye, flatNormal, tint, vAccent.rgb, GEM_REFRACTION);
    #else
      vec3 within = seeThrough(turn, toEye, flatNormal, tint, tint, ACRYLIC_REFRACTION);
    #endif
    lit = mix(lit, within, clearness);
  #endif
  float aslant = 1.0 - clamp(dot(cutNormal, toEye), 0.0, 1.0);
  float grazing = aslant * pow4(aslant);
  vec3 headOn = mix(vec3(0.045 - 0.025 * painted), diffuseColor.rgb * 0.8, metalnessFactor);
  vec3 mirror = mix(headOn, vec3(1.0 - roughnessFactor), grazing);
  vec3 mirrored = turn * reflect(-toEye, cutNormal);
  vec3 seen = studioReflection(mirrored, roughnessFactor, floorColor);
  #ifdef METAL
    // A softbox in bare metal would burn out the whole face and its numeral.
    seen = mix(seen, seen / (1.0 + 0.4 * seen) * (1.5 + 0.55 * sin(dot(mirrored, vec3(7.0, 3.0, 5.0)))), metalnessFactor);
  #endif
  // Nor may glare hide what is written on a face.
  seen /= 1.0 + 0.12 * seen * hasLabel;
  // Edges and the bowls of pips catch two small lamps. Flat faces do not, for the same reason.
  float curved = max(1.0 - hasLabel, vLabel.z * smoothstep(0.1, 0.4, length(slope)));
  float glint = 0.78 * pow4(eighth(max(dot(mirrored, KEY), 0.0))) + 0.53 * pow2(eighth(max(dot(mirrored, LAMP), 0.0)));
  vec3 sparkle = mix(vec3(1.0), 1.6 * diffuseColor.rgb, metalnessFactor) * glint * curved * pow2(1.0 - roughnessFactor);
  outgoingLight = expose(lit * (1.0 - 0.74 * metalnessFactor) + seen * mirror + sparkle);
  // Little light reaches the parts near the floor.
  outgoingLight *= 0.6 + 0.4 * smoothstep(-0.05, gloomHeight, vHeight);
#endif
float grey = dot(outgoingLight, BRIGHTNESS);
vec3 dimmed = mix(vec3(grey), outgoingLight, DIMMED_HUE) * DIMMED_LIGHT + floorColor * DIMMED_FLOOR;
outgoingLight = mix(outgoingLight, dimmed, vBody.w);
`
