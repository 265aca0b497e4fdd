import { type ReactElement, useState } from 'react'
import { SaveNotice, useSave } from '../site/saves'
import { Page } from '../ui/Page'
import { type Game, isOver, startAgain } from './Game'
import { GameOverModal, GiveUpModal } from './GameModals'
import { GameTable } from './GameTable'
import './game.css'
import { savedGame } from './savedGame'

export function GamePage(): ReactElement {
  const save = useSave(savedGame)
  const game = save.value
  const [isGivingUp, setGivingUp] = useState(false)
  /** The finished game whose result has been closed, to look at its card. */
  const [dismissed, setDismissed] = useState<Game>()

  function offerNewGame(): void {
    if (isOver(game)) setDismissed(undefined)
    else setGivingUp(true)
  }

  function restart(): void {
    save.update(startAgain)
  }

  return (
    <Page
      title="Fistful"
      lead="Roll up to three times, holding the dice you like, then fill one box."
      actions={
        !save.damage && (
          <button type="button" className="button" aria-haspopup="dialog" onClick={offerNewGame}>
            New game
          </button>
        )
      }
    >
      <SaveNotice save={save} discardLabel="Discard it and play" />
      {!save.damage && <GameTable game={game} onMove={save.update} onSeeResult={offerNewGame} />}
      <GiveUpModal open={isGivingUp} onClose={() => setGivingUp(false)} onRestart={restart} />
      <GameOverModal
        game={game}
        open={isOver(game) && game !== dismissed}
        onClose={() => setDismissed(game)}
        onRestart={restart}
      />
    </Page>
  )
}
