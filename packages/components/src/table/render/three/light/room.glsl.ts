/**
 * The room that dice mirror, as formulas: a softbox, a window, a strip light, a scrim overhead
 * and walls. Only dice are polished enough to need it. Needs the studio.
 */
export const room: string = /* glsl */ `
// Seen from above, a top face mirrors the ceiling. So the lamps stand low and all round, where
// edges and slanting faces catch them, and none glares on a result.
const vec3 ROOM_SOFTBOX = vec3(-0.654, 0.643, -0.398);
const vec3 ROOM_WINDOW = vec3(-0.36, 0.42, 0.833);
const vec3 ROOM_STRIP = vec3(0.842, 0.515, -0.16);
const vec3 ACROSS_SCRIM = vec3(-0.76, -0.16, -0.63);
const vec3 WARM_LIGHT = vec3(1.0, 0.96, 0.89);
const vec3 DAYLIGHT = vec3(0.88, 0.94, 1.0);

/** How much of a blurred rectangle covers a point. Blurring spreads its light, and adds none. */
float panel(vec2 point, vec2 size, float blur) {
  vec2 inside = smoothstep(-blur, blur, size - abs(point)) * min(2.0 * size / (size + blur), 1.0);
  return inside.x * inside.y;
}

/** Pale walls, at 1, and dark doorways, at -1, take turns round the room. */
float doorways(vec3 ray) {
  return sin(5.0 * ray.x + 3.0 * ray.z + 0.6);
}

/** The room with no shapes in it, for a fraction of the cost. */
vec3 roomBlurred(vec3 ray) {
  return vec3(0.3 + 5.0 * eighth(max(max(dot(ray, ROOM_SOFTBOX), dot(ray, ROOM_WINDOW)), 0.0)));
}

/** The light that comes along a ray from above the horizon. \`blur\` is an angle. */
vec3 roomSeen(vec3 ray, float blur) {
  // The scrim's edge runs through what top faces mirror, so a sheen lies across each of them.
  float intoScrim = dot(ray, ACROSS_SCRIM);
  float scrim = smoothstep(-0.05 - blur, 0.09 + blur, intoScrim) * (0.45 + 2.2 * clamp(intoScrim, 0.0, 0.22));
  float ceiling = smoothstep(0.6 - blur, 0.85 + blur, ray.y);
  float wall = smoothstep(-0.15 - 5.0 * blur, 0.15 + 5.0 * blur, doorways(ray));
  vec3 light = WARM_LIGHT * mix(0.05 + wall * (0.75 - 0.7 * ray.y), 0.1 + scrim, ceiling);

  vec2 onSoftbox = onPanel(ray, ROOM_SOFTBOX);
  float hotSpot = 1.0 / (1.0 + 4.0 * dot(onSoftbox, onSoftbox));
  light += WARM_LIGHT * 26.0 * hotSpot * panel(onSoftbox, vec2(0.55, 0.24), blur + 0.03);

  vec2 onWindow = onPanel(ray, ROOM_WINDOW);
  // Folded twice, one pane makes four.
  vec2 onPane = abs(onWindow) - vec2(0.25, 0.17);
  float sky = clamp(1.0 + 1.8 * onWindow.y, 0.3, 1.7);
  light += DAYLIGHT * 7.0 * sky * panel(onPane, vec2(0.225, 0.15), blur);
  #ifdef RICH
    light += DAYLIGHT * 14.0 * richness * panel(onPanel(ray, ROOM_STRIP), vec2(0.7, 0.07), blur + 0.01);
  #endif
  return light;
}
`
