import type { Vector2 } from 'pipkit/core'
import { isRecord, isSetOf, isWithin, readRecord } from '../site/checks'
import type { SaveFormat } from '../site/saves'
import { island } from './island'

const VERSION = 1
/** In px, and wider than the island. */
const MAP = { min: -1000, max: 1000 }

export const RANGES = {
  lag: { min: 0.1, max: 2, step: 0.1 },
  bounce: { min: 0, max: 0.8, step: 0.05 },
}

export interface Board {
  /** Where the token last stopped. */
  position: Vector2
  /** The coins that have been picked up, by their place in `island.coins`. */
  taken: readonly number[]
  /** The camera's spring: its duration in seconds, and its bounce. */
  lag: number
  bounce: number
}

function readPosition(data: unknown): Vector2 {
  if (isRecord(data) && isWithin(data.x, MAP) && isWithin(data.y, MAP)) {
    const position = { x: data.x, y: data.y }
    if (!island.shoreFor(position)) return position
  }
  throw new Error('Its token is not on the island.')
}

export const savedBoard: SaveFormat<Board> = {
  name: 'board',
  noun: 'board',
  first: { position: island.stones[0], taken: [], lag: 0.9, bounce: 0.2 },
  write: (board) => JSON.stringify({ version: VERSION, ...board }),

  read(text) {
    const { position, taken, lag, bounce } = readRecord(text, {
      holding: 'a board',
      version: VERSION,
    })
    if (!isSetOf(taken, { min: 0, max: island.coins.length - 1 })) {
      throw new Error('It has coins that the island does not.')
    }
    if (!isWithin(lag, RANGES.lag) || !isWithin(bounce, RANGES.bounce)) {
      throw new Error('Its camera settings are out of range.')
    }
    return { position: readPosition(position), taken, lag, bounce }
  },
}
