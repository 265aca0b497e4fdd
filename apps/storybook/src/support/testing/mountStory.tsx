import { _roots } from '@react-three/fiber'
import { composeStories, composeStory, setProjectAnnotations } from '@storybook/react-vite'
import { act, render, waitFor } from '@testing-library/react'
import { PipkitProvider } from 'pipkit'
import { createManualClock } from 'pipkit/core'
import { UPDATE_STORY_ARGS } from 'storybook/internal/core-events'
import { addons, mockChannel } from 'storybook/preview-api'
import { expect, onTestFinished, vi } from 'vitest'
import preview from '../../../../../.storybook/preview'

addons.setChannel(mockChannel())
setProjectAnnotations(preview)

const files = import.meta.glob('../../*/*.stories.tsx', { eager: true })

/** Every story. The first of a file is its main one. */
export const stories = Object.values(files).flatMap((file) =>
  Object.entries(composeStories(file)).map(([name, Story]) => ({
    id: `${file.default.title}/${name}`,
    Story,
  })),
)

export function storyAt(id) {
  const found = stories.find((story) => story.id === id)
  if (!found) throw new Error(`There is no story ${id}.`)
  return found.Story
}

/** A story for an example that is not in Storybook. */
export const storyOf = (component, argTypes) => composeStory({}, { component, argTypes })

/** The rows of a story's table that have something to press, as `[arg, control]`. */
export const controlsOf = (Story) =>
  Object.entries(Story.argTypes).filter(
    ([, row]) => !row.table?.disable && row.control && !row.control.disable,
  )

/** Emulated WebGL is slow, so a `DiceTable` is left to draw in 2D. */
function withoutWebGL() {
  const { getContext } = HTMLCanvasElement.prototype
  const spy = vi.spyOn(HTMLCanvasElement.prototype, 'getContext')
  spy.mockImplementation(function (kind, options) {
    return kind === 'webgl2' ? null : getContext.call(this, kind, options)
  })
  onTestFinished(() => spy.mockRestore())
}

/** Waits for fiber to mount its scene, which is then built and updated but not drawn. */
async function stopDrawing(canvas) {
  const state = () => _roots.get(canvas)?.store.getState()
  await waitFor(() => expect(state()?.scene.children.length).toBeGreaterThan(0), {
    timeout: 30_000,
  })
  state().gl.render = () => {}
}

/** Renders a story on a manual clock, and stands in for Storybook's store of args. */
export async function mountStory(Story, { args: firstArgs, width = 320 } = {}) {
  const usesFiber = 'lighting' in Story.args
  if (!usesFiber) withoutWebGL()
  const clock = createManualClock()
  const args = { ...Story.args, ...firstArgs }
  const page = () => (
    <PipkitProvider clock={clock}>
      <div style={{ width }}>
        <Story {...args} />
      </div>
    </PipkitProvider>
  )
  let view
  function update({ updatedArgs }) {
    Object.assign(args, updatedArgs)
    view.rerender(page())
  }
  // Storybook answers a story's request a moment later, as this does.
  const onRequest = (request) => queueMicrotask(() => act(() => update(request)))
  addons.getChannel().on(UPDATE_STORY_ARGS, onRequest)
  onTestFinished(() => addons.getChannel().off(UPDATE_STORY_ARGS, onRequest))
  await act(async () => {
    view = render(page())
  })
  if (usesFiber) await stopDrawing(view.container.querySelector('canvas'))

  // An asynchronous `act` lets the browser paint, which is slow. Only fiber needs that wait.
  const perform = async (change) => act(usesFiber ? async () => change() : change)

  return {
    args,
    clock,
    container: view.container,
    set: (updatedArgs) => perform(() => update({ updatedArgs })),
    /** One frame after each of these numbers of seconds. */
    async advance(...steps) {
      for (const seconds of steps) await perform(() => clock.advance(seconds))
    },
    press: (element) => act(async () => element.click()),
    refusal: () => view.container.querySelector('.refusal p')?.textContent,
    code: () => Story.parameters.docs.source.transform('', { ...Story, args }),
  }
}
