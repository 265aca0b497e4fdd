import { Activity } from 'react'
import { expect, test, vi } from 'vitest'
import { mount } from '../testing/mount'
import { EasedModal } from './EasedModal'

test('a modal that Activity hides frees the page, and comes back as it was', async () => {
  const called = vi.fn()
  const callbacks = { onEntered: called, onExited: called, onOpenChange: called, onClose: called }
  const page = (mode, open = true) => (
    <Activity mode={mode}>
      <EasedModal open={open} keepMounted {...callbacks}>
        <input id="first" />
        <input id="second" style={{ display: 'block', marginTop: 2000 }} />
      </EasedModal>
    </Activity>
  )
  mount(<input />).container.firstChild.focus()
  const view = mount(page('visible'))
  view.finish()
  const dialog = document.querySelector('dialog')
  document.getElementById('second').focus()
  const { scrollTop } = dialog
  await new Promise(requestAnimationFrame)
  called.mockClear()

  const closed = new Promise((resolve) => dialog.addEventListener('close', resolve))
  view.show(page('hidden'))
  await closed
  expect([dialog.matches(':modal'), document.body.style.overflowY]).toEqual([false, ''])

  view.show(page('visible'))
  await new Promise(requestAnimationFrame)
  expect([dialog.matches(':modal'), document.activeElement.id]).toEqual([true, 'second'])
  expect([dialog.scrollTop, document.getAnimations()]).toEqual([scrollTop, []])
  expect(called).not.toHaveBeenCalled()

  view.show(page('visible', false))
  view.finish()
  view.show(page('visible'))
  expect([document.activeElement.id, dialog.scrollTop]).toEqual(['first', 0])
})
