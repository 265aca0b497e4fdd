import type { TwinName } from 'pipkit/core'

interface Entry {
  law: string
  goodFor: string
}

export const CATALOGUE: Record<TwinName, Entry> = {
  linear: { law: 'Constant velocity', goodFor: 'conveyor belts, patrols, clockwork' },
  easeInQuad: { law: 'Constant acceleration', goodFor: 'a dropped anvil, a charge building' },
  easeOutQuad: { law: 'Drag in proportion to speed', goodFor: 'a dash, a flicked list' },
  easeInOutQuad: { law: 'Soft spring, critically damped', goodFor: 'a pet that tags along' },
  easeInCubic: { law: 'Constant jerk', goodFor: 'a rocket, a threat drawing near' },
  easeOutCubic: { law: 'Drag in proportion to speed²', goodFor: 'a dive into water, a glide' },
  easeInOutCubic: { law: 'Spring, critically damped', goodFor: 'camera moves, calm menus' },
  easeInBack: { law: 'Wind-up, then launch', goodFor: 'a punch, a card thrown away' },
  easeOutBack: { law: 'Under-damped spring', goodFor: 'a blade drawn, a toast popping up' },
  easeInOutBack: { law: 'Wind-up, then a spring', goodFor: 'a grand entrance' },
  easeOutElastic: { law: 'Lightly damped spring', goodFor: 'slimes, prizes, a struck gong' },
  easeOutBounce: { law: 'Gravity and a floor', goodFor: 'loot hitting the flagstones' },
}
