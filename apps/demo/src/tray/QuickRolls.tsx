import { Dice, type ThemeName } from 'pipkit'
import type { ReactElement } from 'react'

const SIDES = [4, 6, 8, 10, 12, 20]
const RECIPES = {
  Advantage: '2d20kh1',
  'Best three': '4d6kh3',
  Exploding: '3d6!',
  Successes: '6d10>=8',
  Percentile: 'd%',
  Fate: '4dF',
  Attack: 'hit: d20+5>=15; damage: d8[cut]+d6[fire]',
  Abilities: '6x4d6dl1',
  Coin: '1dc',
}

interface QuickRollsProps {
  theme: ThemeName
  onRoll(notation: string): void
}

export function QuickRolls({ theme, onRoll }: QuickRollsProps): ReactElement {
  return (
    <fieldset className="field">
      <legend className="unseen">Quick rolls</legend>
      <div className="quick">
        {SIDES.map((sides) => (
          <button
            key={sides}
            type="button"
            className="button quiet quick-die"
            onClick={() => onRoll(`1d${sides}`)}
          >
            <Dice sides={sides} theme={theme} size={38} aria-hidden="true" />d{sides}
          </button>
        ))}
        {Object.entries(RECIPES).map(([name, notation]) => (
          <button
            key={name}
            type="button"
            className="button quick-recipe"
            onClick={() => onRoll(notation)}
          >
            {name} <code className="muted">{notation}</code>
          </button>
        ))}
      </div>
    </fieldset>
  )
}
