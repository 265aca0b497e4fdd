import { KEY_LIGHT } from '../../../model/keyLight'

/**
 * What every lit shader starts from: the key light, the exposure and noise. Its softbox, strip light
 * and dim dome light the tray and the cup. Dice mirror the fuller room of room.glsl.ts.
 */
export const studio: string = /* glsl */ `
const vec3 KEY = vec3(${KEY_LIGHT.map((part) => part.toFixed(4))});
// The softbox sits lower than the light that it stands for, so that it never glares on a top face.
const vec3 SOFTBOX = vec3(-0.76, 0.56, -0.33);
const vec3 STRIP = vec3(0.83, 0.46, 0.31);

/** Whole powers by squaring cost a fraction of pow(), which takes a logarithm and an exponential. */
float eighth(float x) {
  x *= x;
  x *= x;
  return x * x;
}

/** Where a ray meets the upright panel that lies in a direction, from that panel's middle. */
vec2 onPanel(vec3 ray, vec3 toward) {
  vec3 side = normalize(cross(toward, vec3(0.0, 1.0, 0.0)));
  return vec2(dot(ray, side), dot(ray, cross(side, toward))) * (1.0 / max(dot(ray, toward), 0.02));
}

float softbox(vec3 ray, vec3 toward, vec2 size, float blur) {
  vec2 inside = smoothstep(-1.0, 1.0, (size - abs(onPanel(ray, toward))) * (1.0 / blur));
  return inside.x * inside.y * smoothstep(0.0, 0.2, dot(ray, toward)) / (1.0 + 3.0 * blur);
}

vec3 studioReflection(vec3 ray, float roughness, vec3 ground) {
  float blur = 0.03 + 1.9 * roughness * roughness;
  float sky = smoothstep(-blur, blur + 0.1, ray.y);
  float glow = max(dot(ray, KEY), 0.0);
  vec3 dome = vec3(0.95, 0.97, 1.03) * (0.14 + 0.5 * max(ray.z, 0.0) + 1.15 * glow * eighth(glow));
  return mix(0.1 + ground * 0.35, dome, sky)
    + vec3(1.0, 0.97, 0.92) * 11.0 * softbox(ray, SOFTBOX, vec2(0.5, 0.17), blur)
    + vec3(0.86, 0.93, 1.0) * 6.0 * softbox(ray, STRIP, vec2(0.7, 0.1), blur);
}

vec3 studioDiffuse(vec3 normal, vec3 ground) {
  float key = max(dot(normal, KEY) + 0.12, 0.0) / 1.12;
  return vec3(1.0, 0.96, 0.9) * 0.78 * key
    + vec3(0.86, 0.93, 1.0) * 0.12 * max(dot(normal, STRIP), 0.0)
    + vec3(1.0, 0.97, 0.94) * 0.14 * max(normal.z, 0.0)
    + mix(0.13 + ground * 0.3, vec3(0.3, 0.3, 0.32), smoothstep(-0.6, 1.0, normal.y));
}

/** Leaves colours as they were chosen, and eases only the highlights into white. */
vec3 expose(vec3 light) {
  vec3 excess = max(light - 0.75, 0.0);
  return min(light, 0.75) + excess / (1.0 + 3.6 * excess);
}

float hash(vec3 point) {
  point = fract(point * vec3(0.1131, 0.1373, 0.0977));
  point += dot(point, point.yzx + 31.7);
  return fract((point.x + point.y) * point.z);
}

/** From 0 to 1, at any point of a solid. The tray is flat, and looks its grain up in a tile instead. */
float noise(vec3 point) {
  vec3 cell = floor(point);
  vec3 t = smoothstep(0.0, 1.0, fract(point));
  vec2 step = vec2(0.0, 1.0);
  vec4 near = vec4(hash(cell), hash(cell + step.yxx), hash(cell + step.xyx), hash(cell + step.yyx));
  vec4 far = vec4(hash(cell + step.xxy), hash(cell + step.yxy), hash(cell + step.xyy), hash(cell + step.yyy));
  vec4 layer = mix(near, far, t.z);
  vec2 line = mix(layer.xy, layer.zw, t.y);
  return mix(line.x, line.y, t.x);
}
`
