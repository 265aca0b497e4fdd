export type { PresenceEffect, PresenceSide } from './effects'
export type { PresenceOptions } from './PresenceOptions'
export { type Presence, usePresence } from './usePresence'
