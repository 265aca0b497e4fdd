import { Dice } from 'pipkit'
import { offerLog } from './chat'

offerLog(
  (result) =>
    [...result.dice.keys()].map((index) => <Dice key={index} roll={result} index={index} />),
  { isGrouped: true },
)
