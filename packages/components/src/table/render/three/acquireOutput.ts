import { type Camera, type Scene, WebGLRenderer } from 'three'

/** In device pixels. */
interface Size {
  width: number
  height: number
}

/** Where a table's frames go. */
export interface Output {
  canvas: HTMLCanvasElement
  /** Throws if a shader has failed to compile. */
  render(scene: Scene, camera: Camera, size: Size): void
  /** Other tables may be using it too. */
  renderer: WebGLRenderer
  release(): void
}

interface ContextEvents {
  onLost(): void
  onRestored(): void
}

/**
 * Browsers keep about 16 WebGL contexts and drop the oldest. The first few tables draw straight
 * to their own; any more take turns with one context and copy its picture.
 */
const MOST_OWN_CONTEXTS = 4
let ownContexts = 0
let shared: { renderer: WebGLRenderer; users: number } | undefined

/** three tells of a faulty shader only once, and draws on without it. */
const shaderFaults = new WeakMap<WebGLRenderer, Error>()

function createRenderer(): WebGLRenderer {
  const canvas = document.createElement('canvas')
  // Asked for here, because three logs an error when there is none.
  const context = canvas.getContext('webgl2', { alpha: true, antialias: true })
  if (!context) throw new Error('This browser has no WebGL 2.')
  const renderer = new WebGLRenderer({ canvas, context })
  renderer.setClearColor(0, 0)
  // three keeps the answer. Asked in mid-throw, it would wait for every frame that the GPU has queued.
  renderer.capabilities.getMaxAnisotropy()
  renderer.debug.onShaderError = (_, program, vertexShader, fragmentShader) => {
    const log = [
      context.getProgramInfoLog(program),
      context.getShaderInfoLog(vertexShader),
      context.getShaderInfoLog(fragmentShader),
    ]
    shaderFaults.set(renderer, new Error(`A shader did not compile. ${log.join(' ').trim()}`))
  }
  return renderer
}

function destroy(renderer: WebGLRenderer): void {
  const context = renderer.getContext()
  renderer.dispose()
  if (!context.isContextLost()) context.getExtension('WEBGL_lose_context')?.loseContext()
}

/** Returns a function that stops listening. */
function listen({ domElement }: WebGLRenderer, events: ContextEvents): () => void {
  const listening = new AbortController()
  const { signal } = listening
  domElement.addEventListener('webglcontextlost', events.onLost, { signal })
  domElement.addEventListener('webglcontextrestored', events.onRestored, { signal })
  return () => listening.abort()
}

function render(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
  renderer.render(scene, camera)
  const fault = shaderFaults.get(renderer)
  if (fault) throw fault
}

const hasSize = (canvas: HTMLCanvasElement, { width, height }: Size): boolean =>
  canvas.width === width && canvas.height === height

function resize(renderer: WebGLRenderer, size: Size): void {
  if (!hasSize(renderer.domElement, size)) renderer.setSize(size.width, size.height, false)
}

function ownOutput(events: ContextEvents): Output {
  const renderer = createRenderer()
  const stopListening = listen(renderer, events)
  ownContexts++
  return {
    canvas: renderer.domElement,
    render(scene, camera, size) {
      resize(renderer, size)
      render(renderer, scene, camera)
    },
    renderer,
    release() {
      stopListening()
      ownContexts--
      destroy(renderer)
    },
  }
}

function sharedOutput(events: ContextEvents): Output {
  if (!shared || shared.renderer.getContext().isContextLost()) {
    shared = { renderer: createRenderer(), users: 0 }
  }
  const pool = shared
  const { renderer } = pool
  const source = renderer.domElement
  const copy = document.createElement('canvas')
  const stopListening = listen(renderer, events)
  pool.users++
  return {
    canvas: copy,
    render(scene, camera, size) {
      const { width, height } = size
      // The shared canvas only grows, since resizing it for each table in turn would be slow.
      resize(renderer, {
        width: Math.max(source.width, width),
        height: Math.max(source.height, height),
      })
      renderer.setViewport(0, source.height - height, width, height)
      render(renderer, scene, camera)
      if (!hasSize(copy, size)) {
        copy.width = width
        copy.height = height
      }
      const context = copy.getContext('2d')
      context?.clearRect(0, 0, width, height)
      context?.drawImage(source, 0, 0)
    },
    renderer,
    release() {
      stopListening()
      pool.users--
      if (pool.users > 0) return
      destroy(renderer)
      if (shared === pool) shared = undefined
    },
  }
}

/** A WebGL output for one table. Throws if the browser has no WebGL. */
export function acquireOutput(events: ContextEvents): Output {
  return ownContexts < MOST_OWN_CONTEXTS ? ownOutput(events) : sharedOutput(events)
}
