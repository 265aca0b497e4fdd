import { InstancedMesh, type Intersection, Mesh, type Object3D, type Raycaster } from 'three'

// A ray that met every mesh would call a `DiceScene`'s `onClick` for each shadow, and for the floor
// under a die. So no mesh answers rays itself, and the table answers once for them all.

export function ignoreRays(mesh: Mesh): void {
  mesh.raycast = () => {}
}

/** Has `group` answer a ray with the nearest of the meshes that `getSolids` gives, if it hits any. */
export function hitNearestOnly(group: Object3D, getSolids: () => Mesh[]): void {
  group.raycast = (raycaster: Raycaster, found: Intersection[]) => {
    const hits: Intersection[] = []
    for (const solid of getSolids()) {
      const { raycast } = solid instanceof InstancedMesh ? InstancedMesh.prototype : Mesh.prototype
      raycast.call(solid, raycaster, hits)
    }
    const [nearest] = hits.sort((a, b) => a.distance - b.distance)
    if (nearest) found.push(nearest)
  }
}
