import type { ArgTypes } from '@storybook/react-vite'
import { callback, choice, motionSpec, slider, text, toggle } from '../support/controls'

export const SIDES: string[] = ['top', 'right', 'bottom', 'left']

export const presenceControls: ArgTypes = {
  effect: choice(
    ['fade', 'scale', 'slide', 'swing', 'drop', 'collapse'],
    "'scale'",
    "What changes between closed and open. It also takes `'css'`, or keyframes.",
  ),
  side: choice(
    SIDES,
    "'top'",
    'Where a slide or drop comes from, and where a swing has its hinge.',
  ),
  motion: motionSpec('a quick spring', "How it enters: an easing's name, a spring or your own."),
  exitMotion: motionSpec('motion', 'How it leaves.'),
  duration: slider([0, 2, 0.01], 0.3, 'Seconds until it looks arrived. 0 is no animation.'),
  exitDuration: slider([0, 2, 0.01], '0.7 × duration', 'The same for leaving.'),
  stagger: slider([0, 0.3, 0.01], 0, 'Seconds between the entrances of its child elements.'),
  appear: toggle(false, 'Animates in when it is open at mount.'),
  onEntered: callback('onEntered', '', 'Called at rest, open.'),
  onExited: callback('onExited', '', 'Called once it is unmounted or hidden.'),
}

export const panelControls: ArgTypes = {
  ...presenceControls,
  keepMounted: toggle(false, 'Hides closed content in place of unmounting it.'),
  className: text('none', 'Goes to the element, as do `ref`, `style` and DOM props.'),
}

/** What modals and menus add. */
export const overlayControls: ArgTypes = {
  ...panelControls,
  open: toggle('its own state', 'Controls it: it then changes only when this does.'),
  defaultOpen: toggle(false, 'Its first state, when it is not controlled.'),
  onOpenChange: callback('onOpenChange', 'open', 'Called when the user asks to open or close it.'),
  unstyled: toggle(false, 'Leaves out the look, and keeps only the position.'),
}
