export * from './angles'
export * from './interpolate'
export * from './quaternion'
export * from './vector'
