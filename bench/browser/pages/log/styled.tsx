import { Dice, themes } from 'pipkit'
import { offerLog } from './chat'

// Each of these props is a new object or function in every render.
offerLog((result) =>
  [...result.dice.keys()].map((index) => (
    <Dice
      key={index}
      roll={result}
      index={index}
      theme={{ ...themes.marble, color: 'teal' }}
      style={{ marginInline: 2 }}
      onResult={(value) => console.log(value)}
    />
  )),
)
