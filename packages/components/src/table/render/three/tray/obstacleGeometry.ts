import { type BufferGeometry, Float32BufferAttribute } from 'three'
import { type DrawnObstacle, OBSTACLE_HEIGHT } from '../../../model/obstacles'
import { bevel, type Station, sweep, UPRIGHT } from './sweep'

/** Not quite upright, so that a normal still tells which way is outwards. */
const DARKEST = 0.01

/** An obstacle's shade is two skirts round its foot, which are as dark as their normals are upright. */
const SKIRT_SECTIONS: Station[][] = [
  // Its shadow, whose heights are those of the edges that cast it.
  [
    { out: -0.03, height: 0, tilt: DARKEST },
    { out: -0.03, height: OBSTACLE_HEIGHT, tilt: DARKEST },
    { out: 0.08, height: OBSTACLE_HEIGHT, tilt: UPRIGHT },
  ],
  // The gloom all round it.
  [
    { out: 0, height: 0, tilt: 0.9 },
    { out: 0.4, height: 0, tilt: UPRIGHT },
  ],
]

function sectionOf({ bevel: radius }: DrawnObstacle): Station[] {
  return [
    { out: 'centre', height: OBSTACLE_HEIGHT, tilt: 0 },
    ...bevel({ out: -radius, top: OBSTACLE_HEIGHT, radius }, 0),
    { out: 0, height: 0, tilt: UPRIGHT },
  ]
}

/** Every obstacle. Each vertex also has its block's middle and half sizes, which set the grain. */
export function obstacleGeometry(obstacles: DrawnObstacle[]): BufferGeometry {
  const sweeps = obstacles.map((obstacle) => ({
    path: obstacle.path,
    section: sectionOf(obstacle),
  }))
  const blocks = obstacles.flatMap(({ block, path }, at) => {
    const vertexCount = path.length * sweeps[at].section.length
    return Array(vertexCount).fill([block.x, block.z, block.halfWidth, block.halfDepth]).flat()
  })
  return sweep(sweeps).setAttribute('block', new Float32BufferAttribute(blocks, 4))
}

export const skirtGeometry = (obstacles: DrawnObstacle[]): BufferGeometry =>
  sweep(obstacles.flatMap(({ path }) => SKIRT_SECTIONS.map((section) => ({ path, section }))))
