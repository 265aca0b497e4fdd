import { solids } from '@pipkit/physics-core/internal'
import { unusualSolids } from '../../../../physics-core/src/testing/unusual'

/**
 * Adds solids that Pipkit does not ship, such as a coin, for the rest of this test file. They get
 * the default appearance. Returns the name of every solid.
 */
export function addUnusualSolids(): string[] {
  return Object.keys(Object.assign(solids, unusualSolids))
}
