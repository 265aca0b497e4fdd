import {
  Dice,
  EasedMenu,
  EasedMenuItem,
  EasedMenuSeparator,
  EasedModal,
  EasedPanel,
  useMotion,
} from 'pipkit'
import { aim } from 'pipkit/core'
import { type ReactElement, useState } from 'react'
import { Icon } from '../ui/Icon'
import { MotionCurve } from '../ui/MotionCurve'
import { specOf, type Tuning } from './tuning'

/** The motion on a panel, which plays again at each change, and on a real menu and modal. */
export function Preview({ tuning }: { tuning: Tuning }): ReactElement {
  const [replays, setReplays] = useState(0)
  const [action, setAction] = useState('Critical hit')
  const feel = { motion: specOf(tuning), duration: tuning.duration, effect: tuning.effect }
  const showing = JSON.stringify([feel, replays, action])

  return (
    <section className="card preview" aria-label="Preview">
      <div className="preview-stage">
        <div className="row">
          <EasedMenu
            {...feel}
            trigger={
              <button type="button" className="button">
                Menu
                <Icon name="chevron" />
              </button>
            }
          >
            {['Attack', 'Parry', 'Cast a spell'].map((name) => (
              <EasedMenuItem key={name} onSelect={() => setAction(name)}>
                {name}
              </EasedMenuItem>
            ))}
            <EasedMenuSeparator />
            <EasedMenuItem onSelect={() => setAction('Run away')}>Run away</EasedMenuItem>
          </EasedMenu>
          <EasedModal
            {...feel}
            aria-label="The chest is open"
            trigger={
              <button type="button" className="button">
                Modal
              </button>
            }
          >
            <form method="dialog" className="stack">
              <Dice sides={12} theme="gem" size={64} rollOnMount aria-hidden="true" />
              <h2>The chest is open</h2>
              <p className="muted">
                This is a native dialog. The page behind is live again the moment it starts to
                leave.
              </p>
              <button type="submit" className="button primary">
                Take the gem
              </button>
            </form>
          </EasedModal>
          <button
            type="button"
            className="button square preview-replay"
            aria-label="Play it again"
            onClick={() => setReplays(replays + 1)}
          >
            <Icon name="replay" />
          </button>
        </div>
        <EasedPanel key={showing} {...feel} open appear className="card toast">
          <Dice sides={20} theme="casino" size={56} aria-hidden="true" />
          <div>
            <h2>{action}</h2>
            <p className="muted small">You rolled a 20.</p>
          </div>
        </EasedPanel>
      </div>
      <Graph key={showing} tuning={tuning} />
    </section>
  )
}

/** In seconds. The elastic twin goes on trembling, unseen, for far longer. */
const LONGEST_VIEW = 3

/** The motion against time, with a playhead that crosses it once, in real time, on mount. */
function Graph({ tuning }: { tuning: Tuning }): ReactElement {
  const motion = aim(specOf(tuning), { from: 0, to: 1 }, tuning.duration)
  const seconds = Math.min(motion.duration, LONGEST_VIEW)
  const playhead = useMotion(1, {
    from: 0,
    motion: { curve: 'linear', duration: seconds },
    style: (share) => ({ left: `${100 * share}%`, opacity: Math.min(1, 10 * (1 - share)) }),
  })
  return (
    <figure className="graph">
      <div className="graph-plot">
        <MotionCurve motion={motion} seconds={seconds} />
        <div ref={playhead.ref} className="graph-playhead" />
      </div>
      <figcaption className="row spread muted small">
        <code>{tuning.name}</code>
        <span>At rest after {motion.duration.toFixed(2)} s</span>
      </figcaption>
    </figure>
  )
}
