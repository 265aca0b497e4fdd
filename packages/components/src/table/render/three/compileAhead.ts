import type { Camera, Object3D, Scene, WebGLProgram as ThreeProgram, WebGLRenderer } from 'three'

const POLL_MS = 4

/** What an object is drawn by and in, all of which decides what its shaders are. */
export interface Setting {
  renderer: WebGLRenderer
  scene: Scene
  camera: Camera
}

/**
 * Starts to compile the objects' shaders at once, and resolves when using them will not block, or
 * the context is lost. three's `compileAsync` never settles in that case, and without the parallel
 * extension it does not wait.
 */
export async function compileAhead(
  objects: Object3D[],
  { renderer, scene, camera }: Setting,
): Promise<void> {
  const context = renderer.getContext() as WebGL2RenderingContext
  if (context.isContextLost()) return
  const parallel = context.getExtension('KHR_parallel_shader_compile')
  for (const object of objects) renderer.compile(object, camera, scene)
  const programs = (): ThreeProgram[] => renderer.info.programs ?? []
  // Without the extension, shaders are compiled in turn with all else, so before a later fence.
  const fence = context.fenceSync(context.SYNC_GPU_COMMANDS_COMPLETE, 0)
  context.flush()

  function isCompiling(): boolean {
    if (!fence || context.isContextLost()) return false
    if (!parallel) return context.getSyncParameter(fence, context.SYNC_STATUS) !== context.SIGNALED
    return programs().some(
      ({ program }) =>
        !context.getProgramParameter(program as WebGLProgram, parallel.COMPLETION_STATUS_KHR),
    )
  }
  do await new Promise((resolve) => setTimeout(resolve, POLL_MS))
  while (isCompiling())
  if (context.isContextLost()) return
  context.deleteSync(fence)
  // three asks this at the first draw, and would then wait for every frame that the GPU has queued.
  for (const program of programs()) program.getUniforms()
}
