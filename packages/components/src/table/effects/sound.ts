import { DiceError, type Impact, type Trajectory } from '@pipkit/physics-core'
import { lerp } from '@pipkit/physics-core/internal'
import type { DiceMaterial } from '../../appearance/themes'
import { defineEffect, type EffectRun, type EffectSetting, type TableEffect } from '../model/effect'
import type { TableSurface } from '../model/look'
import { keyOf, scatter } from './scatter'
import { type Struck, strikeSamples } from './strikeSamples'

/** What `sound()` takes. */
export interface SoundOptions {
  /** From 0 to 1. Default 0.7. */
  volume?: number
}

/** Sounds at once, over all tables. More would only be louder. */
const MOST_VOICES = 12
/** An impact at this speed, in u/s, is as loud as it gets. */
const LOUDEST = 26
/** After this many milliseconds with no roll, the audio device is let go. */
const IDLE_MS = 2000
/** Each strike is played up to this share faster or slower, so that no two sound the same. */
const DETUNE = 0.12
/** Between them, these are what every browser counts as a press or a tap. */
const GESTURES = ['pointerup', 'touchend', 'click', 'keydown']

let audio: { context: AudioContext; output: AudioNode } | undefined
/** The context has run, and so may be resumed at any time. */
let isUnlocked = false
let voices = 0
let throwsPlaying = 0
let idleTimer: ReturnType<typeof setTimeout> | undefined
const buffers = new Map<string, AudioBuffer>()

function wake(): void {
  clearTimeout(idleTimer)
  if (typeof AudioContext === 'undefined') return
  // Browsers refuse to play before the user has pressed something, and warn if asked to.
  if (navigator.userActivation?.hasBeenActive === false) return
  if (!audio) {
    const context = new AudioContext()
    // A dozen clicks in one frame would otherwise clip.
    const output = context.createDynamicsCompressor()
    output.connect(context.destination)
    audio = { context, output }
  }
  audio.context.resume().then(
    () => {
      isUnlocked = true
    },
    () => {
      // There is no device to play on, so the dice are silent.
    },
  )
}

function sleepWhenIdle(): void {
  if (throwsPlaying > 0 || !audio) return
  const { context } = audio
  clearTimeout(idleTimer)
  idleTimer = setTimeout(() => context.suspend(), IDLE_MS)
}

/** Safari starts audio only during a gesture, and a roll may well arrive from a socket. */
function unlockAtGesture(page: Document): () => void {
  function unlock(): void {
    if (isUnlocked) return
    wake()
    sleepWhenIdle()
  }
  for (const type of GESTURES) page.addEventListener(type, unlock, { capture: true })
  return () => {
    for (const type of GESTURES) page.removeEventListener(type, unlock, { capture: true })
  }
}

function bufferOf(context: AudioContext, material: DiceMaterial, struck: Struck): AudioBuffer {
  let buffer = buffers.get(material + struck)
  if (!buffer) {
    const samples = strikeSamples(material, struck, context.sampleRate)
    buffer = context.createBuffer(1, samples.length, context.sampleRate)
    buffer.copyToChannel(samples, 0)
    buffers.set(material + struck, buffer)
  }
  return buffer
}

function struckBy({ against }: Impact, surface: TableSurface): Struck {
  if (against === 'die') return 'die'
  return against === 'floor' && surface === 'felt' ? 'felt' : 'wood'
}

interface Strike {
  material: DiceMaterial
  struck: Struck
  gain: number
  /** From −1, the left, to 1. */
  pan: number
  playbackRate: number
}

function play({ material, struck, gain, pan, playbackRate }: Strike): void {
  if (audio?.context.state !== 'running' || voices >= MOST_VOICES) return
  const { context, output } = audio
  const buffer = bufferOf(context, material, struck)
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate })
  source
    .connect(new GainNode(context, { gain }))
    .connect(new StereoPannerNode(context, { pan }))
    .connect(output)
  voices++
  source.onended = () => {
    voices--
  }
  source.start()
}

/** Clicks and knocks, synthesised by speed and material. Silent until the user has interacted. */
export function sound({ volume = 0.7 }: SoundOptions = {}): TableEffect {
  if (!(volume >= 0 && volume <= 1)) {
    throw new DiceError('invalid-option', `volume must be from 0 to 1, but is ${volume}.`)
  }
  function start({ tray }: Trajectory, { material, surface }: EffectSetting): EffectRun {
    throwsPlaying++
    wake()
    return {
      onImpact: (impact) =>
        play({
          material,
          struck: struckBy(impact, surface),
          gain: volume * Math.min(1, impact.speed / LOUDEST),
          pan: impact.position[0] / tray.width,
          playbackRate: lerp(1 - DETUNE, 1 + DETUNE, scatter(keyOf(impact))),
        }),
      stop() {
        throwsPlaying--
        sleepWhenIdle()
      },
    }
  }
  return defineEffect(start, { prepare: unlockAtGesture })
}
