import { type Block, smoothstep } from '@pipkit/physics-core/internal'
import { type ArenaShape, inFrontOf } from '../../../model/arena'
import { clearnessOf } from '../../../model/clearness'
import type { Frame, Piece } from '../../../model/Frame'
import { meanRadiusOf } from '../dice/planes'

/** The rim and the obstacles are shaded by this many dice, the nearest. */
export const MOST_CASTERS = 24

/** The dice that shade the wood, each as a ball. */
interface CasterUniforms {
  casters: { value: Float32Array }
  casterWeights: { value: Float32Array }
  casterCount: { value: number }
}

/** A die's shade fades from the wood as its centre goes from the first distance to the second. */
const NEAR = 1.3
const OUT_OF_REACH = 1.9
/** The share of its shade that a clear die does not cast. */
const PASSED = 0.5

export const createCasterUniforms = (): CasterUniforms => ({
  casters: { value: new Float32Array(4 * MOST_CASTERS) },
  casterWeights: { value: new Float32Array(MOST_CASTERS) },
  casterCount: { value: 0 },
})

function distanceToWood({ walls, blocks }: ArenaShape, { position: [x, , z] }: Piece): number {
  const toBlock = (block: Block): number =>
    Math.hypot(
      Math.max(Math.abs(x - block.x) - block.halfWidth, 0),
      Math.max(Math.abs(z - block.z) - block.halfDepth, 0),
    ) - block.radius
  const toRim = Math.min(...walls.map((wall) => inFrontOf(wall, { x, z })))
  return Math.min(Math.abs(toRim), ...blocks.map(toBlock))
}

export function writeCasters(uniforms: CasterUniforms, { arena, pieces }: Frame): void {
  const nearest = pieces
    .map((piece) => ({ piece, distance: distanceToWood(arena, piece) }))
    .filter(({ piece, distance }) => piece.size > 0 && distance < OUT_OF_REACH)
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MOST_CASTERS)
  for (const [at, { piece, distance }] of nearest.entries()) {
    const nearness = 1 - smoothstep(NEAR, OUT_OF_REACH, distance)
    uniforms.casters.value.set([...piece.position, meanRadiusOf(piece.shape) * piece.size], 4 * at)
    uniforms.casterWeights.value[at] =
      nearness * piece.opacity * (1 - PASSED * clearnessOf(piece.look))
  }
  uniforms.casterCount.value = nearest.length
}
