import type { ThemeName } from 'pipkit'
import { isKeyOf, isRecord } from '../site/checks'

export const LONGEST_NAME = 24
const LONGEST_ID = 32

/** Each kind of dice, with its name and that of a newcomer who is given it. */
export const DICE_SETS: Record<ThemeName, { label: string; newcomer: string }> = {
  casino: { label: 'Casino', newcomer: 'Ann' },
  marble: { label: 'Marble', newcomer: 'Bo' },
  metal: { label: 'Brass', newcomer: 'Cy' },
  gem: { label: 'Gem', newcomer: 'Dee' },
  ivory: { label: 'Ivory', newcomer: 'Eli' },
  obsidian: { label: 'Obsidian', newcomer: 'Fay' },
  glitter: { label: 'Glitter', newcomer: 'Gus' },
  pearl: { label: 'Pearl', newcomer: 'Hal' },
  wood: { label: 'Wood', newcomer: 'Ida' },
  steel: { label: 'Steel', newcomer: 'Jo' },
  glass: { label: 'Glass', newcomer: 'Kit' },
  stone: { label: 'Stone', newcomer: 'Lou' },
  frosted: { label: 'Frosted', newcomer: 'Mae' },
}
export const THEMES = Object.keys(DICE_SETS) as ThemeName[]

/** How a player appears to the others. */
export interface Persona {
  name: string
  theme: ThemeName
}

export interface Player extends Persona {
  id: string
  joinedAt: number
  /** When they last took over as game master, or 0. */
  tookOverAt: number
  /** They picked their name or dice, and so keep them even if another player has the same. */
  hasChosen: boolean
}

/** Seconds, by the one clock that all tabs of a browser read. */
export const timeNow = (): number => Date.now() / 1000

/** Not `randomUUID`, which a page served over plain HTTP lacks. */
export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-')

export function isId(value: unknown): value is string {
  return typeof value === 'string' && value !== '' && value.length <= LONGEST_ID
}

/** A time far ahead would outrank all that happens until then. */
export function isPastTime(value: unknown): value is number {
  const leeway = 60
  return typeof value === 'number' && value >= 0 && value <= timeNow() + leeway
}

export const nameOf = ({ name }: Persona): string => name.trim() || 'A stranger'

function newcomerWith(theme: ThemeName): Persona {
  return { name: DICE_SETS[theme].newcomer, theme }
}

export function newPlayer(): Player {
  const persona = newcomerWith(THEMES[0])
  return { ...persona, id: newId(), joinedAt: timeNow(), tookOverAt: 0, hasChosen: false }
}

export function readPersona(data: unknown): Persona {
  if (!isRecord(data)) throw new Error('It names no player.')
  const { name, theme } = data
  if (typeof name !== 'string' || name.length > LONGEST_NAME) throw new Error('Its name is bad.')
  if (!isKeyOf(DICE_SETS, theme)) throw new Error('Its dice are of no known kind.')
  return { name, theme }
}

export function readPlayer(data: unknown): Player {
  if (!isRecord(data) || !isId(data.id)) throw new Error('Its player has no id.')
  const { id, joinedAt, tookOverAt, hasChosen } = data
  if (!isPastTime(joinedAt) || !isPastTime(tookOverAt)) throw new Error('Its times are bad.')
  return { ...readPersona(data), id, joinedAt, tookOverAt, hasChosen: hasChosen === true }
}

export function byArrival(a: Player, b: Player): number {
  return a.joinedAt - b.joinedAt || (a.id < b.id ? -1 : 1)
}

/** Whoever took over last, or else whoever came first. Every tab works out the same. */
export function gameMasterOf(players: readonly Player[]): Player {
  return [...players].sort((a, b) => b.tookOverAt - a.tookOverAt || byArrival(a, b))[0]
}

/** A free name and dice for a newcomer whose own are those of an earlier player, if any are left. */
export function giveWay(me: Player, others: readonly Player[]): Persona | undefined {
  const isLike = (a: Persona, b: Persona): boolean => a.theme === b.theme || a.name === b.name
  const clashes = others.some((other) => byArrival(other, me) < 0 && isLike(other, me))
  if (me.hasChosen || !clashes) return undefined
  return THEMES.map(newcomerWith).find((free) => !others.some((other) => isLike(other, free)))
}
