import { type TwinName, twins } from 'pipkit/core'
import { isKeyOf, isWithin, readRecord } from '../site/checks'
import type { SaveFormat } from '../site/saves'

export const MOTION_NAMES = ['spring', ...(Object.keys(twins) as TwinName[])] as const
export const EFFECTS = {
  scale: 'Scale',
  slide: 'Slide',
  swing: 'Swing',
  drop: 'Drop',
  fade: 'Fade',
}
export const KINDS = { twin: 'Physics', curve: 'Classic curve' }
export const RANGES = {
  duration: { min: 0.1, max: 1.2, step: 0.05 },
  bounce: { min: 0, max: 0.8, step: 0.05 },
}

/** What the visitor has chosen. */
export interface Tuning {
  name: (typeof MOTION_NAMES)[number]
  /** Whether a named motion is the law of physics, or the classic curve that it resembles. */
  kind: keyof typeof KINDS
  duration: number
  bounce: number
  effect: keyof typeof EFFECTS
}

export const FIRST_TUNING: Tuning = {
  name: 'spring',
  kind: 'twin',
  duration: 0.4,
  bounce: 0.5,
  effect: 'swing',
}

type Spec = TwinName | { curve: TwinName } | { bounce: number }

export function specOf({ name, kind, bounce }: Tuning): Spec {
  if (name === 'spring') return { bounce }
  return kind === 'twin' ? name : { curve: name }
}

function sourceOf(spec: Spec): string {
  if (typeof spec === 'string') return `'${spec}'`
  return 'curve' in spec ? `{ curve: '${spec.curve}' }` : `{ bounce: ${spec.bounce} }`
}

/** A file that can be pasted into an app, and moves as the preview does. */
export function codeFor(tuning: Tuning): string {
  return `import { EasedMenu, EasedMenuItem, EasedModal } from 'pipkit'

const feel = {
  motion: ${sourceOf(specOf(tuning))},
  duration: ${tuning.duration},
  effect: '${tuning.effect}',
} as const

export function Actions() {
  return (
    <>
      <EasedMenu {...feel} trigger="Actions">
        <EasedMenuItem>Attack</EasedMenuItem>
      </EasedMenu>
      <EasedModal {...feel} aria-label="Loot" trigger={<button>Open</button>}>
        The chest is open.
      </EasedModal>
    </>
  )
}`
}

const VERSION = 1

export const savedTuning: SaveFormat<Tuning> = {
  name: 'motion',
  noun: 'tuning',
  first: FIRST_TUNING,
  write: (tuning) => JSON.stringify({ version: VERSION, ...tuning }),

  read(text) {
    const data = readRecord(text, { holding: 'a motion', version: VERSION })
    const { name, kind, duration, bounce, effect } = data
    const isKnown = (name === 'spring' || isKeyOf(twins, name)) && isKeyOf(KINDS, kind)
    if (!isKnown || !isKeyOf(EFFECTS, effect)) throw new Error('Its motion or effect is unknown.')
    if (!isWithin(duration, RANGES.duration) || !isWithin(bounce, RANGES.bounce)) {
      throw new Error('Its duration or bounce is out of range.')
    }
    return { name, kind, duration, bounce, effect }
  },
}
