import {
  Body,
  ContactMaterial,
  ConvexPolyhedron,
  GSSolver,
  Material,
  Plane,
  Quaternion,
  SAPBroadphase,
  Vec3,
  World,
} from 'cannon-es'
import { mapSolids, type PeerWorld, planesOf, type Setup } from '../Peer'

export function createPeerWorld(setup: Setup): PeerWorld {
  const solver = new GSSolver()
  solver.iterations = 5
  solver.tolerance = 0.001
  const world = new World({
    gravity: new Vec3(0, -setup.gravity, 0),
    // It bounds each friction impulse by μmg, a force; this makes that the impulse of one step.
    frictionGravity: new Vec3(0, -setup.gravity * setup.step, 0),
    allowSleep: true,
    solver,
  })
  world.broadphase = new SAPBroadphase(world)
  world.broadphase.useBoundingBoxes = true

  const [cloth, smooth] = [new Material(), new Material()]
  for (const [surface, friction] of [
    [cloth, setup.floorFriction],
    [smooth, setup.smoothFriction],
  ] as const) {
    const { restitution } = setup
    world.addContactMaterial(new ContactMaterial(smooth, surface, { friction, restitution }))
  }

  planesOf(setup.tray).forEach(({ normal, point }, side) => {
    world.addBody(
      new Body({
        shape: new Plane(),
        material: side === 0 ? cloth : smooth,
        position: new Vec3(...point),
        quaternion: new Quaternion().setFromVectors(Vec3.UNIT_Z, new Vec3(...normal)),
      }),
    )
  })

  const solids = mapSolids(
    setup,
    ({ vertices, faces }) =>
      new ConvexPolyhedron({ vertices: vertices.map((vertex) => new Vec3(...vertex)), faces }),
  )

  let dice: Body[] = []
  return {
    throwDice(starts) {
      for (const die of dice) world.removeBody(die)
      dice = starts.map(({ shape, position, quaternion, velocity, spin }) => {
        const die = new Body({
          shape: solids[shape],
          mass: setup.solids[shape].mass,
          material: smooth,
          position: new Vec3(...position),
          quaternion: new Quaternion(...quaternion),
          velocity: new Vec3(...velocity),
          angularVelocity: new Vec3(...spin),
          linearDamping: 0,
          angularDamping: 1 - Math.exp(-setup.spinDamping),
          // Its resting dice tremble, and would never sleep at the others' threshold.
          sleepSpeedLimit: 8 * setup.sleepSpeed,
          sleepTimeLimit: setup.sleepSeconds,
        })
        world.addBody(die)
        return die
      })
    },
    step: () => world.step(setup.step),
    poseOf: (die) => ({
      position: dice[die].position.toArray(),
      quaternion: dice[die].quaternion.toArray(),
    }),
    isAsleep: (die) => dice[die].sleepState === Body.SLEEPING,
  }
}
