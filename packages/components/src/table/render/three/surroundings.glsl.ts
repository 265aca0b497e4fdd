import { MOST_NEIGHBOURS } from '../../model/neighbours'
import { RIM } from '../../model/rim'
import { RECORDS_IN_ROW, TEXELS_IN_RECORD } from './Neighbours'

/**
 * What is round a die: the floor and the room, and in the rich form the rim and its neighbours,
 * each of which is taken for a ball. Points are measured from the die's centre, along the table's axes.
 */
export const surroundings: string = /* glsl */ `
uniform vec3 rimColor;
uniform bool hasTray;
const float RIM_HEIGHT = ${RIM.height.toFixed(3)};
const float RIM_WIDTH = ${RIM.width.toFixed(3)};

/** The die's centre, on the table. The plain form knows only its height. */
vec3 centre;

#ifdef RICH
uniform highp sampler2D neighbourTable;
const int NEIGHBOURS = ${MOST_NEIGHBOURS};
vec4 rimGaps; // to the left, back, right and front
vec4 balls[NEIGHBOURS]; // centre, and radius
vec4 ballColors[NEIGHBOURS]; // colour, and weight

void readNeighbours() {
  int record = int(vRecord + 0.5);
  ivec2 start = ivec2(record % ${RECORDS_IN_ROW} * ${TEXELS_IN_RECORD}, record / ${RECORDS_IN_ROW});
  centre.xz = texelFetch(neighbourTable, start, 0).xz;
  rimGaps = texelFetch(neighbourTable, start + ivec2(1, 0), 0);
  for (int i = 0; i < NEIGHBOURS; i++) {
    balls[i] = texelFetch(neighbourTable, start + ivec2(2 + 2 * i, 0), 0) - vec4(centre, 0.0);
    ballColors[i] = texelFetch(neighbourTable, start + ivec2(3 + 2 * i, 0), 0) * vec4(1.0, 1.0, 1.0, richness);
  }
}

/** The distance past the foot of the rim; negative over the floor. */
float pastRim(vec2 point) {
  vec2 past = max(-point - rimGaps.xy, point - rimGaps.zw);
  return max(past.x, past.y);
}

/** Puts the rim in front of what a ray would otherwise see. */
vec3 withRim(vec3 seen, vec3 from, vec3 ray, float blur) {
  vec2 gaps = mix(rimGaps.xy + from.xz, rimGaps.zw - from.xz, step(0.0, ray.xz));
  vec2 distances = max(gaps, 0.0) / max(abs(ray.xz), 1e-3);
  float distance = min(distances.x, distances.y);
  float height = centre.y + from.y + ray.y * distance;
  float soft = 0.01 + blur * min(distance, 4.0);
  // A falling ray that clears its inner side may yet land on top.
  float top = RIM_HEIGHT + RIM_WIDTH * max(-ray.y, 0.0);
  float covered = smoothstep(-soft, soft, height) * smoothstep(-soft, soft, top - height);
  vec3 wood = rimColor * (0.2 + 0.8 * smoothstep(0.0, RIM_HEIGHT, height));
  // Beyond it lies whatever the tray stands on.
  float isBeyond = smoothstep(-soft, soft, height - top) * smoothstep(-blur, blur, -0.04 - ray.y);
  seen = mix(seen, vec3(0.3), isBeyond * richness * float(hasTray));
  return mix(seen, wood, covered * richness * float(hasTray));
}

/** Puts the neighbours in front, the nearest last. Alpha falls as they hide the page. */
vec4 withNeighbours(vec4 seen, vec3 from, vec3 ray, float blur) {
  for (int i = NEIGHBOURS - 1; i >= 0; i--) {
    vec3 toBall = balls[i].xyz - from;
    float ahead = dot(toBall, ray);
    vec3 miss = (ray * ahead - toBall) / max(balls[i].w, 1e-3);
    float soft = 0.08 + 2.0 * blur * max(ahead, 0.0);
    float covered = smoothstep(-soft, soft, 1.0 - length(miss)) * smoothstep(0.0, 0.2, ahead);
    vec3 normal = miss - ray * sqrt(max(1.0 - dot(miss, miss), 0.0));
    vec3 lit = ballColors[i].rgb * (0.3 + 0.6 * clamp(dot(normal, KEY) + 0.3, 0.0, 1.0));
    seen = mix(seen, vec4(lit, 0.0), covered * ballColors[i].a);
  }
  return seen;
}
#endif

/** Works out where the die is. Call it before anything below. */
void lookAround(vec3 point) {
  centre = vec3(0.0, vHeight - point.y, 0.0);
  #ifdef RICH
    readNeighbours();
  #endif
}

/** Where a falling ray meets the floor. */
vec2 landing(vec3 from, vec3 ray) {
  return from.xz + ray.xz * max(centre.y + from.y, 0.0) / max(-ray.y, 0.05);
}

/** The light that comes along a ray, given the floor's. Alpha is the share that is the floor. */
vec4 seenAlong(vec3 from, vec3 ray, float blur, vec3 ground) {
  // The table ends, a little below the horizon.
  float isFloor = smoothstep(-blur, blur, -0.04 - ray.y);
  vec4 seen = vec4(mix(roomSeen(ray, blur), ground, isFloor), isFloor);
  #ifdef RICH
    seen.rgb = withRim(seen.rgb, from, ray, blur);
    seen = withNeighbours(seen, from, ray, blur);
  #endif
  return seen;
}

/** How things nearby change the light at a point. */
struct Shade {
  /** The shares of the key light, and of the light from all round, that get there. */
  float key;
  float ambient;
  /** What they throw back. */
  vec3 bounce;
};

Shade shadeAt(vec3 point, vec3 normal) {
  // Little light reaches the parts near the floor, least of all those that face it.
  float gloom = 1.0 - smoothstep(-0.05, gloomHeight, vHeight);
  Shade shade = Shade(1.0 - 0.25 * gloom, 1.0 - gloom * (0.55 - 0.2 * normal.y), vec3(0.0));
  #ifdef RICH
    for (int i = 0; i < NEIGHBOURS; i++) {
      vec3 toBall = balls[i].xyz - point;
      float distance = max(length(toBall), 1e-3);
      // The sine of the angle that the ball takes up, from its middle to its edge.
      float width = min(balls[i].w / distance, 1.0);
      float facing = clamp((dot(normal, toBall) / distance + 0.5 * width) / (1.0 + 0.5 * width), 0.0, 1.0);
      float hidden = min(1.9 * facing * width * width, 0.92) * ballColors[i].a;
      shade.ambient *= 1.0 - hidden;
      shade.bounce += ballColors[i].rgb * hidden * (1.0 - hidden) * 0.3;

      float ahead = dot(toBall, KEY);
      float miss = length(toBall - KEY * ahead) - balls[i].w;
      float penumbra = 0.08 + 0.25 * max(ahead, 0.0);
      float shadow = smoothstep(-penumbra, penumbra, 0.06 - miss) * smoothstep(-0.2, 0.2, ahead);
      shade.key *= (1.0 - 0.9 * shadow * ballColors[i].a) * (1.0 - 0.75 * hidden);
    }

    float below = RIM_HEIGHT - vHeight;
    float rim = richness * float(hasTray) * smoothstep(-0.35, 0.25, below);
    float hidden = 0.75 * rim * smoothstep(-0.75, 0.3, pastRim(point.xz + 0.35 * normal.xz));
    shade.ambient *= 1.0 - hidden;
    shade.bounce += rimColor * hidden * 0.3;
    shade.key *= 1.0 - 0.8 * rim * smoothstep(-0.2, 0.15, pastRim(point.xz + KEY.xz / KEY.y * below));
  #endif
  return shade;
}
`
