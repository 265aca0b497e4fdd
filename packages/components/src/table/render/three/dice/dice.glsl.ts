import { lightHead } from '../light/light.glsl'
import { studio } from '../light/studio.glsl'
import { surfaceHead } from './surface.glsl'

// These pieces are spliced into three's standard material, which brings instancing, fog, tone
// mapping and, when asked for, the lights of the user's own scene.

// Phones promise only 15 rows of varyings. These and three's own take 12, and each of the scene's
// shadows takes one. None is `flat`, which Apple's GPUs can only emulate.
const varyings = /* glsl */ `
varying vec3 vLocal;
varying vec3 vLocalNormal;
varying vec3 vLocalEye;
varying vec2 vMark;
varying vec3 vMarkUp;
varying vec4 vLabel;
varying vec4 vBody; // colour, and dim
varying vec4 vAccent;
varying vec4 vInk;
varying vec4 vTurn;
varying float vHeight;
varying float vPresence;
varying vec2 vRows; // in the label table, and among the dice's records
`

export const vertexHead: string = /* glsl */ `
${varyings}
uniform highp sampler2D labelTable;
uniform float sideFade;
attribute vec3 mark;
attribute vec3 markUp;
attribute vec3 body;   // colour
attribute vec4 accent; // colour, and where its pattern is cut from
attribute vec4 ink;    // colour, and the die's roughness
attribute vec4 turn;   // as a quaternion
attribute vec4 state;  // row in the label table, label that ends on top, settled, dim
attribute float presence; // its opacity
attribute float record;   // among the dice's records
`

export const vertexBody: string = /* glsl */ `
mat4 toWorld = modelMatrix * instanceMatrix;
float worldSize = max(length(toWorld[0].xyz), 1e-6);
vTurn = turn;
vLocal = position;
vLocalNormal = normal;
vLocalEye = isOrthographic
  ? vec3(viewMatrix[0][2], viewMatrix[1][2], viewMatrix[2][2]) * mat3(toWorld) * 100.0 / worldSize
  : (cameraPosition - toWorld[3].xyz) * mat3(toWorld) / (worldSize * worldSize);
vHeight = (instanceMatrix * vec4(position, 1.0)).y;
vPresence = presence;
vRows = vec2(state.x, record);
vMark = mark.xy;
vMarkUp = markUp;
vBody = vec4(body, state.w);
vAccent = accent;
vInk = vec4(sqrt(ink.rgb), ink.w);
// Its cell, whether it is a picture, whether it is pips, and how strongly it is shown.
vLabel = vec4(-1.0, 0.0, 0.0, 0.0);
if (mark.z >= 0.0) {
  vLabel.xyz = texelFetch(labelTable, ivec2(mark.z, state.x), 0).xyz;
  vLabel.w = mark.z == state.y ? 1.0 : 1.0 - sideFade * state.z;
}
`

export const fragmentHead: string = /* glsl */ `
${varyings}
uniform sampler2D labelAtlas;
uniform float labelColumns;
uniform float labelSharpening;
uniform vec3 floorColor;
uniform mat4 modelMatrix;
uniform vec4 facePlanes[MOST_FACES]; // normal, and distance from the centre
uniform int faceCount;
uniform int marksOnFace;
uniform float gloomHeight;
${studio}
// A label is read no further than this from its centre, so that its neighbours do not bleed in.
const float LABEL_REACH = 0.47;

mat3 matrixOf(vec4 turn) {
  vec3 twice = 2.0 * turn.xyz;
  vec3 squares = turn.xyz * twice;
  vec3 pairs = turn.yzx * twice.zxy;
  vec3 sines = turn.w * twice;
  return mat3(
    1.0 - squares.y - squares.z, pairs.z + sines.z, pairs.y - sines.y,
    pairs.z - sines.z, 1.0 - squares.x - squares.z, pairs.x + sines.x,
    pairs.y + sines.y, pairs.x - sines.x, 1.0 - squares.x - squares.y
  );
}

vec2 inAtlas(float cell, vec2 place) {
  // Interpolation leaves a whole number only nearly whole.
  vec2 corner = floor(vec2(mod(cell + 0.5, labelColumns), (cell + 0.5) / labelColumns));
  return (corner + clamp(vec2(place.x, -place.y), -LABEL_REACH, LABEL_REACH) + 0.5) / labelColumns;
}

vec4 readLabel(vec2 place, float facing) {
  // Without anisotropic filtering, a slanted label would be blurred both ways.
  float sharpening = -0.5 - labelSharpening * min(1.0 - facing, 0.6);
  return texture(labelAtlas, inAtlas(vLabel.x, place), sharpening);
}
${surfaceHead}
${lightHead}
`

/** The colour goes out premultiplied, so that what is behind shows through a clear or fading die. */
export const fragmentFade: string = /* glsl */ `
gl_FragColor = vec4(gl_FragColor.rgb, 1.0) * cover * vPresence;
`
