export * from './interpolate'
export * from './quaternion'
export * from './vector'
