import { Dice, type DiceProps } from 'pipkit'
import type { ReactElement } from 'react'

export function Sentence(props: DiceProps): ReactElement {
  return (
    <p style={{ maxWidth: '32em' }}>
      You swing at the troll with <Dice {...props} sides={20} value={17} /> and hit for{' '}
      <Dice {...props} sides={8} value={6} theme="casino" /> +{' '}
      <Dice {...props} sides={6} value={4} theme="casino" /> damage. Press{' '}
      <Dice {...props} sides={12} value={12} theme="gem" rollable /> to see what the troll does
      next.
    </p>
  )
}
