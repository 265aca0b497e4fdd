import { offerLog } from './chat'

offerLog((result) =>
  [...result.dice.entries()].map(([index, { value }]) => (
    <b key={index} data-pipkit="die">
      [{value}]
    </b>
  )),
)
