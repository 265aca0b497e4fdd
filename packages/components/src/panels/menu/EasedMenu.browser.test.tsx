import { screen } from '@testing-library/dom'
import { createRef, useState } from 'react'
import { describe, expect, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { EasedMenu, EasedMenuItem, EasedMenuSeparator, EasedModal } from '..'
import { activate, centreOf, mouse } from '../testing/input'
import { mount } from '../testing/mount'

const named = (name) => screen.getByText(name)
const menu = () => document.querySelector('[role=menu]')
const focused = () => document.activeElement.textContent
const boxOf = (element) => element.getBoundingClientRect()
const whenPlaced = () => expect.poll(() => menu().dataset.placement, { interval: 1 }).toBeDefined()

function Actions({ onSelect, ...props }) {
  return (
    <EasedMenu trigger="Actions" {...props}>
      {['Attack', 'Cast fire', 'Cast frost', 'Dash', 'Épée'].map((name) => (
        <EasedMenuItem key={name} disabled={name === 'Dash'} onSelect={() => onSelect?.(name)}>
          {name}
        </EasedMenuItem>
      ))}
      <EasedMenuSeparator />
      <EasedMenuItem textValue="Quit">⏻</EasedMenuItem>
    </EasedMenu>
  )
}

async function press(keys, props = {}) {
  const view = mount(
    <>
      <Actions {...props} />
      <button type="button">After</button>
    </>,
  )
  named('Actions').focus()
  await userEvent.keyboard(keys)
  view.finish()
  return view
}

describe('the keyboard', () => {
  test.each([
    ['{Enter}', 'Attack'],
    [' ', 'Attack'],
    ['{ArrowDown}', 'Attack'],
    ['{ArrowUp}', '⏻'],
  ])('%s opens it on %s', async (keys, name) => {
    await press(keys)
    expect([focused(), named('Actions').ariaExpanded]).toEqual([name, 'true'])
  })

  test('arrows wrap round, letters search, and a disabled item is reached but not chosen', async () => {
    const visited = []
    mount(<Actions defaultOpen onFocus={({ target }) => visited.push(target.textContent)} />)
    const walk = [
      ['{ArrowDown}', ['Cast fire']],
      ['{Home}{ArrowUp}{ArrowUp}', ['Attack', '⏻', 'Épée']],
      ['{End}{ArrowDown}', ['⏻', 'Attack']],
      ['z{Home}{Control>}d{/Control}', []],
      ['e{Home}q{Home}', ['Épée', 'Attack', '⏻', 'Attack']],
      ['ccc{Home}', ['Cast fire', 'Cast frost', 'Cast fire', 'Attack']],
      ['d{Enter} ', ['Dash']],
    ]
    visited.length = 0
    await userEvent.keyboard(walk.map(([keys]) => keys).join(''))
    expect(visited).toEqual(walk.flatMap(([, names]) => names))
    expect(named('Actions').ariaExpanded).toBe('true')
  })

  test.each([
    ['{Enter}{Enter}', 'Actions', [['Attack']]],
    ['{Enter}{ArrowDown} ', 'Actions', [['Cast fire']]],
    ['{Enter}{Escape}', 'Actions', []],
    ['{Enter}{Tab}', 'After', []],
  ])('%s closes it with focus on %s', async (keys, name, calls) => {
    const onSelect = vi.fn()
    await press(keys, { onSelect })
    expect([menu(), focused(), onSelect.mock.calls]).toEqual([null, name, calls])
  })
})

describe('the pointer', () => {
  test('it highlights, chooses once on a double click, and skips a disabled item', async () => {
    const onSelect = vi.fn()
    const { finish } = mount(<Actions onSelect={onSelect} />)
    await mouse.click(named('Actions'))
    finish()
    expect(document.activeElement).toBe(menu())
    await mouse.click(named('Dash'))
    const point = centreOf(named('Attack'))
    await mouse.hover(point)
    await expect.poll(focused, { timeout: 30_000 }).toBe('Attack')
    await mouse.click(point, 1)
    expect(focused()).toBe('Actions')
    await mouse.click(point, 2)
    expect(onSelect.mock.calls).toEqual([['Attack']])
  })

  test.each(['Actions', 'After'])('a click on %s closes it, and lands', async (name) => {
    const onOpenChange = vi.fn()
    await press('{Enter}', { onOpenChange })
    await mouse.click(named(name))
    expect([focused(), onOpenChange.mock.calls]).toEqual([name, [[true], [false]]])
  })
})

describe('placement', () => {
  async function placed(style, props = {}, dir = 'ltr') {
    const view = mount(
      <div dir={dir} style={{ position: 'absolute', ...style }}>
        <Actions {...props} />
      </div>,
    )
    activate(named('Actions'))
    await whenPlaced()
    const start = boxOf(menu())
    view.finish()
    return { start, end: boxOf(menu()), button: boxOf(named('Actions')) }
  }

  test('it grows from its button, and no ancestor clips or moves it', async () => {
    const trap = { overflow: 'hidden', transform: 'translateX(30px)', contain: 'paint' }
    const { start, end, button } = await placed({ top: 50, left: 300, ...trap })
    expect(end.left).toBeCloseTo(button.left, 0)
    expect(Math.abs(end.top - button.bottom - 6)).toBeLessThanOrEqual(0.5)
    expect(start.top).toBeCloseTo(end.top)
    expect(start.left - end.left).toBeCloseTo(button.width / 2 / 10, 0)
    expect(document.elementFromPoint(...centreOf(named('⏻')))).toBe(named('⏻'))
  })

  test('right to left, it starts on the right', async () => {
    const { end, button } = await placed({ top: 50, left: 300 }, {}, 'rtl')
    expect(Math.abs(end.right - button.right)).toBeLessThanOrEqual(0.5)
  })

  test('in a corner it flips, and grows upwards', async () => {
    const { start, end, button } = await placed({ bottom: 10, right: 10 })
    expect(menu().dataset.placement).toBe('top-end')
    expect(end.bottom).toBeLessThan(button.top)
    expect(start.bottom).toBeCloseTo(end.bottom, 1)
  })

  test('a swing keeps its hinge at the button', async () => {
    const { start, end } = await placed({ top: 50, left: 300 }, { effect: 'swing' })
    expect(start.top).toBeCloseTo(end.top, 1)
  })

  test('a long one stays on screen, and scrolls to the focused item', async () => {
    const { finish } = mount(
      <EasedMenu trigger="Levels">
        {Array.from({ length: 60 }, (_, index) => `Level ${index}`).map((name) => (
          <EasedMenuItem key={name}>{name}</EasedMenuItem>
        ))}
      </EasedMenu>,
    )
    named('Levels').focus()
    await userEvent.keyboard('{ArrowUp}')
    finish()
    expect(boxOf(menu()).bottom).toBeLessThan(innerHeight)
    expect(document.elementFromPoint(...centreOf(document.activeElement))).toBe(named('Level 59'))
  })
})

describe('with a modal', () => {
  async function inModal(props) {
    const view = mount(
      <EasedModal defaultOpen>
        <Actions {...props} />
      </EasedModal>,
    )
    view.finish()
    activate(named('Actions'))
    await whenPlaced()
    view.finish()
    return () => [menu().dataset.state, document.querySelector('dialog').dataset.state, focused()]
  }

  test('inside one, an item beyond its edge can be clicked', async () => {
    const onSelect = vi.fn()
    const states = await inModal({ onSelect })
    expect(boxOf(named('Épée')).top).toBeGreaterThan(boxOf(document.querySelector('dialog')).bottom)
    await mouse.click(named('Épée'))
    expect([onSelect.mock.calls, states()]).toEqual([[['Épée']], ['closed', 'open', 'Actions']])
  })

  test.each([
    ['Escape', () => userEvent.keyboard('{Escape}')],
    ['a press on the backdrop', () => mouse.click([20, 20])],
  ])('%s closes only the menu, and then the modal', async (_, dismiss) => {
    const states = await inModal()
    await dismiss()
    expect(states()).toEqual(['closed', 'open', 'Actions'])
    await dismiss()
    expect(states()[1]).toBe('closed')
  })

  test('its button closes it when, as in Safari, the press focuses the modal', async () => {
    const states = await inModal()
    document.querySelector('dialog').focus()
    await mouse.click(named('Actions'))
    expect(states()).toEqual(['closed', 'open', 'Actions'])
  })

  test("opened from an item, it takes focus and gives it to the menu's button", async () => {
    function Page() {
      const [open, setOpen] = useState(false)
      return (
        <>
          <EasedModal open={open} onOpenChange={setOpen}>
            <input />
          </EasedModal>
          <Actions onSelect={() => setOpen(true)} />
        </>
      )
    }
    const { finish } = mount(<Page />)
    activate(named('Actions'))
    finish()
    activate(named('Attack'))
    finish()
    expect(document.activeElement.localName).toBe('input')
    await userEvent.keyboard('{Escape}')
    expect(document.activeElement).toBe(named('Actions'))
    await mouse.click(named('Actions'))
    expect(menu().dataset.state).toBe('open')
  })
})

test('a button of your own keeps its ref and handler, and names the menu', async () => {
  const ref = createRef()
  const onClick = vi.fn()
  const trigger = (
    <button type="button" ref={ref} onClick={onClick}>
      Actions
    </button>
  )
  await press('{Enter}', { trigger })
  expect(onClick).toHaveBeenCalledOnce()
  expect(ref.current.getAttribute('aria-controls')).toBe(
    screen.getByRole('menu', { name: 'Actions' }).id,
  )
})

test('a menu that opens together with its modal is above it, and has focus', async () => {
  const onSelect = vi.fn()
  const { finish } = mount(
    <EasedModal defaultOpen aria-label="Turn">
      <Actions defaultOpen onSelect={onSelect} />
    </EasedModal>,
  )
  finish()
  await whenPlaced()
  expect(focused()).toBe('Attack')
  await mouse.click(named('Attack'))
  expect(onSelect).toHaveBeenCalledWith('Attack')
})

test.each(['left', 'right-start'])(
  'with no room to the %s, it stays on screen',
  async (placement) => {
    const wide = (
      <button type="button" style={{ position: 'fixed', left: 60, width: 'calc(100% - 120px)' }}>
        Actions
      </button>
    )
    mount(<Actions defaultOpen trigger={wide} placement={placement} />).finish()
    await whenPlaced()
    expect(boxOf(menu()).left).toBeGreaterThanOrEqual(0)
    expect(boxOf(menu()).right).toBeLessThanOrEqual(innerWidth)
  },
)
