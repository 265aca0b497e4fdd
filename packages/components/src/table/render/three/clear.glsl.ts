import { floorInDetail } from './floor.glsl'

/** How light comes through a clear die. Needs the surroundings. */
export const clear: string = /* glsl */ `
uniform highp sampler2D labelTable;
uniform vec4 faceMarks[MOST_FACES]; // the way up, and the label
uniform int marksOnFace;
uniform vec2 markLayout; // size, and rise

#ifdef RICH
${floorInDetail}
#endif

#if defined(GEM)
  const float REFRACTION = 1.75;
  // How much more blue is bent than green, and green than red.
  const float DISPERSION = 0.05;
  // How much a strong dye glows.
  const float DYE_HAZE = 0.1;
#else
  const float REFRACTION = 1.49;
  const float DISPERSION = 0.008;
  const float DYE_HAZE = 0.3;
#endif
// A ray is followed to so many faces.
const int PLAIN_BOUNCES = 2;
#ifdef RICH
  const int BOUNCES = 4;
#else
  const int BOUNCES = PLAIN_BOUNCES;
#endif
// Sharper than this, the weights in crossInside() would be too small for a float.
const float SHARPEST_EDGE = 46.0;
// With no tray, the page that shows through is taken to be this bright.
const float PAGE_BRIGHTNESS = 0.45;

struct Wall {
  int face;
  float distance;
  /** Near an edge, a blend of the faces that meet there. */
  vec3 normal;
  /** 0 on a face, and more in an edge. */
  float edge;
};

/**
 * Follows a ray inside the die to the face that it meets. Each face counts towards the normal by
 * how nearly it was first, which rounds the far edges and leaves them no steps.
 */
Wall crossInside(vec3 from, vec3 ray, float sharpness) {
  Wall wall = Wall(0, 2.2, vec3(0.0), 0.0);
  vec4 sum = vec4(0.0);
  for (int face = 0; face < faceCount; face++) {
    vec4 plane = facePlanes[face];
    float distance = max(plane.w - dot(from, plane.xyz), 1e-3) / max(dot(ray, plane.xyz), 1e-4);
    sum += vec4(plane.xyz, 1.0) * exp2(-sharpness * min(distance, 2.6));
    wall.face = distance < wall.distance ? face : wall.face;
    wall.distance = min(distance, wall.distance);
  }
  wall.normal = normalize(sum.xyz / sum.w + 1e-4 * ray);
  wall.edge = 1.0 - min(exp2(-sharpness * wall.distance) / sum.w, 1.0);
  return wall;
}

/** The paint on a face, seen from behind: its colour, and how much there is. */
vec4 paintBehind(int face, vec3 point, float footprint) {
  vec4 mark = faceMarks[face * marksOnFace];
  for (int other = 1; other < marksOnFace; other++) {
    vec4 rival = faceMarks[face * marksOnFace + other];
    mark = dot(rival.xyz, point) > dot(mark.xyz, point) ? rival : mark;
  }
  vec2 place = vec2(dot(point, cross(mark.xyz, facePlanes[face].xyz)), dot(point, mark.xyz) - markLayout.y) / markLayout.x;
  vec2 kind = texelFetch(labelTable, ivec2(max(mark.w, 0.0), vRows.x + 0.5), 0).xy;
  // Neighbouring pixels may see other faces, so the level of detail cannot be left to the GPU.
  float texels = footprint / markLayout.x * float(textureSize(labelAtlas, 0).x) / labelColumns;
  vec4 label = textureLod(labelAtlas, inAtlas(kind.x, place), min(log2(texels), 4.5));
  vec3 color = kind.y > 0.5 ? label.rgb / max(label.a, 0.01) : vInk.rgb;
  float isInside = step(max(abs(place.x), abs(place.y)), LABEL_REACH) * step(0.0, mark.w);
  return vec4(color * color, mix(label.r, label.a, kind.y) * isInside);
}

/** The share of red, green and blue that gets out through a face. Past the critical angle, none. */
vec3 escaping(float cosine, float soft) {
  vec3 refraction = REFRACTION + DISPERSION * vec3(-1.0, 0.0, 1.0);
  vec3 cosineSquared = 1.0 - refraction * refraction * (1.0 - cosine * cosine);
  return 0.95 * smoothstep(-soft, 0.22 + soft, cosineSquared);
}

struct Body {
  /** False under paint, and all over a glass that is too dark to see into. */
  bool isClear;
  vec3 tint;
  float roughness;
  /** How strongly far numerals show. */
  float ghosts;
  /** How far it hides the page and pales, from 0 to 1, so that dark ink reads on a dark page. */
  float veil;
};

/** The light that comes out of a clear die. Alpha is the share of the page that is yet to be added. */
vec4 seeThrough(mat3 turn, vec3 toEye, vec3 normal, Body body) {
  vec3 from = vLocal - normal * 0.01;
  vec3 ray = refract(-toEye, normal, 1.0 / REFRACTION);
  float frost = body.roughness * body.roughness;
  // How wide the pixel's beam is, and how fast it spreads.
  float footprint = 0.6 * length(fwidth(vLocal));
  float spread = 0.7 * length(fwidth(ray)) + 0.2 * frost;

  float brightest = max(max3(body.tint), 1e-3);
  float dye = 1.0 - min(min(body.tint.r, body.tint.g), body.tint.b) / brightest;
  vec3 absorption = log2(body.tint * inversesqrt(brightest) + 0.004);
  // Dyed resin glows, and frosted glass more so. Water-clear glass hardly does.
  float haze = 0.004 + DYE_HAZE * pow4(dye) + 1.25 * frost;

  vec3 light = vec3(0.0);
  // How much of the floor is seen. It is looked up once, about where the strongest ray lands.
  vec3 below = vec3(0.0);
  vec4 landed = vec4(0.0, 0.0, 0.0, 1e-6); // x, z, the light gathered there, and a weight
  vec3 left = vec3(1.0);
  int bounces = body.isClear ? BOUNCES : 0;
  for (int bounce = 0; bounce < bounces; bounce++) {
    // What the plain form does not follow, it guesses.
    if (bounce == PLAIN_BOUNCES) {
      light += left * (1.0 - richness) * 0.2 * body.tint;
      left *= richness;
    }
    Wall wall = crossInside(from, ray, min(SHARPEST_EDGE, 1.3 / (footprint + 0.7 * spread)));
    from += ray * wall.distance;
    footprint += spread * wall.distance;
    vec3 point = turn * from;
    vec3 outward = turn * wall.normal;

    // The die is a lens, and gathers the key light on the side that is away from it.
    float gathered = smoothstep(-0.5, 0.6, dot(point.xz, -normalize(KEY.xz)));
    float scattered = 1.0 - exp2(-haze * wall.distance);
    light += left * body.tint * scattered * (0.7 + frost + 2.6 * (dye + frost) * gathered * gathered + 0.3 * dot(outward, KEY));
    left *= exp2(absorption * (0.1 + 0.4 * wall.distance)) * (1.0 - scattered);
    // Far edges pipe light towards the eye, and hide what is beyond them.
    light += left * wall.edge * wall.edge * (0.3 + 2.0 * gathered) * (1.0 - smoothstep(0.02, 0.12, footprint));
    left *= 1.0 - 0.6 * wall.edge;

    vec4 paint = paintBehind(wall.face, from, footprint);
    // Dye and frost would hide what water-clear glass shows plainly.
    paint.a *= body.ghosts * (1.0 + 1.5 * dye * dye + 6.0 * frost) / (1.0 + float(bounce * bounce));
    light += left * paint.rgb * paint.a * 0.9;
    left *= 1.0 - min(paint.a, 1.0);

    float cosine = max(dot(ray, wall.normal), 0.0);
    float blur = 0.03 + 2.0 * spread + 4.0 * footprint * wall.edge;
    vec3 escapes = escaping(cosine, blur);
    float bent = sqrt(max(1.0 - REFRACTION * REFRACTION * (1.0 - cosine * cosine), 0.02));
    vec3 leaving = turn * normalize(REFRACTION * ray + (bent - REFRACTION * cosine) * wall.normal);
    vec3 room = roomBlurred(leaving);
    #ifdef RICH
      room = mix(room, roomSeen(leaving, blur), richness);
    #endif
    vec4 seen = seenAlong(point, leaving, blur, room, vec3(0.0));
    // Lamps are brighter than anything can show, so even a strong dye lets some white through.
    seen.rgb /= 1.0 + 0.12 * seen.rgb;
    light += max3(left * escapes) * 0.05 * max(seen.rgb - 1.0, 0.0);
    light += left * escapes * seen.rgb;
    vec3 fromBelow = left * escapes * seen.a;
    below += fromBelow;
    landed += vec4(landing(point, leaving), gathered * gathered, 1.0) * pow4(max3(fromBelow));
    #if defined(GEM) && defined(RICH)
      // Fire: a lamp, seen through a prism, runs through the spectrum.
      float toLamp = max(max(dot(leaving, ROOM_SOFTBOX), dot(leaving, ROOM_WINDOW)), dot(leaving, ROOM_STRIP));
      vec3 spectrum = pow2(0.5 + 0.5 * cos(30.0 * toLamp + vec3(0.0, 2.1, 4.2)));
      float flash = richness * pow2(eighth(max(toLamp, 0.0))) / (1.0 + 8.0 * blur);
      light += max3(left) * escapes * mix(vAccent.rgb, spectrum, 0.65) * 1.6 * flash;
    #endif

    left *= 1.0 - escapes;
    ray = reflect(ray, wall.normal);
    from -= wall.normal * 0.005;
    spread += 2.0 * footprint * wall.edge;
  }
  light += left * 0.2 * body.tint;

  landed /= landed.w;

  if (!hasTray) {
    // Alpha cannot tint the page, so the colour that it would have taken on is painted over it.
    float share = (0.8 - 0.35 * body.veil) * dot(below, vec3(1.0 / 3.0));
    return vec4(light + max(below - share, 0.0) * mix(PAGE_BRIGHTNESS, 0.9, body.veil), share);
  }
  vec3 ground = floorColor;
  #ifdef RICH
    ground = mix(ground, shadeFloor(centre.xz + landed.xy), richness / (1.0 + 20.0 * frost));
  #endif
  // A strong dye on cloth of another hue would be black. The eye expects to see the cloth.
  ground = max(ground, dye * dye * dot(ground, BRIGHTNESS) * 1.2 * body.tint / brightest);
  // The die shades the floor under it, except where it gathers light. That shows most on a dark one.
  ground *= 0.55 + landed.z * mix(1.9, 0.6, sqrt(max3(floorColor)));
  return vec4(light + below * ground, 0.0);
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
