import type { Flick } from 'pipkit/core'
import { cup, DiceTable, dust, flourish, sound, trails } from 'pipkit/table'
import { type ReactElement, useRef } from 'react'
import { SaveNotice } from '../site/saves'
import { CopyButton } from '../ui/CopyButton'
import { Notice, Page } from '../ui/Page'
import { FormulaForm } from './FormulaForm'
import { isSameFormula } from './formula'
import { HistoryList, Values } from './HistoryList'
import { addBatch, type Entry, totalsOf } from './history'
import { QuickRolls } from './QuickRolls'
import { type Replay, replayCode } from './replay'
import { SettingsDrawer, ThemeMenu } from './SettingsControls'
import { Totals } from './Totals'
import './tray.css'
import { useOdds } from './useOdds'
import { type Tray, useTray } from './useTray'

const EFFECTS = [
  { name: 'cup', effect: cup() },
  { name: 'dust', effect: dust() },
  { name: 'trails', effect: trails() },
  { name: 'sound', effect: sound() },
  { name: 'flourish', effect: flourish() },
] as const
/** The table's result line lists the values of this many dice, and no more. */
const MOST_IN_RESULT_LINE = 12

function linkTo(replay: Replay): string {
  return new URL(`#/tray?roll=${replayCode.write(replay)}`, window.location.href).href
}

export function TrayPage(): ReactElement {
  const tray = useTray()
  const { dice, field, history, landed } = tray
  const settings = tray.settings.value
  const table = useRef<HTMLDivElement>(null)
  const isReroll = dice.held.length > 0 && isSameFormula(field.formula, tray.formula)
  // The chart follows the form, and goes back to the table while the form cannot be rolled.
  const charted = useOdds(field.inspection.ok ? field.formula : tray.formula)

  function revealTable(): void {
    // On a phone the buttons are below the table, which may have scrolled away.
    table.current?.scrollIntoView({ block: 'nearest' })
  }

  function attempt(throwDice: () => void): void {
    try {
      throwDice()
      revealTable()
    } catch (error) {
      field.refuse(error as Error)
    }
  }

  function rollField(flick?: Flick): void {
    if (isReroll) attempt(() => tray.rollUnheld(flick))
    else attempt(() => tray.rollAnew(field.formula, flick))
  }

  function replay(entry: Entry): void {
    tray.replay(entry)
    revealTable()
  }

  return (
    <Page
      title="Dice tray"
      lead="Type a roll, pick one, or flick the dice. Press a die to hold it."
      actions={
        <>
          <ThemeMenu theme={settings.theme} onChange={(theme) => tray.changeSettings({ theme })} />
          <SettingsDrawer settings={settings} onChange={tray.changeSettings} />
        </>
      }
    >
      {tray.linkFault && (
        <Notice title="This replay link is damaged">
          <p>{tray.linkFault} Ask for the link again, or make a roll of your own below.</p>
        </Notice>
      )}
      <SaveNotice save={tray.settings} />
      <SaveNotice save={history} />
      <div className="split">
        <div ref={table} className="tray-table">
          <TrayTable tray={tray} onFlick={rollField} />
        </div>
        <div className="stack tray-side">
          <section className="card stack" aria-label="Make a roll">
            <FormulaForm field={field} odds={charted} isReroll={isReroll} onRoll={rollField} />
            <QuickRolls
              theme={settings.theme}
              onRoll={(notation) => attempt(() => tray.rollAnew({ notation }))}
            />
          </section>
          <HistoryList
            entries={landed}
            theme={settings.theme}
            onReplay={replay}
            onClear={tray.clear}
            onUndo={tray.undoClear}
          />
        </div>
        <Totals
          formula={charted.formula}
          odds={charted.odds}
          totals={totalsOf({ ...history.value, entries: landed }, charted.formula)}
          onBatch={(totals) =>
            history.update((before) => addBatch(before, { ...charted.formula, totals }))
          }
        />
      </div>
    </Page>
  )
}

interface TrayTableProps {
  tray: Tray
  onFlick(flick?: Flick): void
}

/** The table, and what there is to say about the roll on it. */
function TrayTable({ tray, onFlick }: TrayTableProps): ReactElement {
  const { dice, staging } = tray
  const settings = tray.settings.value
  const atRest = dice.status === 'settled' ? dice.result : null
  return (
    <>
      <DiceTable
        className="wide-table"
        dice={dice}
        theme={staging.theme}
        surface={staging.surface}
        physics={{ restitution: staging.restitution, gravity: staging.gravity }}
        view={settings.view}
        quality={settings.quality}
        closeUp={settings.closeUp}
        highlight={settings.highlight}
        showValues={settings.showValues}
        effects={EFFECTS.filter(({ name }) => settings[name]).map(({ effect }) => effect)}
        button={false}
        holdable
        flick
        onThrow={onFlick}
      >
        <CopyButton
          label="Copy link"
          icon="link"
          text={atRest ? linkTo({ roll: atRest, staging }) : undefined}
        />
      </DiceTable>
      {dice.current && dice.current.dice.length > MOST_IN_RESULT_LINE && (
        <Values roll={dice.current} isBlank={!atRest} label="Values on the table" />
      )}
      {tray.isLookBorrowed && (
        <p className="tray-hint muted small">
          This is the sender’s table. Yours comes back when you roll new dice.
        </p>
      )}
    </>
  )
}
