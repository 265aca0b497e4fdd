import { fireEvent, screen, waitFor } from '@testing-library/react'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { readDie } from '../../../../packages/components/src/inline-dice/testing/readDie'
import { renderOnClock } from '../../../../packages/components/src/inline-dice/testing/renderOnClock'
import { FlatTumble } from './examples/FlatTumble'
import { FloatingDie } from './examples/FloatingDie'

afterEach(() => vi.restoreAllMocks())

const die = () => document.querySelector('[data-pipkit=die]')
const output = () => document.querySelector('output').textContent
const flatFaces = () =>
  [...die().querySelectorAll('[data-pipkit=face]')].filter((face) =>
    face.checkVisibility({ opacityProperty: true }),
  )

describe('scene 1, the floating die', () => {
  test('it is drawn, turns, and reports a face that is plainly on top', async () => {
    const { play } = renderOnClock(<FloatingDie />)
    const tops = new Set()
    for (let step = 0; step < 12; step++) {
      await play(0.25)
      const plain = die().querySelectorAll('g:not([display=none]) > text[opacity="1"]')
      const top = output().replace('On top: ', '')
      expect([...plain].map((label) => label.textContent)).toContain(top)
      tops.add(top)
    }
    expect(tops.size).toBeGreaterThan(2)
    expect(die().querySelector('g:last-child').getBoundingClientRect().width).toBeGreaterThan(140)
  })

  test('a press changes its course', async () => {
    vi.spyOn(Math, 'random').mockReturnValue(0.3)
    async function course(isPressed) {
      const { play, unmount } = renderOnClock(<FloatingDie />)
      await play(0.6)
      if (isPressed) fireEvent.click(die())
      await play(0.3)
      const outline = die().querySelector('g:last-child').children[1].getAttribute('d')
      unmount()
      return outline
    }
    const undisturbed = await course(false)
    expect(await course(false)).toBe(undisturbed)
    expect(await course(true)).not.toBe(undisturbed)
  })

  test('it stops the clock while paused or off screen', async () => {
    const { clock, container } = renderOnClock(<FloatingDie />)
    fireEvent.click(screen.getByLabelText('Pause'))
    expect(clock.idle).toBe(true)
    fireEvent.click(screen.getByLabelText('Pause'))
    expect(clock.idle).toBe(false)
    container.style.marginTop = '5000px'
    await waitFor(() => expect(clock.idle).toBe(true), { timeout: 60_000 })
  })

  test('with reduced motion no loop starts, and a press shows another face at once', () => {
    vi.spyOn(crypto, 'getRandomValues').mockImplementation((words) => words.fill(6))
    const { counts } = renderOnClock(<FloatingDie />, { reducedMotion: true })
    expect(output()).toBe('On top: 20')
    fireEvent.click(die())
    expect([output(), readDie(die()), counts.subscriptions]).toEqual(['On top: 7', ['7'], 0])
  })
})

describe('scene 8, the flat tumble', () => {
  test('it hops four times, changing face while flat, and ends on the result', async () => {
    // A 3, so that a die that showed its result from the first frame would be caught.
    vi.spyOn(crypto, 'getRandomValues').mockImplementation((words) => words.fill(2))
    const { play, clock } = renderOnClock(<FlatTumble />)
    const rest = flatFaces()[0].parentElement.getBoundingClientRect()
    fireEvent.click(die())
    expect(die().querySelector('svg, canvas')).toBeNull()
    const seen = [{ pips: 6, rise: 0 }]
    for (let frame = 0; frame < 218; frame++) {
      clock.advance(0.005)
      const [face, ...others] = flatFaces()
      const { top, height } = face.parentElement.getBoundingClientRect()
      expect(others).toEqual([])
      if (face.children.length !== seen.at(-1).pips) {
        expect(height).toBeLessThan(0.2 * rest.height)
        seen.push({ pips: face.children.length, rise: 0 })
      }
      seen.at(-1).rise = Math.max(seen.at(-1).rise, rest.top - top)
    }
    expect(seen.map(({ rise }) => rise > 15)).toEqual([true, true, true, true, false])
    expect(output()).toBe('Rolling…')
    await play(0.1)
    expect([output(), seen[4].pips]).toEqual(['You rolled 3', 3])
    expect(flatFaces()[0].children).toHaveLength(seen[4].pips)
    expect([clock.idle, die().getAnimations({ subtree: true })]).toEqual([true, []])
  })

  test('with reduced motion the result appears with no loop and no animation', async () => {
    const animate = vi.spyOn(Element.prototype, 'animate')
    const { counts, play } = renderOnClock(<FlatTumble />, { reducedMotion: true })
    fireEvent.click(die())
    await play(0)
    expect(output()).toBe(`You rolled ${flatFaces()[0].children.length}`)
    expect([counts.subscriptions, animate.mock.calls]).toEqual([0, []])
  })
})

test.each([FloatingDie, FlatTumble])('scene %# fits a 320 px screen', (Scene) => {
  const { container } = renderOnClock(<Scene />)
  container.style.cssText = 'width:288px;overflow:auto'
  expect(container.scrollWidth).toBe(288)
})
