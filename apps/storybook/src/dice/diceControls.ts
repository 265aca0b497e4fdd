import { type DiceTheme, themes, type UseDiceOptions } from 'pipkit'
import type { Physics } from 'pipkit/core'
import {
  cup,
  type DiceTableProps,
  dust,
  flourish,
  marks,
  sound,
  type TableProps,
  trails,
} from 'pipkit/table'
import { writtenAs } from '../support/code'
import {
  type Controls,
  callback,
  checklist,
  choice,
  codeOnly,
  color,
  fields,
  section,
  slider,
  text,
  toggle,
} from '../support/controls'

const STEEL: DiceTheme = { material: 'metal', color: '#c9ced6', ink: '#14306e', roughness: 0.25 }
const FACES = { cube: [2, 4, 8, 16, 32, 64], sky: ['🌞', '🌈', '🌙'], luck: ['star', 'miss'] }
const OBSTACLES = [
  { x: -2, z: 0, radius: 0.8 },
  { x: 2.5, z: 1, width: 2, depth: 0.6 },
]
const STAR = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="96" height="96" viewBox="0 0 24 24"><path fill="#d9480f" d="m12 1 3.2 7.2 7.8.8-5.9 5.2 1.7 7.7L12 18l-6.8 3.9 1.7-7.7L1 9l7.8-.8z"/></svg>')}`

export const notation = text('What is rolled by default, such as `4d6kh3+1`.', { usual: '2d6' })

export const theme = choice('A built-in theme by name, or your own as a plain object.', {
  type: 'ThemeName | DiceTheme',
  of: Object.keys(themes),
  presets: { 'an object for steel': STEEL },
  usual: 'ivory',
})

export const rollControls = {
  seed: text('Makes the whole sequence of rolls repeatable.', { type: 'string | number' }),
  faces: choice('Custom faces by label. Try the notation `d6[cube]+d3[sky]+d2[luck]`.', {
    type: 'Record<string, CustomFace[]>',
    presets: { 'cube sky and luck': FACES },
    otherwise: 'none',
  }),
  strict: toggle('Refuses a notation that `inspect` warns of.', { usual: false }),
  inclusive: toggle('Reads `>` as `>=`, as Roll20 does.', { usual: false }),
  variables: choice('Values for a notation such as `(@level)d6+@str`.', {
    type: 'object',
    presets: { 'level and str': { level: 3, str: 2 } },
    otherwise: 'none',
  }),
  dialect: choice('Reads the notation as that product does.', {
    of: ['foundry', 'roll20'],
    otherwise: 'none',
  }),
  concurrent: toggle('Each roll starts at once, and stays among the others.', { usual: false }),
} satisfies Controls<UseDiceOptions>

export const rollCallbacks = {
  onResult: callback('Called with each roll when its dice rest.', 'onResult', 'roll: Roll'),
  onError: callback('Called when a roll is refused.', 'onError', 'error: Error'),
} satisfies Controls<UseDiceOptions>

export const heldControls = {
  held: codeOnly('The held dice by index, when you keep that state.', { type: 'number[]' }),
  onHeldChange: callback('Called as dice are held or released.', 'onHeldChange', 'held: number[]'),
} satisfies Controls<UseDiceOptions>

export const images = choice("Pictures for custom faces and coins: a face's text, and a URL.", {
  type: 'Record<string, string>',
  presets: { 'a star': { star: STAR } },
  otherwise: 'none',
})

export const numeralControls = {
  ink: color('The colour of numerals and pips.', { otherwise: 'a readable one' }),
  font: text('A CSS font family for numerals.', { otherwise: 'a system font' }),
  pips: toggle('Pips on a d6, or numerals.', { usual: true }),
} satisfies Controls<TableProps>

export const physicsControls = {
  gravity: slider('In d6 edges/s².', { min: 20, max: 1000, step: 10, usual: 70 }),
  restitution: slider('The share of its speed that an impact gives back.', {
    min: 0,
    max: 1,
    step: 0.05,
    usual: 0.6,
  }),
  friction: slider("The floor's friction coefficient.", { min: 0, max: 2, step: 0.05, usual: 0.7 }),
  spinDamping: slider('The rate at which spin fades, in 1/s.', {
    min: 0,
    max: 20,
    step: 0.1,
    usual: 0.1,
  }),
  throwSpeed: slider('Launch speed, in d6 edges/s.', { min: 0, max: 60, otherwise: 'about 10' }),
  throwSpin: slider('Launch spin, in rad/s.', { min: 0, max: 60, usual: 22 }),
  mass: choice('In d6s: one number, or one for each shape. Only the ratios matter.', {
    type: 'number | Record<SolidName, number>',
    presets: { 'all alike': 1, 'a heavy d20': { d20: 10 } },
    otherwise: 'by volume',
  }),
} satisfies Controls<Physics>

function effectPresets(from: string): Record<string, unknown> {
  const makers = Object.entries({ dust, marks, trails, cup, flourish, sound })
  const plain = makers.map(([name, make]) => [name, writtenAs(make(), { code: `${name}()`, from })])
  const fumble = writtenAs(flourish({ when: (die) => die.value === 1, color: 'crimson' }), {
    code: "flourish({ when: (die) => die.value === 1, color: 'crimson' })",
    from,
  })
  return { ...Object.fromEntries(plain), 'red flourish on a 1': fumble }
}

/** What `DiceTable` and `DiceScene` share. `entry` is where the code imports effects from. */
export function tableControls(entry: string): Controls {
  const withTray = { if: { arg: 'tray' } }
  return {
    notation,
    theme,
    surface: choice('A felt or wooden tray, or only the shadows, to lay over a page.', {
      of: ['felt', 'wood', 'transparent'],
      usual: 'felt',
    }),
    effects: checklist('Extras, such as `[dust(), sound()]`. They never alter a roll.', {
      type: 'TableEffect[]',
      presets: effectPresets(entry),
    }),
    ...section<DiceTableProps>('Holding', {
      holdable: toggle('Lets players hold dice, by click or keyboard.', { usual: false }),
      aside: toggle('Held dice leave the tray for a row along its near side.', { usual: false }),
      ...heldControls,
      onDieClick: codeOnly('Called when a die at rest is pressed.', {
        type: '(die: Die, index: number, roll: Roll) => void',
      }),
    }),
    ...section<TableProps>('Physics', {
      ...fields('physics', physicsControls),
      from: choice('The side that dice are thrown from.', {
        of: ['left', 'right', 'near', 'far', 'both'],
        otherwise: 'either end',
      }),
      solids: choice('The solids to use besides the usual six.', {
        type: "'all' | SolidName[]",
        of: ['all'],
        presets: { 'only the six': [] },
        usual: 'all',
      }),
      tray: toggle("The floor's size. Switch it on to set one.", {
        type: '{ width: number; depth: number; shape?: TrayShape }',
        usual: false,
        otherwise: 'grows with the dice',
      }),
      ...fields('tray', {
        width: { ...slider('In d6 edges.', { min: 4, max: 30, start: 12 }), ...withTray },
        depth: { ...slider('In d6 edges.', { min: 4, max: 30, start: 8 }), ...withTray },
        shape: {
          ...choice('A round tray with unequal sides is an oval.', {
            of: ['rectangle', 'round'],
            usual: 'rectangle',
          }),
          ...withTray,
        },
      }),
      obstacles: choice('Posts and boxes that dice bounce off.', {
        type: 'Obstacle[]',
        presets: { 'a post and a box': OBSTACLES },
        otherwise: 'none',
      }),
    }),
    ...section<TableProps>('Look', {
      color: color('One colour, a list, an object by label or kind, or a function of the die.', {
        type: 'string | string[] | Record<string, string> | (die, index, roll) => string',
        otherwise: "the theme's",
      }),
      ...numeralControls,
      surfaceColor: color("The colour of the tray's floor.", { otherwise: "the surface's" }),
      rimColor: color("The colour of the tray's rim.", { otherwise: 'walnut' }),
      highlight: toggle(
        'A glow under a highest (gold) or lowest (red) value. A function picks dice.',
        { type: 'boolean | (die, index, roll) => boolean | string', usual: false },
      ),
      images,
    }),
    ...section<TableProps>('Look', {
      quality: choice("How richly WebGL draws. `'auto'` goes by the dice's size and the device.", {
        of: ['auto', 'low', 'medium', 'high'],
        usual: 'auto',
      }),
    }),
    ...section<TableProps>('Rolling', {
      ...rollControls,
      preview: toggle("Shows the notation's dice until the first roll.", { usual: true }),
      paused: toggle('Freezes the dice in mid-roll.', { usual: false }),
      dice: codeOnly('Draws the dice of a `useDice`.', { type: 'DiceController' }),
      ref: codeOnly('Receives `roll`, `play`, `reroll` and the other operations of `useDice`.', {
        type: 'Ref<DiceTableHandle>',
      }),
    }),
    ...section<TableProps>('Callbacks', {
      ...rollCallbacks,
      onImpact: callback('Called as a die strikes something.', 'onImpact', 'impact: Impact'),
      onFrame: codeOnly('Called on each frame of a roll, with the live poses.', {
        type: '(frame: TableFrame) => void',
      }),
    }),
  }
}
