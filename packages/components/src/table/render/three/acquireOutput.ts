import { type Camera, type Scene, WebGLRenderer } from 'three'

/** Where a table's frames go. */
export interface Output {
  canvas: HTMLCanvasElement
  /** Width and height are in device pixels. */
  render(scene: Scene, camera: Camera, width: number, height: number): void
  /** Compiles the scene's shaders without blocking, where the browser can. */
  compile(scene: Scene, camera: Camera): Promise<unknown>
  release(): void
}

export interface ContextEvents {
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

function createRenderer(): WebGLRenderer {
  const canvas = document.createElement('canvas')
  // Asked for here, because three logs an error when there is none.
  const context = canvas.getContext('webgl2', { alpha: true, antialias: true })
  if (!context) throw new Error('This browser has no WebGL 2.')
  const renderer = new WebGLRenderer({ canvas, context })
  renderer.setClearColor(0, 0)
  return renderer
}

function destroy(renderer: WebGLRenderer): void {
  const context = renderer.getContext()
  renderer.dispose()
  if (!context.isContextLost()) context.getExtension('WEBGL_lose_context')?.loseContext()
}

function outputOf(
  renderer: WebGLRenderer,
  copy: HTMLCanvasElement | undefined,
  events: ContextEvents,
  onRelease: () => void,
): Output {
  const source = renderer.domElement
  const listening = new AbortController()
  source.addEventListener('webglcontextlost', events.onLost, listening)
  source.addEventListener('webglcontextrestored', events.onRestored, listening)
  return {
    canvas: copy ?? source,
    render(scene, camera, width, height) {
      // A shared canvas only grows, since resizing it for each table in turn would be slow.
      const fullWidth = copy ? Math.max(source.width, width) : width
      const fullHeight = copy ? Math.max(source.height, height) : height
      if (fullWidth !== source.width || fullHeight !== source.height)
        renderer.setSize(fullWidth, fullHeight, false)
      renderer.setViewport(0, fullHeight - height, width, height)
      renderer.render(scene, camera)
      if (!copy) return
      if (copy.width !== width || copy.height !== height) Object.assign(copy, { width, height })
      const context = copy.getContext('2d')
      context?.clearRect(0, 0, width, height)
      context?.drawImage(source, 0, 0)
    },
    compile: (scene, camera) =>
      renderer.extensions.has('KHR_parallel_shader_compile')
        ? renderer.compileAsync(scene, camera)
        : Promise.resolve(renderer.compile(scene, camera)),
    release() {
      listening.abort()
      onRelease()
    },
  }
}

/** A WebGL output for one table. Throws if the browser has no WebGL. */
export function acquireOutput(events: ContextEvents): Output {
  if (ownContexts < MOST_OWN_CONTEXTS) {
    const renderer = createRenderer()
    ownContexts++
    return outputOf(renderer, undefined, events, () => {
      ownContexts--
      destroy(renderer)
    })
  }
  if (!shared || shared.renderer.getContext().isContextLost())
    shared = { renderer: createRenderer(), users: 0 }
  const pool = shared
  pool.users++
  return outputOf(pool.renderer, document.createElement('canvas'), events, () => {
    if (--pool.users > 0) return
    destroy(pool.renderer)
    if (shared === pool) shared = undefined
  })
}
