import type { Die, Roll } from '../roll/Roll'
import type { ShapeName } from './Shape'
import type { Solid } from './Solid'
import { solids } from './solids'

/** A solid with its faces written on, as it stands for a die or for one digit of a die. */
export interface LabelledSolid {
  shape: ShapeName
  /** The number, 1 to n, of the face that ends on top. */
  face: number
  /** What is written on each face: the solid shows `labels[face - 1]`. */
  labels: string[]
}

type Labeller = (number: number) => string

/** Opposite faces match, as on a real Fate die. */
const FATE_LABELS = ['−', '', '+', '+', '', '−']

/**
 * The solid for a die of any number of sides: the smallest of `choices` that shows each side
 * equally often, or else the smallest that has faces to spare, or else the largest.
 */
export function chooseSolid<Choice extends Solid>(choices: Choice[], sides: number): Choice {
  const bySize = [...choices].sort((a, b) => a.sides - b.sides)
  const isEven = (solid: Solid): boolean =>
    solid.sides === sides || (solid.repeatsNumbers && solid.sides % sides === 0)
  return (
    bySize.find(isEven) ?? bySize.find((solid) => solid.sides > sides) ?? bySize[bySize.length - 1]
  )
}

function labelled(solid: Solid<ShapeName>, face: number, labelOfFace: Labeller): LabelledSolid {
  const labels: string[] = []
  for (let number = 1; number <= solid.sides; number++) labels.push(labelOfFace(number))
  return { shape: solid.name, face, labels }
}

/** A die of any number of sides that shows side `shown`, labelled truthfully. */
function showing(sides: number, shown: number, labelOfSide: Labeller): LabelledSolid {
  const solid = chooseSolid(Object.values(solids), sides)
  if (sides > solid.sides) {
    // Some of its sides, evenly spread, with the one that came up among them.
    const top = Math.ceil((shown * solid.sides) / sides)
    return labelled(solid, top, (face) =>
      labelOfSide(face === top ? shown : Math.floor((face * sides) / solid.sides)),
    )
  }
  // A d2 or d3 is a d6 with its numbers repeated; a d7 is a d8 with one face blank.
  if (solid.sides % sides === 0) {
    return labelled(solid, shown, (face) => labelOfSide(((face - 1) % sides) + 1))
  }
  return labelled(solid, shown, (face) => (face <= sides ? labelOfSide(face) : ''))
}

/** What stands for a die on the table: one solid, or two for d100 and d66. */
export function solidsFor({ sides, value, label, face }: Die, roll: Roll): LabelledSolid[] {
  if (face !== undefined && label !== undefined) {
    const custom = roll.faces?.[label]
    if (custom) return [showing(custom.length, face, (side) => custom[side - 1].text)]
  }
  if (sides === 'F') return [showing(6, value + 2, (side) => FATE_LABELS[side - 1])]
  const tens = Math.floor(value / 10) % 10
  const units = value % 10
  if (sides === 100) {
    // The tenth side of each is its zero.
    return [
      showing(10, tens === 0 ? 10 : tens, (side) => `${side % 10}0`),
      showing(10, units === 0 ? 10 : units, (side) => `${side % 10}`),
    ]
  }
  if (sides === 66) return [showing(6, tens, (side) => `${side}0`), showing(6, units, String)]
  return [showing(sides, value, String)]
}
