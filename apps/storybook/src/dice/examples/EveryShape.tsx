import { Dice, type DiceProps, themes } from 'pipkit'
import type { ReactElement } from 'react'

const USUAL = [4, 6, 8, 10, 12, 20]
const RARER = [7, 14, 16, 24, 30]
const SHAPES: DiceProps[] = [...[...USUAL, ...RARER].map((sides) => ({ sides })), { coin: true }]
const DICE_PER_THEME = 3

export function EveryShape(props: DiceProps): ReactElement {
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 10 }}>
      {Object.entries(themes).map(([name, theme], index) => {
        const first = (index * DICE_PER_THEME) % SHAPES.length
        return (
          <div key={name} style={{ display: 'flex', flexWrap: 'wrap', gap: 10 }}>
            {SHAPES.slice(first, first + DICE_PER_THEME).map((shape) => (
              <Dice key={shape.sides ?? 'coin'} theme={theme} {...props} {...shape} />
            ))}
          </div>
        )
      })}
    </div>
  )
}
