import { useState } from 'react'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { EasedMenu, EasedMenuItem, EasedModal } from '.'
import { activate, centreOf, mouse, touch } from './testing/input'
import { mount } from './testing/mount'
import { find, progress, RULER, setUp } from './testing/panel'
import { remove } from './testing/removeFeatures'

const part = (name) => document.querySelector(`[data-pipkit=${name}]`)
const isUncovered = (element) => element.contains(document.elementFromPoint(...centreOf(element)))
const opener = <button type="button" id="opener" />

describe('without linear()', () => {
  const steady = { effect: RULER, motion: { curve: 'easeInQuad', duration: 1 } }

  test('a panel follows its motion, turns back from where it is, and leaves', () => {
    remove.linearEasing()
    const view = setUp(steady)
    view.set(true)
    view.advance(0.5)
    expect(progress()).toBeCloseTo(0.25)
    view.set(false)
    expect(progress()).toBeCloseTo(0.25)
    view.finish()
    expect(find()).toBe(null)
  })

  test('staggered children wait their turn', () => {
    remove.linearEasing()
    const view = setUp({ ...steady, stagger: 1, children: [<p key="a" />, <p key="b" />] })
    view.set(true)
    view.advance(1)
    const opacities = [...find().children].map((child) => getComputedStyle(child).opacity)
    expect(opacities).toEqual(['1', '0'])
  })

  test('a modal comes to rest in real time', async () => {
    remove.linearEasing()
    await new Promise((onEntered) => {
      mount(<EasedModal open onEntered={onEntered} />, { clock: undefined })
    })
    expect(document.getAnimations()).toEqual([])
  })
})

test('a modal opens where its backdrop cannot be animated', () => {
  remove.backdropAnimation()
  mount(<EasedModal open />).finish()
  expect(isUncovered(part('modal'))).toBe(true)
})

test.each([
  ['light', 'rgb(255, 255, 255)', 'rgb(0, 0, 0)'],
  ['dark', 'rgb(18, 18, 18)', 'rgb(255, 255, 255)'],
])("without light-dark(), a %s page's panels take the system's colours", (scheme, ...colors) => {
  mount(
    <EasedModal open style={{ colorScheme: scheme }}>
      <EasedMenu open trigger="Actions" />
    </EasedModal>,
  )
  remove.lightDark()
  for (const name of ['modal', 'menu', 'menu-button']) {
    const { backgroundColor, color } = getComputedStyle(part(name))
    expect([backgroundColor, color], name).toEqual(colors)
  }
})

test('a backdrop that inherits no variables has its default colour', () => {
  mount(<EasedModal open style={{ '--pipkit-backdrop': 'red' }} />).finish()
  const color = () => getComputedStyle(part('modal'), '::backdrop').backgroundColor
  expect(color()).toBe('rgb(255, 0, 0)')
  remove.backdropInheritance()
  expect(color()).toMatch(/^rgba\(0, 0, 0, 0\.4/)
})

test('without align-content on blocks, a panel still collapses and opens whole', () => {
  remove.blockAlignment()
  const view = setUp({
    effect: 'collapse',
    motion: { curve: 'linear', duration: 1 },
    children: <p style={{ height: 100, margin: 0 }} />,
  })
  view.set(true)
  view.advance(0.5)
  expect(find().offsetHeight).toBe(50)
  view.finish()
  expect(find().offsetHeight).toBe(100)
  view.set(false)
  view.finish()
  expect(find()).toBe(null)
})

describe('without popovers', () => {
  async function expectMenuUnder(button) {
    const { left, bottom } = button.getBoundingClientRect()
    const corner = { left: Math.round(left), top: Math.round(bottom + 6) }
    await expect.poll(() => part('menu').getBoundingClientRect().toJSON()).toMatchObject(corner)
  }

  const clipped = (props) => (
    <>
      <div style={{ height: 40, overflow: 'hidden', transform: 'translateX(30px)' }}>
        <EasedMenu trigger={opener} {...props}>
          <EasedMenuItem>Attack</EasedMenuItem>
          <EasedMenuItem id="last">Dash</EasedMenuItem>
        </EasedMenu>
      </div>
      <div style={{ position: 'relative', zIndex: 100, height: 200 }} />
    </>
  )

  test.each([
    ['in a clipping box', clipped()],
    ['kept mounted', clipped({ keepMounted: true })],
    ['open from the start', clipped({ defaultOpen: true })],
    [
      'in a modal',
      <EasedModal key="" open>
        {clipped()}
      </EasedModal>,
    ],
  ])('a menu %s is whole, beside its button, and takes the keys', async (_, ui) => {
    remove.popovers()
    const view = mount(ui)
    const button = document.getElementById('opener')
    view.finish()
    if (button.ariaExpanded === 'false') activate(button)
    view.finish()
    await expectMenuUnder(button)
    expect(isUncovered(document.getElementById('last'))).toBe(true)
    await userEvent.keyboard('{ArrowDown}')
    expect(document.activeElement.id).toBe('last')
    await userEvent.keyboard('{Escape}')
    expect([document.activeElement, button.ariaExpanded]).toEqual([button, 'false'])
  })

  test('a menu that opens while its modal enters ends up beside its button', async () => {
    remove.popovers()
    const stillTransform = [{ transform: 'scale(1)' }, { transform: 'scale(1)' }]
    const view = mount(
      <EasedModal open effect={stillTransform}>
        {clipped({ defaultOpen: true })}
      </EasedModal>,
    )
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame)
    view.finish()
    await expectMenuUnder(document.getElementById('opener'))
  })

  test('a modal is centred, and leaves at once', () => {
    remove.popovers()
    const view = mount(<EasedModal open />)
    view.finish()
    expect(centreOf(part('modal'))).toEqual([innerWidth / 2, innerHeight / 2])
    view.show(<EasedModal open={false} />)
    expect(part('modal')).toBe(null)
  })
})

test('without checkVisibility, arrows pass over items that CSS hides', async () => {
  remove.checkVisibility()
  mount(
    <EasedMenu open trigger="Actions">
      <EasedMenuItem>Attack</EasedMenuItem>
      <div style={{ display: 'none' }}>
        <EasedMenuItem>Cast</EasedMenuItem>
      </div>
      <EasedMenuItem>Dash</EasedMenuItem>
    </EasedMenu>,
  )
  await userEvent.keyboard('{ArrowDown}')
  expect(document.activeElement.textContent).toBe('Dash')
})

describe('as in Safari', () => {
  function OwnButton() {
    const [open, setOpen] = useState(false)
    return (
      <>
        <button type="button" id="opener" onClick={() => setOpen(true)} />
        {open && <EasedModal open onOpenChange={setOpen} />}
      </>
    )
  }

  test.each([
    ['its trigger', <EasedModal key="" trigger={opener} />],
    ['any button', <OwnButton key="" />],
    [
      'a button in another modal',
      <EasedModal key="" open>
        <input />
        <OwnButton />
      </EasedModal>,
    ],
  ])('focus returns from a modal to %s, which the click did not focus', async (_, ui) => {
    mount(ui).finish()
    const button = document.getElementById('opener')
    button.addEventListener('mousedown', (event) => {
      event.preventDefault()
      button.closest('dialog')?.focus()
    })
    await mouse.click(button)
    await userEvent.keyboard('{Escape}')
    expect(document.activeElement).toBe(button)
  })

  test("a finger scrolls a modal's content, and is refused where it would scroll the page", async () => {
    mount(
      <EasedModal open>
        <div id="list" style={{ height: 200, overflow: 'auto' }}>
          <div style={{ height: 900 }} />
        </div>
        <p style={{ height: 2000 }} />
      </EasedModal>,
    ).finish()
    // The browser learns of the listeners with its next frame.
    await new Promise(requestAnimationFrame)
    await new Promise(requestAnimationFrame)
    const onMove = vi.fn((event) => event.defaultPrevented)
    document.addEventListener('touchmove', onMove)
    onTestFinished(() => document.removeEventListener('touchmove', onMove))
    async function isRefused(point, pixelsDown) {
      onMove.mockClear()
      const finger = await touch(point)
      await finger.move([0, pixelsDown], 0.1, 2)
      await finger.cancel()
      return onMove.mock.results[0].value
    }
    const list = centreOf(document.getElementById('list'))
    expect(await isRefused([5, 300], -60), 'on the backdrop').toBe(true)
    expect(await isRefused(list, 60), 'past the top of the list').toBe(true)
    expect(await isRefused(list, -60), 'down the list').toBe(false)
  })
})
