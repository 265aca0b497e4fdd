import {
  addBroadphaseLayer,
  addObjectLayer,
  box,
  convexHull,
  createWorld,
  createWorldSettings,
  enableCollision,
  MaterialCombineMode,
  MotionType,
  plane,
  type RigidBody,
  registerShapes,
  rigidBody,
  updateWorld,
} from 'crashcat'
import { mapSolids, type PeerWorld, planesOf, type Setup } from '../Peer'

registerShapes([box.def, convexHull.def, plane.def])

export function createPeerWorld(setup: Setup): PeerWorld {
  const settings = createWorldSettings()
  const diceLayer = addObjectLayer(settings, addBroadphaseLayer(settings))
  const trayLayer = addObjectLayer(settings, addBroadphaseLayer(settings))
  enableCollision(settings, diceLayer, trayLayer)
  enableCollision(settings, diceLayer, diceLayer)
  settings.gravity = [0, -setup.gravity, 0]
  // As for Jolt, on which it is modelled.
  settings.solver.velocityIterations = 2
  settings.solver.positionIterations = 1
  settings.solver.minVelocityForRestitution = setup.reboundSpeed
  settings.sleeping.pointVelocitySleepThreshold = setup.sleepSpeed
  settings.sleeping.timeBeforeSleep = setup.sleepSeconds
  const world = createWorld(settings)
  const material = { restitution: setup.restitution, frictionCombineMode: MaterialCombineMode.MAX }

  planesOf(setup.tray).forEach(({ normal, point }, side) => {
    rigidBody.create(world, {
      ...material,
      motionType: MotionType.STATIC,
      objectLayer: trayLayer,
      shape: plane.create({ plane: { normal, constant: 0 } }),
      position: point,
      friction: side === 0 ? setup.floorFriction : setup.smoothFriction,
    })
  })

  const solids = mapSolids(setup, ({ vertices }, name) =>
    name === 'd6'
      ? box.create({ halfExtents: [0.5, 0.5, 0.5] })
      : convexHull.create({ positions: vertices.flat() }),
  )

  let dice: RigidBody[] = []
  return {
    throwDice(starts) {
      for (const die of dice) rigidBody.remove(world, die)
      dice = starts.map(({ shape, position, quaternion, velocity, spin }) => {
        const die = rigidBody.create(world, {
          ...material,
          motionType: MotionType.DYNAMIC,
          objectLayer: diceLayer,
          shape: solids[shape],
          position,
          quaternion,
          friction: setup.smoothFriction,
          linearDamping: 0,
          angularDamping: setup.spinDamping,
        })
        rigidBody.setLinearVelocity(world, die, velocity)
        rigidBody.setAngularVelocity(world, die, spin)
        return die
      })
    },
    step: () => updateWorld(world, undefined, setup.step),
    poseOf: (die) => ({ position: [...dice[die].position], quaternion: [...dice[die].quaternion] }),
    isAsleep: (die) => dice[die].sleeping,
  }
}
