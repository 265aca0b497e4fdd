import { parseRoll } from 'pipkit/core'
import { isKeyOf, isRecord, isSetOf, isWhole, readRecord } from '../site/checks'
import type { SaveFormat } from '../site/saves'
import { FIRST_GAME, type Game, isOver, NOTATION } from './Game'
import { BOXES, type Card, DICE, THROWS } from './rules'

const VERSION = 1
const FACES = { min: 1, max: 6 }

function isHand(values: unknown): boolean {
  if (!Array.isArray(values)) return false
  return values.length === DICE && values.every((value) => isWhole(value, FACES))
}

function readCard(data: unknown): Card {
  if (!isRecord(data)) throw new Error('Its scorecard is missing.')
  for (const [name, values] of Object.entries(data)) {
    if (!isKeyOf(BOXES, name)) throw new Error(`Its scorecard has an unknown box, “${name}”.`)
    if (!isHand(values)) throw new Error(`The box ${BOXES[name].name} does not hold five dice.`)
  }
  return data
}

export const savedGame: SaveFormat<Game> = {
  name: 'game',
  noun: 'game',
  first: FIRST_GAME,
  write: (game) => JSON.stringify({ version: VERSION, ...game }),

  read(text) {
    const data = readRecord(text, { holding: 'a game', version: VERSION })
    const { throws, held, best } = data
    const card = readCard(data.card)
    const roll = data.roll === null ? null : parseRoll(data.roll)
    if (roll && roll.notation !== NOTATION) throw new Error(`Its dice are not ${NOTATION}.`)
    if (!isWhole(throws, roll ? { min: 1, max: THROWS } : { min: 0, max: 0 })) {
      throw new Error('Its count of throws does not fit its dice.')
    }
    const onTable = roll?.dice.length ?? 0
    if (!isSetOf(held, { min: 0, max: onTable - 1 })) {
      throw new Error('It holds dice that are not on the table.')
    }
    if (!isWhole(best, { min: 0, max: Infinity })) {
      throw new Error('Its best score is not a whole number.')
    }
    const game = { card, roll, throws, held, best }
    if (roll && isOver(game)) throw new Error('It has a turn after the last one.')
    return game
  },
}
