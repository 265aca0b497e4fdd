import { Dice, type DiceProps, themes } from 'pipkit'
import type { ReactElement } from 'react'

export function EveryShape(props: DiceProps): ReactElement {
  return (
    <>
      {Object.entries(themes).map(([name, theme]) => (
        <div key={name} style={{ display: 'flex', flexWrap: 'wrap', gap: 12, marginBottom: 12 }}>
          {[4, 6, 8, 10, 12, 20].map((sides) => (
            <Dice key={sides} theme={theme} {...props} sides={sides} />
          ))}
        </div>
      ))}
    </>
  )
}
