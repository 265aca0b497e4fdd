import {
  BufferGeometry,
  Float32BufferAttribute,
  FramebufferTexture,
  LinearFilter,
  Mesh,
  NoBlending,
  REVISION,
  ShaderMaterial,
  Vector2,
  type WebGLRenderer,
} from 'three'

// A canvas takes four samples in each pixel. Along an edge whose slope is near a half they line up
// in pairs, so the edge has only one shade between its two sides, and shows steps. Averaging along
// the edge brings the missing shades back, and blurs nothing across it.

const vertexShader = /* glsl */ `
void main() {
  gl_Position = vec4(position, 1.0);
}
`

const fragmentShader = /* glsl */ `
uniform sampler2D picture;
uniform vec2 size;
uniform float strength;

// Alpha counts too, since the page may be of any colour.
const vec4 TONE = vec4(0.3, 0.55, 0.15, 0.6);
// Fainter changes from pixel to pixel are texture, and are left alone.
const float FAINTEST_EDGE = 0.1;
// In pixels, to either side.
const float SHORTEST_RUN = 2.8;

vec4 colorAt(vec2 offset) {
  return textureLod(picture, (gl_FragCoord.xy + offset) / size, 0.0);
}

void main() {
  float rising = dot(colorAt(vec2(0.5, 0.5)) - colorAt(vec2(-0.5, -0.5)), TONE);
  float falling = dot(colorAt(vec2(0.5, -0.5)) - colorAt(vec2(-0.5, 0.5)), TONE);
  vec2 slope = vec2(rising + falling, rising - falling);
  float contrast = 0.5 * length(slope);
  if (contrast < FAINTEST_EDGE) discard;

  vec2 along = normalize(vec2(-slope.y, slope.x));
  vec4 here = colorAt(vec2(0.0));
  vec4 near = 0.5 * (colorAt(0.7 * along) + colorAt(-0.7 * along));
  vec4 far = 0.5 * (colorAt(1.6 * along) + colorAt(-1.6 * along));
  // An edge that does not run on both ways, as in a small numeral, stays sharp.
  float ahead = abs(dot(colorAt(SHORTEST_RUN * along) - near, TONE));
  float behind = abs(dot(colorAt(-SHORTEST_RUN * along) - near, TONE));
  float straightness = 1.0 - smoothstep(0.4, 0.8, max(ahead, behind) / contrast);
  float share = strength * straightness * smoothstep(FAINTEST_EDGE, 1.6 * FAINTEST_EDGE, contrast);
  gl_FragColor = mix(here, mix(near, far, 0.45), share);
}
`

/** One triangle that covers the picture. */
const COVER = [-1, -1, 0, 3, -1, 0, -1, 3, 0]
/** Before this release of three, `copyFramebufferToTexture` took its place before its texture. */
const TEXTURE_FIRST_FROM = 165

function copyPicture(renderer: WebGLRenderer, texture: FramebufferTexture): void {
  const corner = new Vector2()
  const parameters =
    Number.parseInt(REVISION, 10) < TEXTURE_FIRST_FROM ? [corner, texture] : [texture, corner]
  Reflect.apply(renderer.copyFramebufferToTexture, renderer, parameters)
}

/** Smooths the steps out of every long edge in the finished picture. */
export class EdgeSmoother {
  readonly mesh: Mesh<BufferGeometry, ShaderMaterial>
  private readonly picture: { value: FramebufferTexture | null } = { value: null }
  private readonly size = { value: new Vector2() }
  private readonly strength = { value: 0 }

  constructor() {
    const geometry = new BufferGeometry().setAttribute(
      'position',
      new Float32BufferAttribute(COVER, 3),
    )
    const material = new ShaderMaterial({
      uniforms: { picture: this.picture, size: this.size, strength: this.strength },
      vertexShader,
      fragmentShader,
      transparent: true,
      blending: NoBlending,
      depthTest: false,
      depthWrite: false,
    })
    this.mesh = new Mesh(geometry, material)
    this.mesh.frustumCulled = false
    this.mesh.renderOrder = Number.MAX_SAFE_INTEGER
    this.mesh.onBeforeRender = (renderer) => copyPicture(renderer, this.textureFor(renderer))
  }

  /** From 0, at which it costs nothing, to 1. */
  setStrength(strength: number): void {
    this.strength.value = strength
    this.mesh.visible = strength > 0
  }

  dispose(): void {
    this.picture.value?.dispose()
    this.mesh.geometry.dispose()
    this.mesh.material.dispose()
  }

  private textureFor(renderer: WebGLRenderer): FramebufferTexture {
    const { drawingBufferWidth: width, drawingBufferHeight: height } = renderer.getContext()
    const { picture, size } = this
    if (picture.value && size.value.x === width && size.value.y === height) return picture.value
    picture.value?.dispose()
    picture.value = new FramebufferTexture(width, height)
    picture.value.minFilter = LinearFilter
    picture.value.magFilter = LinearFilter
    size.value.set(width, height)
    return picture.value
  }
}
