import { ResultChips, useDice } from 'pipkit'
import { DiceTable } from 'pipkit/table'
import { type ReactElement, useState } from 'react'

const IN_TURN = ['d20', 'd12', 'd6']

export function HeroTable({ pause = 0.6 }: { pause?: number }): ReactElement {
  const dice = useDice(IN_TURN[0])
  const [paused, setPaused] = useState(false)

  function throwNext(): void {
    const turn = (dice.result?.dice.length ?? 0) % IN_TURN.length
    if (turn === 0) dice.roll()
    else dice.add(IN_TURN[turn])
  }

  return (
    <section
      style={{
        position: 'relative',
        display: 'grid',
        alignContent: 'space-between',
        height: 420,
        padding: 20,
        borderRadius: 16,
        background: '#8882',
      }}
    >
      <DiceTable
        dice={dice}
        paused={paused}
        autoPlay={pause}
        onThrow={throwNext}
        button={false}
        output={false}
        theme="gem"
        color={['#7a30d6', '#0c8f7d', '#d1265b']}
        surface="transparent"
        tray={{ width: 13, depth: 4.6 }}
        style={{ position: 'absolute', inset: '70px 0', maxWidth: 'none', pointerEvents: 'none' }}
      />
      <h1 style={{ margin: 0 }}>Leave it to chance</h1>
      <div style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 8 }}>
        <button type="button" onClick={() => setPaused(!paused)}>
          {paused ? 'Play' : 'Pause'}
        </button>
        <button
          type="button"
          onClick={() => {
            setPaused(false)
            if (dice.status !== 'rolling') throwNext()
          }}
        >
          Roll
        </button>
        <ResultChips
          results={dice.history.map((result) => result.dice[result.dice.length - 1].value)}
          limit={6}
          slots={6}
        />
      </div>
    </section>
  )
}
