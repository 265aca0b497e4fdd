import { type ReactElement, useState, useSyncExternalStore } from 'react'
import { CopyButton } from '../ui/CopyButton'
import { Notice } from '../ui/Page'
import { storage } from './storage'

/** How something is kept between visits. */
export interface SaveFormat<Value> {
  /** Its name in storage, which must never change. */
  name: string
  /** What a visitor would call it, as in “your saved game”. */
  noun: string
  /** The value before anything is saved. */
  first: Value
  write(value: Value): string
  /** Throws an error whose message can be shown. */
  read(text: string): Value
}

interface SaveState<Value> {
  value: Value
  /** Saved text that cannot be read. Nothing is written over it until `discard` is called. */
  damage?: { reason: string; text: string }
  /** Set while the browser refuses to store the value. */
  isUnsaved?: boolean
}

export interface Save<Value> extends SaveState<Value> {
  noun: string
  /** Gives `change` the latest value, even within one event, and stores what it returns. */
  update(change: (value: Value) => Value): void
  /** Lets damaged text go, and stores the present value in its place. */
  discard(): void
}

function openSave<Value>(format: SaveFormat<Value>) {
  const listeners = new Set<() => void>()
  let state = load()

  function load(): SaveState<Value> {
    const text = storage.read(format.name)
    if (text === null) return { value: format.first }
    try {
      return { value: format.read(text) }
    } catch (error) {
      return { value: format.first, damage: { reason: (error as Error).message, text } }
    }
  }

  function setState(next: SaveState<Value>): void {
    state = next
    for (const listener of listeners) listener()
  }

  function store(value: Value): void {
    const isSaved = storage.write(format.name, format.write(value))
    setState({ value, isUnsaved: !isSaved })
  }

  return {
    getState: (): SaveState<Value> => state,

    subscribe(listener: () => void): () => void {
      listeners.add(listener)
      const stopWatching = storage.watch(format.name, () => setState(load()))
      return () => {
        listeners.delete(listener)
        stopWatching()
      }
    },

    update(change: (value: Value) => Value): void {
      const value = change(state.value)
      if (value === state.value) return
      if (state.damage) setState({ ...state, value })
      else store(value)
    },

    discard: (): void => store(state.value),
  }
}

/** State that is stored at every change. It follows other tabs, so that none undoes another. */
export function useSave<Value>(format: SaveFormat<Value>): Save<Value> {
  const [{ subscribe, getState, update, discard }] = useState(() => openSave(format))
  return { ...useSyncExternalStore(subscribe, getState), noun: format.noun, update, discard }
}

interface SaveNoticeProps {
  save: Omit<Save<unknown>, 'update'>
  discardLabel?: string
}

/** Owns up to a save that cannot be read or written, and otherwise shows nothing. */
export function SaveNotice(props: SaveNoticeProps): ReactElement | null {
  const { save, discardLabel = 'Discard it' } = props
  if (save.damage) {
    return (
      <Notice title={`Your saved ${save.noun} is damaged`}>
        <p>{save.damage.reason} It has been left as it is, and nothing will be saved over it.</p>
        <div className="row">
          <button type="button" className="button primary" onClick={save.discard}>
            {discardLabel}
          </button>
          <CopyButton label="Copy the saved text" text={save.damage.text} />
        </div>
      </Notice>
    )
  }
  if (!save.isUnsaved) return null
  return (
    <Notice title={`This ${save.noun} is not being saved`}>
      <p>The browser’s storage is full or switched off. You can carry on, until you leave.</p>
    </Notice>
  )
}
