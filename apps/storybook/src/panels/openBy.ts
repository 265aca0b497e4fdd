import { expect, userEvent, waitFor, within } from 'storybook/test'

/** A play function that presses a button and waits for rest, so that axe sees what it opened. */
export const openBy =
  (name: string, role: string) =>
  async ({ canvasElement }: { canvasElement: HTMLElement }): Promise<void> => {
    await userEvent.click(within(canvasElement).getByRole('button', { name }))
    const opened = await within(document.body).findByRole(role)
    await waitFor(() => expect(opened.getAnimations({ subtree: true })).toHaveLength(0), {
      timeout: 30_000,
    })
    await expect(opened).toBeVisible()
  }
