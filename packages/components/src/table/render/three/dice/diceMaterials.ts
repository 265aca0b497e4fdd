import type { SolidName } from '@pipkit/physics-core'
import { solids } from '@pipkit/physics-core/internal'
import { type IUniform, MeshStandardMaterial } from 'three'
import { appearanceOf } from '../../../../appearance/appearances'
import { shrink } from '../../../../appearance/core'
import { faceMarks } from '../../../../appearance/marks'
import type { DiceMaterial } from '../../../../appearance/themes'
import { canBeClear } from '../../../model/clearness'
import { fragmentLight } from '../light/light.glsl'
import { richnessHead } from '../scene.glsl'
import { SUBSTANCES } from '../substances/substances'
import { fragmentFade, fragmentHead, vertexBody, vertexHead } from './dice.glsl'
import { MOST_FACES, meanRadiusOf, planesOf } from './planes'
import { fragmentSurface } from './surface.glsl'

export type Uniforms = Record<string, IUniform>

// The shaders' arrays have room for any solid, so a new shape on the table compiles nothing. These
// are the coin's corners, written out so that it is not built before its time.
export const MOST_CORNERS = 48

/** A die darkens towards the floor from this height, or from its top if it is thinner. */
const GLOOM_HEIGHT = 0.55

const NO_MARK = [0, 0, 0, -1]

const THREES_LIGHTING = /#include <(lights_(?!pars_begin)\w+|aomap_fragment)>/g

/** The numbers for a shader's array of `room` vectors. */
function shaderArray(vectors: number[][], room: number): Float32Array {
  const array = new Float32Array(room * vectors[0].length)
  array.set(vectors.flat())
  return array
}

/** Where a solid's labels are, for seeing them from inside. Each face has room for as many. */
function markUniforms(shape: SolidName): Uniforms {
  const { markSize, markRise } = appearanceOf(shape)
  const marks = faceMarks(shape)
  const marksOnFace = marks[0].length
  const vectors = solids[shape].faces.flatMap((_, face) =>
    marks[face].length > 0 ? marks[face].map(({ up, label }) => [...up, label]) : [NO_MARK],
  )
  return {
    faceMarks: { value: shaderArray(vectors, MOST_FACES) },
    marksOnFace: { value: marksOnFace },
    markLayout: { value: [markSize, markRise] },
  }
}

/** What the shaders know of a solid. For shadows and inner light, the solver's is fine enough. */
export function solidUniforms(shape: SolidName): Uniforms {
  const { faces, vertices, inradius } = solids[shape]
  const { rounding, table } = appearanceOf(shape)
  const ups = faces.map(({ up }) => up)
  return {
    ...markUniforms(shape),
    facePlanes: { value: shaderArray(planesOf(shape), MOST_FACES) },
    faceUps: { value: shaderArray(ups, MOST_FACES) },
    faceCount: { value: faces.length },
    coreCorners: { value: shaderArray(shrink(solids[shape], rounding), MOST_CORNERS) },
    cornerCount: { value: vertices.length },
    meanRadius: { value: meanRadiusOf(shape) },
    gloomHeight: { value: Math.min(GLOOM_HEIGHT, 2 * inradius) },
    rounding: { value: rounding },
    sideFade: { value: table.sideFade },
  }
}

/** Puts each piece of code in front of the line that is its key. */
function splice(source: string, pieces: Record<string, string>): string {
  let spliced = source
  for (const [line, code] of Object.entries(pieces)) {
    spliced = spliced.replace(line, `${code}\n${line}`)
  }
  return spliced
}

export function createDieMaterial(
  uniforms: Uniforms,
  options: { material: DiceMaterial; isStudioLit: boolean },
): MeshStandardMaterial {
  // The weights of its faces would overflow in a user's canvas of medium precision.
  const material = new MeshStandardMaterial({
    toneMapped: !options.isStudioLit,
    precision: 'highp',
  })
  material.defines = { ...material.defines, MOST_FACES, [options.material.toUpperCase()]: '' }
  if (options.isStudioLit) material.defines.STUDIO = ''
  if (canBeClear(options.material)) material.defines.CLEAR = ''
  if ('dieTexture' in uniforms) material.defines.TEXTURED = ''
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms)
    shader.vertexShader = splice(shader.vertexShader, {
      'void main()': richnessHead + vertexHead,
      '#include <project_vertex>': vertexBody,
    })
    const fragmentShader = splice(shader.fragmentShader, {
      'void main()': richnessHead + fragmentHead + SUBSTANCES[options.material],
      '#include <emissivemap_fragment>': fragmentSurface,
      '#include <opaque_fragment>': fragmentLight,
      '#include <dithering_fragment>': fragmentFade,
    })
    // Under the studio's light three's own is never seen, yet it is most of what gets compiled.
    shader.fragmentShader = fragmentShader.replace(THREES_LIGHTING, '#ifndef STUDIO\n$&\n#endif')
  }
  return material
}
