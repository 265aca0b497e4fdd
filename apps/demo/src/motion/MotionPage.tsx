import { PipkitProvider, useReducedMotion } from 'pipkit'
import { aim } from 'pipkit/core'
import { type ReactElement, useState } from 'react'
import { SaveNotice, useSave } from '../site/saves'
import { CodeBlock } from '../ui/CodeBlock'
import { Checkbox, Choice, Slider } from '../ui/fields'
import { MotionCurve } from '../ui/MotionCurve'
import { Page } from '../ui/Page'
import './motion.css'
import { Preview } from './Preview'
import {
  codeFor,
  EFFECTS,
  FIRST_TUNING,
  KINDS,
  MOTION_NAMES,
  RANGES,
  savedTuning,
  specOf,
  type Tuning,
} from './tuning'

const SLOW_MOTION = 0.25

export function MotionPage(): ReactElement {
  const save = useSave(savedTuning)
  const tuning = save.value
  const [isSlow, setSlow] = useState(false)
  const [playsAnyway, setPlaysAnyway] = useState(false)
  const reducedMotion = useReducedMotion()

  function change(changes: Partial<Tuning>): void {
    save.update((before) => ({ ...before, ...changes }))
  }

  return (
    <Page
      title="Motion gallery"
      lead="Pick a motion, tune it, try it on a menu and a modal, and take the code."
      actions={
        <>
          {reducedMotion && (
            <Checkbox
              className="button"
              label="Play despite reduced motion"
              checked={playsAnyway}
              onChange={setPlaysAnyway}
            />
          )}
          <Checkbox className="button" label="Slow motion" checked={isSlow} onChange={setSlow} />
          <button type="button" className="button" onClick={() => change(FIRST_TUNING)}>
            Reset
          </button>
        </>
      }
    >
      <SaveNotice save={save} />
      <div className="split motion">
        <PipkitProvider
          timeScale={isSlow ? SLOW_MOTION : 1}
          reducedMotion={reducedMotion && !playsAnyway}
        >
          <Preview tuning={tuning} />
        </PipkitProvider>
        <section className="card stack motion-controls" aria-label="Tuning">
          <MotionPicker tuning={tuning} onPick={(name) => change({ name })} />
          {tuning.name === 'spring' ? (
            <Slider
              label="Bounce"
              {...RANGES.bounce}
              value={tuning.bounce}
              onChange={(bounce) => change({ bounce })}
            />
          ) : (
            <Choice
              label="Moved by"
              options={KINDS}
              value={tuning.kind}
              onChange={(kind) => change({ kind })}
            />
          )}
          <Slider
            label="Duration"
            unit="s"
            {...RANGES.duration}
            value={tuning.duration}
            onChange={(duration) => change({ duration })}
          />
          <Choice
            label="Effect"
            options={EFFECTS}
            value={tuning.effect}
            onChange={(effect) => change({ effect })}
          />
        </section>
        <CodeBlock name="Actions.tsx" code={codeFor(tuning)} />
      </div>
    </Page>
  )
}

/** How many durations a thumbnail shows, to take in the wobbles after it has arrived. */
const THUMBNAIL_DURATIONS = 3

interface MotionPickerProps {
  tuning: Tuning
  onPick(name: Tuning['name']): void
}

function MotionPicker({ tuning, onPick }: MotionPickerProps): ReactElement {
  return (
    <fieldset className="field">
      <legend className="unseen">Motion</legend>
      <div className="gallery">
        {MOTION_NAMES.map((name) => {
          const motion = aim(specOf({ ...tuning, name }), { from: 0, to: 1 }, 1)
          return (
            <label key={name} className="gallery-item">
              <input
                type="radio"
                className="cover"
                name="motion"
                aria-label={name}
                checked={name === tuning.name}
                onChange={() => onPick(name)}
              />
              <MotionCurve
                motion={motion}
                seconds={Math.min(motion.duration, THUMBNAIL_DURATIONS)}
              />
              {name.replace(/^ease/, '')}
            </label>
          )
        })}
      </div>
    </fieldset>
  )
}
