import Rapier from '@dimforge/rapier3d-simd-compat'
import type { Vector } from '@pipkit/physics-core'
import { mapSolids, type PeerWorld, planesOf, type Setup } from '../Peer'

await Rapier.init()

/** Half the size of a slab of floor or wall, along its surface and through it. */
const SLAB_REACH = 40
const SLAB_DEPTH = 5

const xyz = ([x, y, z]: Vector): Rapier.Vector => ({ x, y, z })

/** `iterations` is 4 in Rapier by default; with 2 a roll costs least. */
export function createPeerWorld(setup: Setup, iterations = 2): PeerWorld {
  const world = new Rapier.World({ x: 0, y: -setup.gravity, z: 0 })
  world.timestep = setup.step
  world.numSolverIterations = iterations
  world.maxCcdSubsteps = 0

  planesOf(setup.tray).forEach(({ normal, point }, side) => {
    // On slabs its dice cost less and come to rest sooner than on half-spaces.
    const [x, y, z] = normal.map((along) => (along === 0 ? SLAB_REACH : SLAB_DEPTH))
    const slab = Rapier.ColliderDesc.cuboid(x, y, z)
      .setTranslation(...(point.map((at, axis) => at - SLAB_DEPTH * normal[axis]) as Vector))
      .setRestitution(setup.restitution)
      .setFriction(side === 0 ? setup.floorFriction : setup.smoothFriction)
      .setFrictionCombineRule(Rapier.CoefficientCombineRule.Max)
    world.createCollider(slab)
  })

  const colliders = mapSolids(setup, ({ vertices, mass }, name) => {
    const collider =
      name === 'd6'
        ? Rapier.ColliderDesc.cuboid(0.5, 0.5, 0.5)
        : Rapier.ColliderDesc.convexHull(new Float32Array(vertices.flat()))
    if (!collider) throw new Error(`Rapier found no hull for the ${name}.`)
    return collider
      .setMass(mass)
      .setRestitution(setup.restitution)
      .setFriction(setup.smoothFriction)
  })

  let dice: Rapier.RigidBody[] = []
  return {
    throwDice(starts) {
      for (const die of dice) world.removeRigidBody(die)
      dice = starts.map(({ shape, position, quaternion: [x, y, z, w], velocity, spin }) => {
        const die = world.createRigidBody(
          Rapier.RigidBodyDesc.dynamic()
            .setTranslation(...position)
            .setRotation({ x, y, z, w })
            .setLinvel(...velocity)
            .setAngvel(xyz(spin))
            .setAngularDamping(setup.spinDamping),
        )
        world.createCollider(colliders[shape], die)
        return die
      })
    },
    step: () => world.step(),
    poseOf(die) {
      const { x, y, z } = dice[die].translation()
      const turn = dice[die].rotation()
      return { position: [x, y, z], quaternion: [turn.x, turn.y, turn.z, turn.w] }
    },
    isAsleep: (die) => dice[die].isSleeping(),
  }
}
