import { PipkitProvider, type ThemeName, themes, useDice } from 'pipkit'
import { roll } from 'pipkit/core'
import { DiceTable, flourish, type TableLookProps } from 'pipkit/table'
import type { ReactElement } from 'react'

const BARE = { button: false, output: false, renderer: 'webgl', quality: 'high' } as const

const SET = roll('d20+d12+d10+d8+2d6', { seed: 358, values: [20, 11, 7, 8, 5, 3] })
const SET_THEMES: ThemeName[] = ['casino', 'marble', 'metal', 'gem', 'ivory', 'glass']

/** A press throws the dice to where they lie already, so that the film loops. */
export function Throw(): ReactElement {
  const dice = useDice('', { initialRoll: SET })
  return (
    <DiceTable
      {...BARE}
      dice={dice}
      theme={(_, index) => SET_THEMES[index]}
      tray={{ width: 8, depth: 5.6 }}
      effects={[flourish()]}
      style={{ height: '100vh' }}
      onClick={() => dice.play(SET)}
    />
  )
}

const PALE = { surfaceColor: '#d9d4c8' }
const NAVY = { surfaceColor: '#28364f' }
const WOOD = { surface: 'wood' } as const
const FLOORS: Partial<Record<ThemeName, TableLookProps>> = {
  marble: WOOD,
  metal: NAVY,
  gem: PALE,
  obsidian: WOOD,
  glass: WOOD,
  frosted: NAVY,
  glitter: PALE,
  pearl: NAVY,
  stone: PALE,
}

export function Themes(): ReactElement {
  return (
    <PipkitProvider reducedMotion>
      <div className="themes">
        {(Object.keys(themes) as ThemeName[]).map((theme) => (
          <figure key={theme}>
            <DiceTable
              {...BARE}
              {...FLOORS[theme]}
              theme={theme}
              notation="d20+d6"
              tray={{ width: 4.2, depth: 2.8 }}
            />
            <figcaption>{theme}</figcaption>
          </figure>
        ))}
      </div>
    </PipkitProvider>
  )
}
