import { floorInDetail } from '../tray/floor.glsl'
import { inside } from './inside.glsl'

/** How light comes through a clear die. Needs the surroundings. */
export const clear: string = /* glsl */ `
${inside}
// A ray is followed to so many faces, and finds paint on the first few.
const int PLAIN_BOUNCES = 2;
#ifdef RICH
  const int BOUNCES = 4;
  const int PAINTED_BOUNCES = 2;
  ${floorInDetail}
#else
  const int BOUNCES = PLAIN_BOUNCES;
  const int PAINTED_BOUNCES = 1;
#endif
// The light that a ray would have found, had it been followed further.
const float UNFOLLOWED = 0.2;
// How fast the normal turns across a far edge, in radians to a unit.
const float EDGE_CURVATURE = 24.0;
// How much a strong dye glows.
#ifdef GEM
  const float DYE_HAZE = 0.1;
#else
  const float DYE_HAZE = 0.3;
#endif
// With no tray, the page that shows through is taken to be this bright.
const float PAGE_BRIGHTNESS = 0.45;

struct Body {
  /** False under paint or a texture, where there is nothing to trace. */
  bool isClear;
  vec3 tint;
  /** From 0 for water-clear to 1: how strong its colour is, and how much it blurs. */
  float dye;
  float frost;
  /** How strongly far numerals show. */
  float farPaint;
  /** How far it hides the page and pales, from 0 to 1, so that dark ink reads on a dark page. */
  float veil;
};

/** A lamp, seen through a prism, runs through the spectrum. */
vec3 fire(vec3 ray, float blur) {
  float toLamp = max(max(dot(ray, ROOM_SOFTBOX), dot(ray, ROOM_WINDOW)), dot(ray, ROOM_STRIP));
  vec3 spectrum = pow2(0.5 + 0.5 * cos(22.0 * toLamp + vec3(0.0, 2.1, 4.2)));
  return mix(vAccent.rgb, spectrum, 0.7 - 0.6 * blur) * 2.6 * eighth(max(toLamp, 0.0)) / (1.0 + 4.0 * blur);
}

/** The floor, as the die lights it. \`gathered\` is how much of the key light falls there. */
vec3 floorUnder(Body body, vec2 point, float gathered) {
  vec3 ground = floorColor;
  #ifdef RICH
    ground = mix(ground, shadeFloor(centre.xz + point), richness / (1.0 + 20.0 * body.frost));
  #endif
  // A strong dye on cloth of another hue would be black. The eye expects to see the cloth.
  vec3 hue = body.tint / max(max3(body.tint), 1e-3);
  ground = max(ground, 1.2 * pow2(body.dye) * dot(ground, BRIGHTNESS) * hue);
  // Gathered light shows most on a dark floor.
  return ground * (0.55 + gathered * mix(1.9, 0.6, sqrt(max3(floorColor))));
}

/** The light that comes out of a clear die. Alpha is the share of the page that is yet to be added. */
vec4 seeThrough(mat3 turn, vec3 toEye, vec3 normal, Body body) {
  vec3 from = vLocal - normal * 0.01;
  vec3 ray = refract(-toEye, normal, 1.0 / REFRACTION);
  // How wide the pixel's beam is, and how fast it spreads.
  float footprint = 0.6 * length(fwidth(vLocal));
  float spread = 0.7 * length(fwidth(ray)) + 0.2 * body.frost;

  vec3 absorption = log2(body.tint * inversesqrt(max(max3(body.tint), 1e-3)) + 0.004);
  // Dyed resin glows, and frosted glass more so. Water-clear glass hardly does.
  float haze = 0.004 + DYE_HAZE * pow4(body.dye) + 1.25 * body.frost;
  // Both would hide the far numerals, which water-clear glass shows plainly.
  float farPaint = min(body.farPaint * (1.0 + 1.5 * pow2(body.dye) + 6.0 * body.frost), 1.0);

  vec3 light = vec3(0.0);
  vec3 left = vec3(1.0);
  // How much of the floor is seen. It is looked up once, about where the strongest ray lands.
  vec3 below = vec3(0.0);
  vec4 landed = vec4(0.0, 0.0, 0.0, 1e-6); // x, z, the light gathered there, and a weight
  int bounces = body.isClear ? BOUNCES : 0;
  for (int bounce = 0; bounce < bounces; bounce++) {
    #ifdef RICH
      if (bounce == PLAIN_BOUNCES) {
        light += left * (1.0 - richness) * UNFOLLOWED * body.tint;
        left *= richness;
      }
    #endif
    Wall wall = crossInside(from, ray, footprint + 0.7 * spread);
    from += ray * wall.distance;
    footprint += spread * wall.distance;
    vec3 point = turn * from;

    // The die is a lens, and gathers the key light on the side that is away from it.
    float gathered = pow2(smoothstep(-0.5, 0.6, dot(point.xz, -normalize(KEY.xz))));
    float glow = 0.7 + body.frost + 2.6 * (body.dye + body.frost) * gathered + 0.3 * dot(turn * wall.normal, KEY);
    float scattered = 1.0 - exp2(-haze * wall.distance);
    light += left * body.tint * scattered * glow;
    left *= exp2(absorption * (0.1 + 0.4 * wall.distance)) * (1.0 - scattered);
    // Far edges pipe light towards the eye, and hide what is beyond them.
    light += left * pow2(wall.edge) * (0.9 + 2.2 * gathered) * (1.0 - smoothstep(0.02, 0.12, footprint));
    left *= 1.0 - 0.6 * wall.edge;

    if (bounce < PAINTED_BOUNCES) {
      vec4 paint = paintBehind(wall.face, from, footprint);
      paint.a *= farPaint * (bounce == 0 ? 1.0 : 0.5 * richness);
      light += left * paint.rgb * paint.a * 0.9;
      left *= 1.0 - paint.a;
    }

    // A rounded edge fans the beam out. Unblurred, a lamp seen through one would break into beads.
    spread += EDGE_CURVATURE * footprint * wall.edge * smoothstep(0.0, 0.15, wall.edge);
    float blur = min(0.03 + 2.0 * spread, 1.0);
    vec3 escaped = left * escaping(ray, wall, 0.5 * blur);
    vec3 leaving = turn * bendOut(ray, wall);
    vec3 room = roomBlurred(leaving);
    #ifdef RICH
      room = mix(room, roomSeen(leaving, blur), richness);
      #ifdef GEM
        light += max3(escaped) * richness * fire(leaving, blur);
      #endif
    #endif
    vec4 seen = aboveFloor(leaving, blur, room / (1.0 + (0.08 + 0.6 * blur) * room), vec3(0.0));
    #ifdef RICH
      if (bounce < PLAIN_BOUNCES) seen = withNearby(seen, point, leaving, blur);
    #endif
    // Lamps are so bright that even a strong dye lets some white through.
    light += escaped * seen.rgb + 0.05 * max3(escaped) * max(seen.rgb - 1.0, 0.0);
    below += escaped * seen.a;
    landed += vec4(landing(point, leaving), gathered, 1.0) * pow4(max3(escaped) * seen.a);

    left -= escaped;
    ray = reflect(ray, wall.normal);
    from -= wall.normal * 0.005;
  }
  light += left * UNFOLLOWED * body.tint;

  landed /= landed.w;
  if (hasTray) return vec4(light + below * floorUnder(body, landed.xy, landed.z), 0.0);
  // Alpha cannot tint the page, so the colour that it would have taken on is painted over it. A
  // strong dye shows less of the page, whose own hue would muddy it.
  float share = (0.8 - 0.35 * body.veil) * (1.0 - 0.45 * pow2(body.dye)) * dot(below, vec3(1.0 / 3.0));
  return vec4(light + max(below - share, 0.0) * mix(PAGE_BRIGHTNESS, 0.9, body.veil), share);
}

/**
 * Anything may lie behind a clear die. Where that is too like the ink, the cut gets a border:
 * frosted round dark ink, and shaded round pale.
 */
vec4 setOffInk(vec4 within, float border, float isPale) {
  // The page may be black or white, so the worse of the two is assumed.
  float behind = dot(within.rgb, BRIGHTNESS) + within.a * isPale;
  float likeness = mix(1.0 - smoothstep(0.1, 0.22, behind), smoothstep(0.25, 0.5, behind), isPale);
  return mix(within, vec4(vec3(mix(0.75, 0.04, isPale)), 0.0), 0.8 * border * likeness);
}
`
