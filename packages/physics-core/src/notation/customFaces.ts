import { fail } from '../DiceError'
import type { CustomFace } from '../roll/Roll'
import { checkLimit, FACE_TEXT_LIMIT, FACES_LIMIT } from './limits'
import type { PlacedDice } from './tree'

/** Lists of custom faces by label, as a caller gave them. Only those in use are checked. */
export type FaceLists = Readonly<Record<string, unknown>>

/** The custom faces that the label of these dice asks for, checked and spelled out in full. */
export type FindCustomFaces = (dice: PlacedDice) => CustomFace[] | undefined

/** Reads the names once, and each label's list once, however many terms ask for them. */
export function indexFaces(lists: FaceLists = {}): FindCustomFaces {
  const names = new Set(Object.keys(lists))
  const namesByLowerCase = new Map<string, string>()
  for (const name of names) {
    if (!namesByLowerCase.has(name.toLowerCase())) namesByLowerCase.set(name.toLowerCase(), name)
  }
  const facesByLabel = new Map<string, CustomFace[]>()

  return (dice) => {
    const { node, label } = dice
    if (label === undefined) return undefined
    const known = facesByLabel.get(label)
    if (known?.length === node.sides) return known

    const name = names.has(label) ? label : namesByLowerCase.get(label.toLowerCase())
    if (name === undefined) return undefined
    const faces = readList(lists[name], name, dice)
    facesByLabel.set(label, faces)
    return faces
  }
}

function readList(list: unknown, name: string, dice: PlacedDice): CustomFace[] {
  const { node, label } = dice
  if (!Array.isArray(list) || list.length !== node.sides) {
    const given = Array.isArray(list) ? `has ${list.length}` : 'is not a list'
    const needed = `A d${node.sides}[${label}] needs a list of ${node.sides} faces`
    fail('faces', `${needed}, but "${name}" ${given}.`, node.at)
  }
  checkLimit(list.length, FACES_LIMIT, node.at)
  // Unlike `map`, this visits the holes in a list.
  return Array.from(list, (face) => toCustomFace(face, dice))
}

type GivenFace = number | string | Partial<CustomFace> | null | undefined

function toCustomFace(given: GivenFace, { node, label }: PlacedDice): CustomFace {
  const face = asObject(given)
  const valueAsText = typeof face.value === 'number' ? String(face.value) : undefined
  const { value = 0, text = valueAsText } = face
  if (!Number.isFinite(value) || typeof text !== 'string') {
    const wanted = 'text, a finite number, or both as { text, value }'
    fail('faces', `A face of [${label}] must be ${wanted}.`, node.at)
  }
  checkLimit(text.length, FACE_TEXT_LIMIT, node.at)
  // JSON cannot hold -0.
  return { value: value + 0, text }
}

function asObject(face: GivenFace): Partial<CustomFace> {
  if (typeof face === 'number') return { value: face }
  if (typeof face === 'string') return { text: face }
  return face ?? {}
}
