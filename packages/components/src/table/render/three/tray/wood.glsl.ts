import { MOST_CASTERS } from './casters'

/** Timber, sawn from a log. `grainTile` is the texture of `createGrain`. */
export const timber: string = /* glsl */ `
uniform sampler2D grainTile;

// Tiles of the texture to a unit: across the fibres and along them, and across the rings.
const vec2 FIBRE_SCALE = vec2(0.6, 0.075);
const float RING_SCALE = 0.5;
// Late wood is redder as well as darker.
const vec3 LATE_WOOD = vec3(0.8, 1.1, 1.5);

/** A fixed number from 0 to 1 for each board. */
float lotOf(float board) {
  return fract(board * board * 0.137 + board * 0.618 + 0.31);
}

/**
 * How far a point of a board was from the heart of its log; x is across the board, y along it and z
 * through it. The saw runs a little aslant of the heart, which draws the rings out into arches.
 */
float fromHeart(vec3 point, float lot) {
  float along = point.y + 9.0 * lot;
  float sway = sin(0.55 * along + 40.0 * lot);
  float ripple = sin(1.7 * along + 2.3 * point.x + 2.0 * sway);
  float depth = 0.55 + 0.06 * along + 0.05 * sway + point.z;
  return length(vec2(point.x + 0.1 * sway, depth)) + 0.013 * ripple + 2.0 * lot;
}

/** The wood's colour, and how open its pores are. \`fibre\` is a place across and along the fibres. */
vec4 timber(vec3 stain, vec2 fibre, float radius) {
  vec4 fine = texture(grainTile, fibre * FIBRE_SCALE);
  float late = texture(grainTile, vec2((radius + 0.022 * fine.a) * RING_SCALE, 0.0)).g;
  float pores = fine.b * (0.45 + 1.3 * late);
  float darkness = 0.85 * late + 0.6 * pores + 0.26 * fine.a - 0.42;
  #ifdef RICH
    // Broad streaks of heartwood, and the ripple across the grain that shows under a polish.
    float streaks = texture(grainTile, vec2(0.03 * radius + 0.012 * fibre.x, 0.0012 * fibre.y)).a - 0.5;
    float curl = texture(grainTile, fibre * vec2(0.008, 0.05) + vec2(0.0, 0.02 * radius)).a - 0.5;
    darkness += richness * (0.34 * streaks + 0.1 * curl);
  #endif
  // The eye needs more contrast to see the grain of a dark wood.
  float contrast = 0.9 + 0.12 / (0.08 + stain.g);
  return vec4(stain * exp2(-darkness * contrast * LATE_WOOD), pores);
}

/** The share of the light that a glued joint leaves, at a distance from it. It thins out when small. */
float joint(float distance, float pixel) {
  const float HALF_WIDTH = 0.007;
  float reach = HALF_WIDTH + pixel;
  return 1.0 - 1.1 * HALF_WIDTH / reach * max(1.0 - distance / reach, 0.0);
}
`

/** The light on the rim and on obstacles. Needs the arena's varyings and the studio. */
export const varnish: string = /* glsl */ `
uniform vec3 floorColor;
uniform vec3 rimColor;
// A lamp that draws a line of light along the rails that the studio's own miss.
const vec3 OVERHEAD = vec3(-0.05, 0.707, -0.705);

#ifdef RICH
uniform vec4 casters[${MOST_CASTERS}]; // centre and radius
uniform float casterWeights[${MOST_CASTERS}];
uniform int casterCount;

/** The share of the light that the dice near by leave, each taken for a ball. */
float pastDice(vec3 normal) {
  float shadow = 0.0;
  float open = 1.0;
  for (int i = 0; i < casterCount; i++) {
    vec3 toDie = casters[i].xyz - vPlace;
    float radius = casters[i].w;
    float ahead = max(dot(toDie, KEY), 0.0);
    float fade = 0.03 + 0.12 * ahead;
    float miss = length(toDie - KEY * ahead) - radius;
    shadow = max(shadow, casterWeights[i] * (1.0 - smoothstep(-fade, fade, miss)));
    float nearness = radius / max(length(toDie), radius);
    open *= 1.0 - 0.7 * casterWeights[i] * nearness * nearness * max(dot(normal, normalize(toDie)), 0.0);
  }
  return open * (1.0 - 0.65 * shadow * smoothstep(-0.1, 0.4, dot(normal, KEY)));
}
#endif

/** Wood from \`timber\` under a varnish, which sinks into its pores. It is darker towards the floor. */
vec3 varnished(vec4 wood) {
  vec3 normal = normalize(vNormal);
  vec3 toEye = normalize(vEye - vPlace);
  float aslant = 1.0 - max(dot(normal, toEye), 0.0);
  float mirror = (0.035 + 0.2 * aslant * aslant * aslant * aslant) * max(1.0 - 0.9 * wood.a, 0.0);
  // A highlight thinner than a pixel would break into beads, so small curves are made rougher.
  float roughness = min(0.2 + 0.6 * length(fwidth(normal)), 0.55);
  vec3 ray = reflect(-toEye, normal);
  // Only the lamps show in it. The dim rest of the studio would turn a dark wood grey.
  vec3 lamps = max(studioReflection(ray, roughness, floorColor) - 0.4, 0.0);
  float overhead = eighth(eighth(max(dot(ray, OVERHEAD), 0.0))) * 0.2 / roughness;
  vec3 lit = wood.rgb * studioDiffuse(normal, floorColor) + mirror * (lamps + 3.6 * overhead);
  #ifdef RICH
    lit *= mix(1.0, pastDice(normal), richness);
  #endif
  return lit * (0.5 + 0.5 * smoothstep(0.0, 0.45, vPlace.y));
}
`
