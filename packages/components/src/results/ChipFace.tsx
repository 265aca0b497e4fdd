import type { Roll } from '@pipkit/physics-core'
import { memo, type ReactElement } from 'react'
import { type Outcome, outcomesOf } from './outcomes'
import { UNSEEN } from './results'

/** What a screen reader says for each sign on a chip. */
interface ChipWords {
  success: string
  failure: string
  critical: string
  fumble: string
}

interface ChipFaceProps extends ChipWords {
  roll: Roll
}

/** A roll in brief. Taking a roll apart costs as much as rolling it, so this is memoised. */
export const ChipFace = /* @__PURE__ */ memo(function ChipFace(props: ChipFaceProps): ReactElement {
  const { roll, ...spoken } = props
  return (
    <>
      {[...outcomesOf(roll).entries()].map(([index, outcome]) => (
        <span key={index} data-pipkit="chip-part">
          {index > 0 && <span style={UNSEEN}>; </span>}
          {outcome.name && <small>{`${outcome.name} `}</small>}
          {outcome.words ?? outcome.total}
          {outcome.label && <small>{` ${outcome.label}`}</small>}
          {outcome.shares.length > 0 && <small>{` (${outcome.shares.join(', ')})`}</small>}
          {signsOf(outcome).map((sign) => (
            <span key={sign} data-pipkit="chip-sign" data-sign={sign}>
              <span style={UNSEEN}>, {spoken[sign]}</span>
            </span>
          ))}
        </span>
      ))}
    </>
  )
})

function signsOf({ marks, success }: Outcome): (keyof ChipWords)[] {
  return success === undefined ? marks : [...marks, success ? 'success' : 'failure']
}
