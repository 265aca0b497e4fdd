import { DiceError } from '@pipkit/physics-core'
import type { DiceMaterial } from '../../appearance/themes'
import type { TableEffect } from '../model/Scene'
import { scatter } from './scatter'
import { type Struck, strikeSamples } from './strikeSamples'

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

let audio: { context: AudioContext; output: AudioNode } | undefined
let voices = 0
let rolling = 0
let idleTimer: ReturnType<typeof setTimeout> | undefined
const buffers = new Map<string, AudioBuffer>()

function wake(): void {
  clearTimeout(idleTimer)
  // Browsers refuse to play before the user has pressed something, and warn if asked to.
  if (typeof AudioContext === 'undefined' || navigator.userActivation?.hasBeenActive === false)
    return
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

/** Clicks and knocks, synthesised by speed and material. Silent until the user has interacted. */
export function sound({ volume = 0.7 }: SoundOptions = {}): TableEffect {
  if (!(volume >= 0 && volume <= 1)) {
    throw new DiceError('invalid-option', `volume must be from 0 to 1, but is ${volume}.`)
  }
  return {
    start({ tray }, { material, surface }) {
      rolling++
      wake()
      return {
        onImpact({ speed, against, position }) {
          if (audio?.context.state !== 'running' || voices >= MOST_VOICES) return
          const { context, output } = audio
          const struck =
            against === 'die' ? 'die' : against === 'floor' && surface === 'felt' ? 'felt' : 'wood'
          const source = new AudioBufferSourceNode(context, {
            buffer: bufferOf(context, material, struck),
            playbackRate: 0.88 + 0.24 * scatter(Math.round(speed * 1e6)),
          })
          source
            .connect(new GainNode(context, { gain: volume * Math.min(1, speed / LOUDEST) }))
            .connect(new StereoPannerNode(context, { pan: position[0] / tray.width }))
            .connect(output)
          voices++
          source.onended = () => voices--
          source.start()
        },
        stop() {
          if (--rolling === 0 && audio)
            idleTimer = setTimeout(() => audio?.context.suspend(), IDLE_MS)
        },
      }
    },
  }
}
