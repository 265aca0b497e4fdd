import { useState } from 'react'
import { createPortal, flushSync } from 'react-dom'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { EasedMenu, EasedMenuItem, EasedModal } from '../panels'
import { activate, centreOf, mouse } from '../panels/testing/input'
import { mount } from '../panels/testing/mount'

const button = (name, props) => (
  <button type="button" id={name} {...props}>
    {name}
  </button>
)
const isLocked = (page) => page.body.style.overflowY === 'hidden'

function Actions(props) {
  return (
    <EasedMenu id="menu" trigger={button('actions')} {...props}>
      {['attack', 'cast', 'dash'].map((name) => (
        <EasedMenuItem key={name} id={name}>
          {name}
        </EasedMenuItem>
      ))}
    </EasedMenu>
  )
}

function addToPage(tag) {
  const element = document.body.appendChild(document.createElement(tag))
  onTestFinished(() => element.remove())
  return element
}

// Each of these renders `ui` somewhere, and gives the root that it ends up in.

const inShadowRoot = (mode) => (ui) => {
  const root = addToPage('div').attachShadow({ mode })
  return { ...mount(ui, { parent: root }), root }
}

function portalledIntoShadowRoot(ui) {
  const root = addToPage('div').attachShadow({ mode: 'open' })
  const container = root.appendChild(document.createElement('div'))
  return { ...mount(createPortal(ui, container)), root }
}

function portalledIntoIframe(ui) {
  // At the page's corner and without a border, so that its points are the page's too.
  const iframe = addToPage('iframe')
  iframe.style.cssText = 'position: fixed; top: 0; left: 0; width: 600px; height: 400px; border: 0'
  const root = iframe.contentDocument
  root.write('<!doctype html><body>')
  root.close()
  return { ...mount(createPortal(ui, root.body)), root }
}

describe.each([
  ['in a shadow root', inShadowRoot('open')],
  ['in a closed shadow root', inShadowRoot('closed')],
  ['portalled into a shadow root', portalledIntoShadowRoot],
  ['portalled into an iframe', portalledIntoIframe],
])('%s', (_, render) => {
  function setUp(ui) {
    const { root, finish } = render(ui)
    const find = (id) => root.getElementById(id)
    return {
      root,
      find,
      finish,
      page: root.ownerDocument ?? root,
      focused: () => root.activeElement?.id,
      async open(id) {
        activate(find(id))
        // A menu is placed in a promise.
        await new Promise((resolve) => setTimeout(resolve))
        finish()
      },
    }
  }

  test('a menu sits at its button, follows the keys and takes a click', async () => {
    const { find, focused, open } = setUp(<Actions />)
    await open('actions')
    const gap =
      find('menu').getBoundingClientRect().top - find('actions').getBoundingClientRect().bottom
    expect(Math.abs(gap - 6)).toBeLessThanOrEqual(0.5)
    expect(getComputedStyle(find('attack')).display).toBe('flex')
    await userEvent.keyboard('{ArrowDown}{ArrowDown}')
    expect(focused()).toBe('dash')

    const point = centreOf(find('cast'))
    await mouse.down(point)
    expect(find('menu').dataset.state).toBe('open')
    await mouse.up(point)
    expect([find('menu').dataset.state, focused()]).toEqual(['closed', 'actions'])
  })

  test('a menu closes once for a press or focus outside, near or far', async () => {
    const onOpenChange = vi.fn()
    const { find, open } = setUp(
      <>
        <Actions open onOpenChange={onOpenChange} />
        <span id="words">Words</span>
        {button('near')}
      </>,
    )
    await open('attack')
    const far = addToPage('button')
    for (const leave of [
      () => mouse.click(find('words')),
      () => mouse.click([900, 650]),
      () => find('near').focus(),
      () => far.focus(),
    ]) {
      find('attack').focus()
      onOpenChange.mockClear()
      await leave()
      expect(onOpenChange.mock.calls).toEqual([[false]])
    }
  })

  test('a modal locks its own page, outlasts its menu, and gives focus back', async () => {
    const { find, focused, open, page } = setUp(
      <EasedModal id="modal" trigger={button('buy')}>
        <Actions />
        {button('pay', { autoFocus: true })}
      </EasedModal>,
    )
    const states = () => [find('menu').dataset.state, find('modal').dataset.state, focused()]
    await open('buy')
    expect([focused(), isLocked(page), isLocked(document)]).toEqual([
      'pay',
      true,
      page === document,
    ])

    await open('actions')
    await mouse.click([10, 10])
    expect(states()).toEqual(['closed', 'open', 'actions'])
    await userEvent.keyboard('{Escape}')
    expect([...states(), isLocked(page)]).toEqual(['closed', 'closed', 'buy', false])
  })

  test('a modal gives focus back to an opener in the page around it', () => {
    const opener = addToPage('button')
    let setOpen
    function Page() {
      const [open, set] = useState(false)
      setOpen = set
      return <EasedModal open={open}>{button('close', { onClick: () => set(false) })}</EasedModal>
    }
    const { find, focused } = setUp(<Page />)
    opener.onclick = () => setOpen(true)
    activate(opener)
    expect(focused()).toBe('close')
    activate(find('close'))
    expect(document.activeElement).toBe(opener)
  })

  test("a modal keeps its look under the root's reset", () => {
    const { find } = setUp(
      <>
        <style>{'*, dialog { padding: 0 }'}</style>
        <EasedModal id="modal" open />
      </>,
    )
    expect(getComputedStyle(find('modal')).padding).toBe('24px')
  })
})

test.each([
  ['a menu', (open) => <Actions open={open} />],
  ['a modal', (open) => <EasedModal open={open} />],
])('%s closes without an error after its iframe has gone', (_, panel) => {
  const onError = vi.fn()
  window.addEventListener('error', onError)
  onTestFinished(() => window.removeEventListener('error', onError))
  const { root, show, finish } = portalledIntoIframe(panel(true))
  finish()
  root.defaultView.frameElement.remove()
  show(createPortal(panel(false), root.body))
  finish()
  show(null)
  expect(onError).not.toHaveBeenCalled()
})

describe('inner layers', () => {
  const find = (id) => document.getElementById(id)

  test('a menu leaves with the modal around it', () => {
    const page = (open) => (
      <>
        {button('opener')}
        <EasedModal open={open}>
          <Actions open />
        </EasedModal>
      </>
    )
    const { show, finish } = mount(page(false))
    find('opener').focus()
    show(page(true))
    finish()
    expect(document.activeElement.id).toBe('attack')
    show(page(false))
    expect([find('menu').dataset.state, document.activeElement.id]).toEqual(['closed', 'opener'])
  })

  test("Escape on a menu's button closes the menu, and then the modal", async () => {
    mount(
      <EasedModal id="modal" defaultOpen>
        <Actions defaultOpen />
      </EasedModal>,
    ).finish()
    const states = () => ['menu', 'modal'].map((id) => find(id).dataset.state)
    find('actions').focus()
    await userEvent.keyboard('{Escape}')
    expect(states()).toEqual(['closed', 'open'])
    await userEvent.keyboard('{Escape}')
    expect(states()).toEqual(['closed', 'closed'])
  })

  test('a portalled modal outlives the menu that renders it', () => {
    function Rename() {
      const [open, setOpen] = useState(false)
      return (
        <>
          <EasedMenuItem id="rename" onSelect={() => setOpen(true)} />
          {createPortal(<EasedModal id="modal" open={open} />, document.body)}
        </>
      )
    }
    const { finish } = mount(
      <EasedMenu id="menu" trigger="File" defaultOpen keepMounted>
        <Rename />
      </EasedMenu>,
    )
    activate(find('rename'))
    finish()
    expect([find('menu').checkVisibility(), find('modal').matches(':modal')]).toEqual([false, true])
  })

  test('a portalled layer counts as the inside of the one that renders it', () => {
    mount(
      <EasedMenu id="outer" trigger="File" defaultOpen>
        {createPortal(<Actions />, document.body)}
      </EasedMenu>,
    )
    flushSync(() => find('actions').click())
    expect([find('outer').dataset.state, document.activeElement.id]).toEqual(['open', 'attack'])
  })
})

test("a menu that its owner closes gives focus back, and the button's onFocus hears", async () => {
  const onFocus = vi.fn()
  const menu = (open) => <Actions open={open} trigger={button('actions', { onFocus })} />
  const { show } = mount(menu(false))
  await userEvent.keyboard('{Shift}')
  show(menu(true))
  show(menu(false))
  expect([document.activeElement.id, onFocus.mock.calls.length]).toEqual(['actions', 1])
})

test('a modal leaves nothing beside its dialog', () => {
  const { container } = mount(<EasedModal open />)
  expect([...container.children].map((child) => child.localName)).toEqual(['dialog'])
})
