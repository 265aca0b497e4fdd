import initJolt from 'jolt-physics/wasm'
import { mapSolids, type PeerWorld, planesOf, type Setup } from '../Peer'

const Jolt = await initJolt()

const TRAY = 0
const DICE = 1

function createInterface(): initJolt.JoltInterface {
  const pairs = new Jolt.ObjectLayerPairFilterTable(2)
  pairs.EnableCollision(TRAY, DICE)
  pairs.EnableCollision(DICE, DICE)
  const layers = new Jolt.BroadPhaseLayerInterfaceTable(2, 2)
  for (const layer of [TRAY, DICE]) {
    layers.MapObjectToBroadPhaseLayer(layer, new Jolt.BroadPhaseLayer(layer))
  }
  const settings = new Jolt.JoltSettings()
  // It clears caches of these sizes in every step, so they are no larger than 100 dice need.
  settings.mMaxBodies = 128
  settings.mMaxBodyPairs = 1024
  settings.mMaxContactConstraints = 1024
  settings.mObjectLayerPairFilter = pairs
  settings.mBroadPhaseLayerInterface = layers
  settings.mObjectVsBroadPhaseLayerFilter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(
    layers,
    2,
    pairs,
    2,
  )
  return new Jolt.JoltInterface(settings)
}

export function createPeerWorld(setup: Setup): PeerWorld {
  const jolt = createInterface()
  const system = jolt.GetPhysicsSystem()
  const bodies = system.GetBodyInterfaceNoLock()
  const place = new Jolt.RVec3(0, 0, 0)
  const turn = new Jolt.Quat(0, 0, 0, 1)
  system.SetGravity(new Jolt.Vec3(0, -setup.gravity, 0))
  const tuning = system.GetPhysicsSettings()
  // The fewest with which friction works, and the cheapest. The defaults are 10 and 2.
  tuning.mNumVelocitySteps = 2
  tuning.mNumPositionSteps = 1
  tuning.mMinVelocityForRestitution = setup.reboundSpeed
  tuning.mPointVelocitySleepThreshold = setup.sleepSpeed
  tuning.mTimeBeforeSleep = setup.sleepSeconds
  system.SetPhysicsSettings(tuning)

  planesOf(setup.tray).forEach(({ normal, point }, side) => {
    const plane = new Jolt.PlaneShape(new Jolt.Plane(new Jolt.Vec3(...normal), 0))
    place.Set(...point)
    const settings = new Jolt.BodyCreationSettings(
      plane,
      place,
      turn,
      Jolt.EMotionType_Static,
      TRAY,
    )
    // Jolt takes the geometric mean of two frictions.
    const friction = side === 0 ? setup.floorFriction : setup.smoothFriction
    settings.mFriction = (friction * friction) / setup.smoothFriction
    bodies.CreateAndAddBody(settings, Jolt.EActivation_DontActivate)
  })

  const templates = mapSolids(setup, ({ vertices }, name) => {
    const hull = new Jolt.ConvexHullShapeSettings()
    for (const vertex of vertices) hull.mPoints.push_back(new Jolt.Vec3(...vertex))
    const solid = name === 'd6' ? new Jolt.BoxShapeSettings(new Jolt.Vec3(0.5, 0.5, 0.5)) : hull
    const shape = solid.Create().Get()
    const settings = new Jolt.BodyCreationSettings(
      shape,
      place,
      turn,
      Jolt.EMotionType_Dynamic,
      DICE,
    )
    settings.mFriction = setup.smoothFriction
    settings.mRestitution = setup.restitution
    settings.mLinearDamping = 0
    settings.mAngularDamping = setup.spinDamping
    return settings
  })

  let dice: initJolt.Body[] = []
  return {
    throwDice(starts) {
      for (const die of dice) {
        bodies.RemoveBody(die.GetID())
        bodies.DestroyBody(die.GetID())
      }
      dice = starts.map(({ shape, position, quaternion, velocity, spin }) => {
        const settings = templates[shape]
        settings.mPosition.Set(...position)
        settings.mRotation.Set(...quaternion)
        settings.mLinearVelocity.Set(...velocity)
        settings.mAngularVelocity.Set(...spin)
        const die = bodies.CreateBody(settings)
        bodies.AddBody(die.GetID(), Jolt.EActivation_Activate)
        return die
      })
    },
    step: () => jolt.Step(setup.step, 1),
    poseOf(die) {
      const at = dice[die].GetPosition()
      const q = dice[die].GetRotation()
      return {
        position: [at.GetX(), at.GetY(), at.GetZ()],
        quaternion: [q.GetX(), q.GetY(), q.GetZ(), q.GetW()],
      }
    },
    isAsleep: (die) => !dice[die].IsActive(),
  }
}
