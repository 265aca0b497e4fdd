import { clear } from './clear.glsl'
import { room } from './room.glsl'
import { surroundings } from './surroundings.glsl'

// How a die takes the light.

export const lightHead: string = /* glsl */ `
// How far light wanders under the surface before it comes out again, from 0 to 1.
#if defined(IVORY) || defined(PEARL)
  const float WAXINESS = 1.0;
#elif defined(MARBLE) || defined(PLASTIC)
  const float WAXINESS = 0.6;
#else
  const float WAXINESS = 0.0;
#endif
// What each of red, green and blue adds to a colour's brightness.
const vec3 BRIGHTNESS = vec3(0.3, 0.55, 0.15);
// A die that does not count keeps these shares of its hue and light, and takes on the floor's.
const float DIMMED_HUE = 0.3;
const float DIMMED_LIGHT = 0.38;
const float DIMMED_FLOOR = 0.14;

/** Takes a share of a colour's hue away, and none of its brightness. */
vec3 paler(vec3 color, float share) {
  return mix(color, vec3(dot(color, BRIGHTNESS)), share);
}

/** How strong a colour is, from 0 for a grey to 1. */
float dyeOf(vec3 tint) {
  return 1.0 - min(min(tint.r, tint.g), tint.b) / max(max3(tint), 1e-3);
}
${room}
${surroundings}
#ifdef CLEAR
${clear}
#endif

/** The light that a matt surface gives back. */
vec3 scatter(vec3 color, vec3 point, vec3 normal, Shade shade) {
  // A softbox is near, so its light falls off across a die.
  float falloff = 0.92 + 0.3 * dot(point, ROOM_SOFTBOX);
  float key = (0.5 * max(dot(normal, KEY), 0.0) + 0.6 * max(dot(normal, ROOM_SOFTBOX), 0.0)) * falloff * shade.key;
  float sky = 0.5 + 0.5 * normal.y;
  vec3 ambient = DAYLIGHT * (0.2 * sky * sky + 0.04 + 0.19 * max(dot(normal, ROOM_WINDOW), 0.0))
    + floorColor * 1.1 * (1.0 - sky);
  vec3 light = WARM_LIGHT * 0.76 * key + ambient * shade.ambient + shade.bounce;
  // What has been under the surface comes out in the shade, dyed twice over.
  vec3 dyed = color * color / max(max3(color), 1e-3);
  vec3 glow = dyed * vec3(1.0, 0.8, 0.56) * WAXINESS * 0.13 * max(1.0 - key, 0.0) * (0.25 + 0.75 * shade.ambient);
  return color * light + glow;
}

/** What a point of the die mirrors. */
vec3 reflected(vec3 point, vec3 ray, float blur, float metal) {
  // Brass would turn olive on green felt and melt into it, so coloured metal sees a paler floor.
  vec3 cloth = paler(floorColor, 0.18 + 0.55 * metal * dyeOf(vBody.rgb)) + 0.025 * metal;
  // The floor has the die's own shadow on it, and gives way to whatever the tray stands on.
  vec2 fromShadow = landing(point, ray) + KEY.xz / KEY.y * centre.y;
  vec3 ground = cloth * (0.25 + 0.85 * smoothstep(0.2, 2.0, dot(fromShadow, fromShadow)));
  ground = mix(ground, TABLETOP, smoothstep(-0.45, 0.0, ray.y));
  // An evenly lit floor would leave the sides of metal flat.
  ground *= 1.0 + 0.75 * metal * doorways(ray);
  vec4 seen = aboveFloor(ray, blur, roomSeen(ray, blur), ground);
  #ifdef RICH
    seen = withNearby(seen, point, ray, blur);
  #endif
  return seen.rgb;
}
`

export const fragmentLight: string = /* glsl */ `
vec3 point = turn * vLocal;
vec3 facing = turn * cutNormal;
lookAround(point);
Shade shade = shadeAt(point, facing);
// 1 about the label that has to be read, and less about the others once the die is at rest.
float isResult = hasLabel * pow4(vLabel.w);
// A d4 is read on all of its steep faces.
float isSteep = marksOnFace > 1 ? 1.0 : 0.0;
float isRead = max(isResult, hasLabel * isSteep);
// The share of what is behind the die that this pixel hides.
float cover = 1.0;

#ifdef STUDIO
  vec3 matt = scatter(diffuseColor.rgb, point, facing, shade);

  vec3 mirrored = turn * reflect(-toEye, cutNormal);
  // Bare metal, and the enamel in a pip, take a higher polish than their roughness says.
  float polish = 0.5 * metalnessFactor + 0.75 * painted * vLabel.z;
  float blur = 0.01 + 0.9 * roughnessFactor * roughnessFactor * (1.0 - polish) + 0.45 * length(fwidth(mirrored));
  vec3 seen = reflected(point, mirrored, blur, metalnessFactor);
  // Glare may not hide what is written on a face, nor burn out bare metal. Pips may glint.
  float isFlat = 1.0 - smoothstep(0.1, 0.4, length(slope)) * vLabel.z;
  vec3 glare = max(seen - 1.0, 0.0);
  float damping = isFlat * (0.35 * hasLabel + 0.4 * isRead) + metalnessFactor * (0.35 + 1.2 * hasLabel);
  seen += glare / (1.0 + damping * max3(glare)) - glare;
  // At rest, no other face of a metal die may outshine the result.
  seen /= 1.0 + 0.6 * metalnessFactor * (hasLabel - isRead) * max(max3(seen) - 0.45, 0.0);

  float aslant = 1.0 - clamp(dot(cutNormal, toEye), 0.0, 1.0);
  vec3 headOn = mix(vec3(0.042 - 0.025 * painted), diffuseColor.rgb * 1.25, metalnessFactor);
  vec3 mirror = mix(headOn, vec3(1.0 - roughnessFactor), aslant * pow4(aslant));
  vec3 shine = seen * mirror * mix(shade.ambient, 1.0, 0.6) * gloss;
  // Metal is never quite clean, which keeps a result legible where it mirrors something dark.
  float dullness = mix(0.08 + 0.2 * isRead + 0.4 * isSteep, 0.16 + 0.24 * isRead, smoothstep(0.75, 1.0, facing.y));
  matt *= mix(1.0, dullness, metalnessFactor);
  float lighting = 0.55 + 0.25 * shade.ambient + 0.2 * shade.key;
#else
  vec3 matt = totalDiffuse * mix(shade.ambient, 1.0, 0.5);
  vec3 shine = totalSpecular;
  // How brightly the scene lights a matt surface here.
  float lighting = min(1.3 * max3(totalDiffuse) / max(max3(diffuseColor.rgb), 1e-3), 1.5);
#endif

#ifdef CLEAR
  float isInkPale = step(0.5, dot(vInk.rgb, BRIGHTNESS));
  // Far pips would be counted with the near ones, so they are fainter than far numerals.
  float farPaint = mix(0.19, 0.14 - 0.07 * vLabel.z, isRead);
  Body body = Body(clearness > 0.0, tint, dyeOf(tint), pow2(vInk.w), farPaint, isRead * (1.0 - isInkPale));
  vec4 within = seeThrough(turn, toEye, normalize(mix(flatNormal, cutNormal, 0.3)), body);
  // A lamp that is seen through the die may not outshine pale ink.
  within.rgb /= 1.0 + 3.5 * isRead * isInkPale * max(dot(within.rgb, BRIGHTNESS) - 0.12, 0.0);
  // Paint on a clear die is lit from behind as well.
  matt = mix(matt, diffuseColor.rgb * 0.9 * lighting, mix(0.5, 0.8, isResult) * substance.clearness);
  vec4 shown = mix(vec4(matt, 0.0), vec4(within.rgb * lighting, within.a), clearness);
  shown = setOffInk(shown, isResult * clearness * smoothstep(0.02, 0.2, length(slope)), isInkPale);
  matt = shown.rgb;
  cover = 1.0 - shown.a;
#endif

outgoingLight = (matt + shine + totalEmissiveRadiance) / cover;
#ifdef STUDIO
  outgoingLight = expose(outgoingLight);
#endif
vec3 dimmed = paler(outgoingLight, 1.0 - DIMMED_HUE) * DIMMED_LIGHT + floorColor * DIMMED_FLOOR;
outgoingLight = mix(outgoingLight, dimmed, vBody.w);
`
