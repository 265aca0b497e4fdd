import { DiceError, type Impact } from '@pipkit/physics-core'
import { lerp } from '@pipkit/physics-core/internal'
import type { DiceMaterial } from '../../appearance/themes'
import { defineEffect, type TableEffect } from '../model/effect'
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

let audio: { context: AudioContext; output: AudioNode } | undefined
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
  audio.context.resume().catch(() => {})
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

/** Clicks and knocks, synthesised by speed and material. Silent until the user has interacted. */
export function sound({ volume = 0.7 }: SoundOptions = {}): TableEffect {
  if (!(volume >= 0 && volume <= 1)) {
    throw new DiceError('invalid-option', `volume must be from 0 to 1, but is ${volume}.`)
  }
  return defineEffect(({ tray }, { material, surface }) => {
    throwsPlaying++
    wake()
    return {
      onImpact(impact) {
        if (audio?.context.state !== 'running' || voices >= MOST_VOICES) return
        const { context, output } = audio
        const source = new AudioBufferSourceNode(context, {
          buffer: bufferOf(context, material, struckBy(impact, surface)),
          playbackRate: lerp(1 - DETUNE, 1 + DETUNE, scatter(keyOf(impact))),
        })
        source
          .connect(new GainNode(context, { gain: volume * Math.min(1, impact.speed / LOUDEST) }))
          .connect(new StereoPannerNode(context, { pan: impact.position[0] / tray.width }))
          .connect(output)
        voices++
        source.onended = () => {
          voices--
        }
        source.start()
      },
      stop() {
        throwsPlaying--
        if (throwsPlaying > 0 || !audio) return
        idleTimer = setTimeout(() => audio?.context.suspend(), IDLE_MS)
      },
    }
  })
}
