import type { EasedMenuProps, PresenceEffect, PresenceOptions } from 'pipkit'
import {
  type Controls,
  callback,
  choice,
  codeOnly,
  motionSpec,
  remounting,
  reopening,
  section,
  slider,
  toggle,
} from '../support/controls'

export const SIDES = ['top', 'right', 'bottom', 'left']
// A record, so that the compiler notices an effect that is missing here.
const EFFECTS: Record<Exclude<PresenceEffect, 'css' | Keyframe[]>, true> = {
  fade: true,
  scale: true,
  slide: true,
  swing: true,
  drop: true,
  collapse: true,
}
const SECONDS = { min: 0, max: 2, step: 0.01 }

/** The defaults that differ between panels, modals and menus. */
interface Defaults {
  duration?: number
  appear?: boolean
  /** In words, where it is not `'top'`. */
  side?: string
}

export function presenceControls({
  duration = 0.3,
  appear = false,
  side,
}: Defaults = {}): Controls {
  return {
    ...reopening<PresenceOptions>({
      effect: choice("What changes between closed and open. It also takes `'css'`, or keyframes.", {
        type: 'PresenceEffect',
        of: Object.keys(EFFECTS),
        usual: 'scale',
      }),
      motion: motionSpec("How it enters: an easing's name, a spring or your own.", {
        otherwise: 'a quick spring',
      }),
      duration: slider('Seconds until it looks arrived. 0 is no animation.', {
        ...SECONDS,
        usual: duration,
      }),
      side: choice('Where a slide or drop comes from, and where a swing has its hinge.', {
        of: SIDES,
        ...(side ? { otherwise: side } : { usual: 'top' }),
      }),
      stagger: slider('Seconds between the entrances of its child elements.', {
        ...SECONDS,
        max: 0.3,
        usual: 0,
      }),
      exitMotion: motionSpec('How it leaves.', { otherwise: 'as motion' }),
      exitDuration: slider('Seconds until it looks gone.', {
        ...SECONDS,
        otherwise: '0.7 × duration',
      }),
    }),
    ...remounting({ appear: toggle('Animates in when it is open at mount.', { usual: appear }) }),
    ...section<PresenceOptions>('Callbacks', {
      onEntered: callback('Called at rest, open.', 'onEntered'),
      onExited: callback('Called once it is unmounted or hidden.', 'onExited'),
    }),
  }
}

export const keepMounted = toggle('Hides closed content in place of unmounting it.', {
  usual: false,
})

/** What modals and menus share, besides their motion. */
export const overlayControls: Controls = {
  keepMounted,
  defaultOpen: codeOnly('Its first state, when it has no `open`.', {
    type: 'boolean',
    otherwise: 'false',
  }),
  ...section<EasedMenuProps>('Look', {
    className: choice('Goes to the element, as do `ref`, `style` and DOM props.', {
      type: 'string',
      of: ['parchment', 'scroll'],
      otherwise: 'none',
    }),
    unstyled: toggle('Leaves out the look, and keeps only the position.', { usual: false }),
  }),
  ...section<EasedMenuProps>('Callbacks', {
    onOpenChange: callback(
      'Called when the user opens or closes it.',
      'onOpenChange',
      'open: boolean',
    ),
  }),
}
