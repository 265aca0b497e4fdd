import { PipkitProvider } from '@pipkit/hooks'
import { createManualClock } from '@pipkit/physics-core'
import { act, fireEvent, render, screen } from '@testing-library/react'
import { StrictMode } from 'react'
import { describe, expect, onTestFinished, test } from 'vitest'
import { EasedMenu, EasedMenuItem, EasedModal, EasedPanel } from '.'

const mistake = new Error('A mistake of the user')
function fail() {
  throw mistake
}

function failingAfter(seconds) {
  const at = (time) => (time > seconds ? fail() : { value: time, velocity: 1 })
  return () => ({ duration: 1, at })
}

describe.each([false, true])('with reduced motion %s', (reducedMotion) => {
  /** Renders `ui` beside a healthy panel, which must go on working. */
  function setUp(ui) {
    const reports = []
    function onError(event) {
      event.preventDefault()
      reports.push(event.error)
    }
    window.addEventListener('error', onError)
    onTestFinished(() => window.removeEventListener('error', onError))

    const clock = createManualClock()
    const page = (isNoteOpen) => (
      <PipkitProvider clock={clock} reducedMotion={reducedMotion}>
        {ui}
        <EasedPanel open={isNoteOpen} role="note" />
      </PipkitProvider>
    )
    const { rerender } = render(page(true), { wrapper: StrictMode })
    const finish = () => act(() => clock.finish())
    return {
      finish,
      click(text) {
        fireEvent.click(screen.getByText(text))
        finish()
      },
      expectRecovery(times) {
        expect(reports).toEqual(Array(times).fill(mistake))
        expect(document.querySelector('dialog, [role=menu], [inert]')).toBe(null)
        expect(document.body.style.overflowY).toBe('')
        expect(document.activeElement.textContent).toBe('Open')
        rerender(page(false))
        finish()
        expect([screen.queryByRole('note'), clock.idle]).toEqual([null, true])
      },
    }
  }

  // Each with how often it is called in one opening and closing.
  const shared = [
    ['onOpenChange', { onOpenChange: fail }, 2],
    ['onEntered', { onEntered: fail }, 1],
    ['onExited', { onExited: fail }, 1],
    ['motion', { motion: fail, exitMotion: 'linear' }, 1],
    ['exitMotion', { exitMotion: fail }, 1],
    ['curve', { motion: { curve: fail }, exitMotion: 'linear' }, 1],
    ['Motion', { motion: { duration: 1, at: fail }, exitMotion: 'linear' }, 1],
    // Under reduced motion its later part is never asked for.
    [
      'motion, half-way,',
      { motion: failingAfter(0.5), exitMotion: 'linear' },
      reducedMotion ? 0 : 1,
    ],
    [
      "trigger's onClick",
      {
        trigger: (
          <button type="button" onClick={fail}>
            Open
          </button>
        ),
      },
      1,
    ],
  ]

  test.each([
    ...shared,
    ['onResult', { onResult: fail }, 1],
    ['onSubmit', { onSubmit: fail }, 1],
    ['onClick', { onClick: fail }, 1],
  ])('a modal whose %s throws still opens and closes', (_, props, times) => {
    const view = setUp(
      <EasedModal trigger={<button type="button">Open</button>} {...props}>
        <form method="dialog">
          <button type="submit">Done</button>
        </form>
      </EasedModal>,
    )
    view.click('Open')
    view.click('Done')
    view.expectRecovery(times)
  })

  const menu = (props, itemProps) => (
    <EasedMenu trigger="Open" {...props}>
      <EasedMenuItem {...itemProps}>Done</EasedMenuItem>
    </EasedMenu>
  )

  test.each([
    ...shared.map(([name, props, times]) => [name, menu(props), times]),
    ["item's onSelect", menu({}, { onSelect: fail }), 1],
    ["item's onClick", menu({}, { onClick: fail }), 1],
  ])('a menu whose %s throws still opens and closes', (_, ui, times) => {
    const view = setUp(ui)
    view.click('Open')
    view.click('Done')
    view.expectRecovery(times)
  })

  test.each([
    ['modal', <EasedModal key="" trigger={<button type="button">Open</button>} onKeyDown={fail} />],
    ['menu', menu({ onKeyDown: fail })],
  ])('Escape closes a %s whose onKeyDown throws', (_, ui) => {
    const view = setUp(ui)
    view.click('Open')
    fireEvent.keyDown(document.activeElement, { key: 'Escape' })
    view.finish()
    view.expectRecovery(1)
  })

  test('a modal whose onClose throws still closes', () => {
    const view = setUp(<EasedModal trigger={<button type="button">Open</button>} onClose={fail} />)
    view.click('Open')
    const dialog = screen.getByRole('dialog')
    // What a browser does for `dialog.close()`, and jsdom lacks.
    Object.assign(dialog, { open: false, showModal: () => dialog.setAttribute('open', '') })
    fireEvent(dialog, new Event('close'))
    view.finish()
    view.expectRecovery(1)
  })
})
