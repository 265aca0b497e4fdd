import { EasedToaster, toast, useConfirm, useDice } from 'pipkit'
import type { Roll } from 'pipkit/core'
import { DiceOverlay, flourish } from 'pipkit/table'
import { type ReactElement, useState } from 'react'
import { SaveNotice, useSave } from '../site/saves'
import { Choice } from '../ui/fields'
import { Page } from '../ui/Page'
import { Attacks, Scores, Skills } from './Actions'
import { Banner } from './Banner'
import type { Action } from './character'
import { LogColumn, LogDock } from './Log'
import { colorOf } from './LogEntry'
import { Pack } from './Pack'
import {
  describeRoll,
  EDGES,
  type Edge,
  isOwedDice,
  type Manner,
  requestFor,
  withCriticalDice,
} from './rolls'
import { FIRST_SHEET, MOST_ROLLS, savedSheet } from './savedSheet'
import './sheet.css'

/** Dice bounce off the log, so that they never hide a result. */
const KEPT_CLEAR = '.log-column, .log-dock'

const EFFECTS = [flourish()]

export function SheetPage(): ReactElement {
  const save = useSave(savedSheet)
  const { character, items, log } = save.value
  const [edge, setEdge] = useState<Edge>('normal')
  const dice = useDice('1d20', { concurrent: true, historyLimit: 0 })
  const { confirm, modal } = useConfirm()

  function changeLog(change: (log: readonly Roll[]) => readonly Roll[]): void {
    save.update((sheet) => ({ ...sheet, log: change(sheet.log).slice(0, MOST_ROLLS) }))
  }

  async function roll(action: Action, manner: Manner): Promise<void> {
    const { notation, options } = requestFor(action, character, manner)
    const thrown = await dice.roll(notation, options)
    const result = isOwedDice(thrown) ? await dice.play(withCriticalDice(thrown)) : thrown
    changeLog((earlier) => [result, ...earlier])
  }

  function clearLog(): void {
    if (log.length === 0) return
    changeLog(() => [])
    toast('Log cleared', {
      id: 'log',
      action: { label: 'Undo', onClick: () => changeLog((since) => [...since, ...log]) },
    })
  }

  async function startAgain(): Promise<void> {
    const isSure = await confirm('Start again?', {
      description: 'The scores and the pack go back to how they began, and the log is emptied.',
      confirmLabel: 'Start again',
      danger: true,
    })
    if (!isSure) return
    toast.dismiss()
    save.update(() => FIRST_SHEET)
  }

  const roller = { character, edge, roll }
  return (
    <Page
      title="Character sheet"
      lead="Press anything with a bonus, and the dice roll over the page."
      actions={
        <div className="row sheet-actions">
          <Choice label="Roll with" isLabelHidden options={EDGES} value={edge} onChange={setEdge} />
        </div>
      }
    >
      <SaveNotice save={save} />
      <div className="split sheet">
        <div className="sheet-body">
          <div className="sheet-top">
            <Banner
              character={character}
              onChange={(edited) => save.update((sheet) => ({ ...sheet, character: edited }))}
            />
            <Scores roller={roller} />
          </div>
          <Attacks roller={roller} />
          <Skills roller={roller} />
          <Pack
            items={items}
            onChange={(change) =>
              save.update((sheet) => ({ ...sheet, items: change(sheet.items) }))
            }
          />
          <button type="button" className="button" aria-haspopup="dialog" onClick={startAgain}>
            Start again
          </button>
        </div>
        <LogColumn rolls={log} onClear={clearLog} />
        <LogDock rolls={log} onClear={clearLog} />
      </div>
      <DiceOverlay
        dice={dice}
        avoid={KEPT_CLEAR}
        color={colorOf}
        effects={EFFECTS}
        pips={false}
        announce={describeRoll}
      />
      <EasedToaster placement="top" lifetime={8} />
      {modal}
    </Page>
  )
}
