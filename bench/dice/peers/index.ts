/** Each peer's name, and its module in this folder, which exports `createPeerWorld`. */
export const PEERS = {
  'Rapier SIMD': 'rapier',
  Jolt: 'jolt',
  crashcat: 'crashcat',
  'cannon-es': 'cannon',
}
