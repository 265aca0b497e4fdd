import { MOST_NEIGHBOURS } from '../../../model/neighbours'
import { RIM } from '../../../model/rim'
import { RECORD, RECORDS_IN_ROW, TEXELS_IN_RECORD } from './Neighbours'

/**
 * What is round a die: the floor and the room, and in the rich form the rim and its neighbours.
 * Points are measured from the die's centre, along the table's axes.
 */
export const surroundings: string = /* glsl */ `
uniform vec3 rimColor;
uniform bool hasTray;
const vec3 TABLETOP = vec3(0.3);
const float RIM_HEIGHT = ${RIM.height.toFixed(3)};
const float RIM_WIDTH = ${RIM.width.toFixed(3)};
// Between the key light and the softbox, which is lower, so that shadows reach up a neighbour.
const vec3 SHADOWING = normalize(KEY + ROOM_SOFTBOX);

/** The die's centre, on the table. The plain form knows only its height. */
vec3 centre;

#ifdef RICH
uniform highp sampler2D dieRecords;
uniform highp sampler2D solidPlanes;
const int NEIGHBOURS = ${MOST_NEIGHBOURS};
vec4 rimGaps;
vec4 neighbours;
vec4 weights;

/** Neighbours.ts says what is in each texel. */
vec4 readRecord(float record, int texel) {
  int index = int(record + 0.5);
  return texelFetch(dieRecords, ivec2(index % ${RECORDS_IN_ROW} * ${TEXELS_IN_RECORD} + texel, index / ${RECORDS_IN_ROW}), 0);
}

/**
 * Follows a ray to a neighbour. Returns the normal where it enters, and how much of a beam that
 * widens by \`blur\` is stopped. Only a ray that comes near is tried against the faces.
 */
vec4 meetNeighbour(int which, vec3 from, vec3 ray, float blur) {
  float record = neighbours[which];
  vec4 bounds = readRecord(record, ${RECORD.bounds});
  vec3 start = centre + from - bounds.xyz;
  float ahead = -dot(start, ray);
  float soft = 0.02 + blur * max(ahead, 0.0);
  float isNear = weights[which] * smoothstep(0.0, 0.2, ahead)
    * smoothstep(-soft, soft, bounds.w - length(start + ray * ahead));
  if (isNear <= 0.0) return vec4(0.0);

  mat3 turn = matrixOf(readRecord(record, ${RECORD.turn}));
  vec4 solid = readRecord(record, ${RECORD.solid});
  start *= turn;
  ray *= turn;
  float enters = -9.0;
  float leaves = 9.0;
  vec3 normal = -ray;
  for (int face = 0; face < int(solid.y); face++) {
    vec4 plane = texelFetch(solidPlanes, ivec2(face, solid.x), 0);
    float closing = dot(ray, plane.xyz);
    float distance = (plane.w * solid.z - dot(start, plane.xyz)) / max(abs(closing), 0.02);
    if (closing < 0.0) {
      normal = mix(normal, plane.xyz, smoothstep(-soft, soft, -distance - enters));
      enters = max(enters, -distance);
    } else {
      leaves = min(leaves, distance);
    }
  }
  // The ray misses if it has left one face's plane behind before it reaches another's.
  float stopped = smoothstep(-2.0 * soft, 2.0 * soft, leaves - max(enters, 0.0) - 0.04);
  return vec4(turn * normal, isNear * stopped);
}

/** The distance past the foot of the rim; negative over the floor. */
float pastRim(vec2 point) {
  vec2 past = max(-point - rimGaps.xy, point - rimGaps.zw);
  return max(past.x, past.y);
}

/** Puts the rim in front of what a ray would otherwise see. */
vec4 withRim(vec4 seen, vec3 from, vec3 ray, float blur) {
  vec2 gaps = mix(rimGaps.xy + from.xz, rimGaps.zw - from.xz, step(0.0, ray.xz));
  vec2 distances = max(gaps, 0.0) / max(abs(ray.xz), 1e-3);
  float distance = min(distances.x, distances.y);
  float height = centre.y + from.y + ray.y * distance;
  float soft = 0.01 + blur * min(distance, 4.0);
  // A falling ray that clears its inner side may yet land on top.
  float top = RIM_HEIGHT + RIM_WIDTH * max(-ray.y, 0.0);
  float covered = smoothstep(-soft, soft, height) * smoothstep(-soft, soft, top - height);
  vec3 wood = paler(rimColor, 0.3) * (0.12 + 0.75 * smoothstep(0.0, RIM_HEIGHT, height));
  // Beyond it lies whatever the tray stands on.
  float isBeyond = smoothstep(-soft, soft, height - top) * smoothstep(-blur, blur, -0.04 - ray.y);
  seen = mix(seen, vec4(TABLETOP, 0.0), isBeyond * richness * float(hasTray));
  return mix(seen, vec4(wood, 0.0), covered * richness * float(hasTray));
}

/** Puts the rim and then the neighbours in front, the nearest last. */
vec4 withNearby(vec4 seen, vec3 from, vec3 ray, float blur) {
  seen = withRim(seen, from, ray, blur);
  for (int i = NEIGHBOURS - 1; i >= 0; i--) {
    vec4 met = meetNeighbour(i, from, ray, blur);
    float light = 0.22 + 0.16 * met.y + 0.75 * max(dot(met.xyz, ROOM_SOFTBOX), 0.0) + 0.25 * max(dot(met.xyz, ROOM_WINDOW), 0.0);
    seen = mix(seen, vec4(paler(readRecord(neighbours[i], ${RECORD.body}).rgb, 0.25) * light, 0.0), met.w);
  }
  return seen;
}
#endif

/** Works out where the die is. Call it before anything below. */
void lookAround(vec3 point) {
  centre = vec3(0.0, vHeight - point.y, 0.0);
  #ifdef RICH
    centre.xz = readRecord(vRows.y, ${RECORD.bounds}).xz;
    rimGaps = readRecord(vRows.y, ${RECORD.rimGaps});
    neighbours = readRecord(vRows.y, ${RECORD.neighbours});
    weights = readRecord(vRows.y, ${RECORD.weights}) * richness;
  #endif
}

/** Where a falling ray meets the floor. */
vec2 landing(vec3 from, vec3 ray) {
  return from.xz + ray.xz * max(centre.y + from.y, 0.0) / max(-ray.y, 0.05);
}

/** Chooses between the room's light and the floor's. Alpha is the share that is the floor. */
vec4 aboveFloor(vec3 ray, float blur, vec3 room, vec3 ground) {
  // The table ends, a little below the horizon.
  float isFloor = smoothstep(-blur, blur, -0.04 - ray.y);
  return vec4(mix(room, ground, isFloor), isFloor);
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
      // For the light from all round, a ball is a good enough likeness of a die.
      vec4 body = readRecord(neighbours[i], ${RECORD.body});
      vec3 toBall = readRecord(neighbours[i], ${RECORD.bounds}).xyz - centre - point;
      float distance = max(length(toBall), 1e-3);
      // The sine of the angle that the ball takes up, from its middle to its edge.
      float width = min(body.w / distance, 1.0);
      float facing = saturate((dot(normal, toBall) / distance + 0.6 * width) / (1.0 + 0.6 * width));
      float crevice = 1.0 - smoothstep(0.0, 0.4, distance - body.w);
      float hidden = (1.0 - exp(-facing * (3.0 * width * width + 2.0 * crevice))) * weights[i];
      shade.ambient *= 1.0 - hidden;
      shade.bounce += body.rgb * body.rgb * hidden * (1.0 - hidden) * 0.3;
      shade.key *= (1.0 - 0.8 * hidden) * (1.0 - 0.85 * meetNeighbour(i, point, SHADOWING, 0.2).w);
    }

    float below = RIM_HEIGHT - vHeight;
    float rim = richness * float(hasTray) * smoothstep(-0.6, 0.15, below);
    float hidden = 0.8 * rim * smoothstep(-0.75, 0.25, pastRim(point.xz + 0.35 * normal.xz));
    shade.ambient *= 1.0 - hidden;
    shade.bounce += rimColor * hidden * 0.3;
    shade.key *= 1.0 - 0.4 * hidden;
    shade.key *= 1.0 - 0.8 * rim * smoothstep(-0.2, 0.15, pastRim(point.xz + KEY.xz / KEY.y * below));
  #endif
  return shade;
}
`
