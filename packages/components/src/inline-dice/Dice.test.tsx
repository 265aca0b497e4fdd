import { useDice } from '@pipkit/hooks'
import { roll } from '@pipkit/physics-core'
import { act, fireEvent, render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { createRef, useState, version } from 'react'
import { hydrateRoot } from 'react-dom/client'
import { renderToString } from 'react-dom/server'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { BROKEN, collectReports, fail } from '../../../physics-core/src/testing/mistakes'
import { emblemPath } from '../appearance/emblems'
import { themes } from '../appearance/themes'
import { Dice } from './Dice'
import * as shownDie from './shownDie'
import { readDie } from './testing/readDie'
import { renderOnClock } from './testing/renderOnClock'

afterEach(() => vi.restoreAllMocks())

const die = () => document.querySelector('[data-pipkit=die]')
const name = () => names()[0]
const names = () =>
  [...document.querySelectorAll('[role=img]')].map((one) => one.getAttribute('aria-label'))

describe.each(['solid', 'flat'])('a %s', (variant) => {
  const emblems = () =>
    ['heads', 'tails'].filter((side) => die().querySelector(`[d="${emblemPath(side)}"]`))
  const pictures = () =>
    [...die().querySelectorAll('image[opacity="1"], img')].map(
      (image) => image.getAttribute('href') ?? image.getAttribute('src'),
    )

  test('coin shows and names each side, and is tossed fairly to 1 or 0', async () => {
    const onResult = vi.fn()
    const coin = (value) => (
      <Dice coin variant={variant} value={value} rollable onResult={onResult} />
    )
    const { rerender, play } = renderOnClock(coin(), { reducedMotion: true })
    expect([name(), emblems()]).toEqual(['Roll coin: heads', ['heads']])
    rerender(coin(0))
    expect([name(), emblems()]).toEqual(['Roll coin: tails', ['tails']])
    for (const word of [1, 0]) {
      vi.spyOn(crypto, 'getRandomValues').mockImplementation((words) => words.fill(word))
      fireEvent.click(die())
      await play(0)
    }
    expect(onResult.mock.calls.flat()).toEqual([0, 1, 0])
    expect(() => renderToString(coin(2))).toThrow('A coin cannot show 2: it has 1 for heads and 0')
  })

  // jsdom throws on a style colour with `color-mix()` nested three deep.
  test('die nests no mix of colours, in any theme, at rest or rolling', () => {
    const dice = [
      ...Object.keys(themes).map((theme) => ({ theme, color: 'crimson' })),
      ...['casino', 'glass'].map((theme) => ({ theme, color: 'var(--brand)', size: 44 })),
    ]
    const ui = (value) =>
      [...dice.entries()].map(([at, props]) => <Dice key={at} {...{ ...props, variant, value }} />)
    const { container, rerender } = render(ui(1))
    const atRest = container.innerHTML
    rerender(ui(2))
    expect(name()).toBe('d6: rolling')
    for (const html of [atRest, container.innerHTML]) {
      expect(html.includes('color-mix(in srgb, var(--brand)')).toBe(true)
      expect(html.match(/color-mix\(in srgb, color-mix.{40}/)).toBeNull()
    }
  })

  test('d30 shows each of its values', () => {
    for (let value = 1; value <= 30; value++) {
      const { unmount } = render(<Dice variant={variant} sides={30} value={value} />)
      expect(die().textContent).toBe(`${value}`)
      unmount()
    }
  })

  test('die shows a picture for a custom face, or its text if there is none to show', () => {
    const loaders = []
    vi.spyOn(HTMLImageElement.prototype, 'src', 'set').mockImplementation(function () {
      loaders.push(this)
    })
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
    const faces = { fight: ['Sword', 'constructor'] }
    const result = roll('2d2[fight]+d8', { faces, values: ['Sword', 'constructor', 3] })
    const images = { Sword: '/sword.svg', 3: '/three.svg' }
    const { rerender } = render(null)
    const show = (index) => {
      rerender(<Dice key={index} variant={variant} roll={result} index={index} images={images} />)
      return [name(), pictures(), die().textContent]
    }
    expect(show(2)).toEqual(['d8: 3', [], '3'])
    expect(show(1)).toEqual(['fight: constructor', [], 'constructor'])
    expect(show(0)).toEqual(['fight: Sword', ['/sword.svg'], ''])
    act(() => loaders.findLast((loader) => loader.onerror).onerror())
    expect(show(0)).toEqual(['fight: Sword', [], 'Sword'])
    expect(logged.mock.calls).toEqual([[expect.stringContaining('could not load /sword.svg')]])
  })
})

test('a coin turns over in the air, and no image is given another URL on the way', async () => {
  const images = { H: '/king.png', T: '/ship.png' }
  const { play } = renderOnClock(<Dice coin rollOnMount images={images} />)
  const urls = new Map()
  const seen = []
  for (let frame = 0; frame < 25; frame++) {
    await play(1 / 30)
    const image = die().querySelector('g:last-child > image')
    const url = image?.getAttribute('href')
    if (!url) continue
    expect(urls.get(image) ?? url).toBe(url)
    urls.set(image, url)
    if (url !== seen.at(-1)) seen.push(url)
  }
  expect(seen.length).toBeGreaterThanOrEqual(4)
})

describe('at rest', () => {
  test.each([4, 6, 7, 8, 10, 12, 14, 16, 20, 24, 30])(
    'a d%i draws and names each of its values',
    (sides) => {
      for (let value = 1; value <= sides; value++) {
        const { unmount } = render(<Dice sides={sides} value={value} size={48} />)
        expect([name(), readDie(die())]).toEqual([`d${sides}: ${value}`, [`${value}`]])
        unmount()
      }
    },
  )

  test('it shows any die of a roll', () => {
    const result = roll('2d6kh1+1d%+1dF+1d7+1d37+1d66+1d2[coin]', {
      values: [2, 5, 100, -1, 7, 23, 41, 0],
      faces: {
        coin: [
          { text: '<b>', value: 0 },
          { text: 'T', value: 1 },
        ],
      },
    })
    render(result.dice.map((_, at) => at).map((at) => <Dice key={at} roll={result} index={at} />))
    const dice = screen.getAllByRole('img')
    expect(names()).toEqual([
      'd6: 2, not counted',
      'd6: 5',
      'd100: 100',
      'dF: -1',
      'd7: 7',
      'd37: 23',
      'd66: 41',
      'coin: <b>',
    ])
    expect(dice.map((one) => readDie(one).join(' '))).toEqual([
      '2',
      '5',
      '00 0',
      '−',
      '7',
      '23',
      '40 1',
      '<b>',
    ])
    expect(dice.map((one) => one.style.opacity).slice(0, 2)).toEqual(['0.45', ''])
    expect(document.querySelector('b')).toBeNull()
  })

  test('a die that follows a coin is one before the first roll too', () => {
    const Following = () => <Dice dice={useDice('d6+1dc')} index={1} />
    render(<Following />)
    expect(name()).toBe('coin: not rolled')
  })

  test('a roll that is not there yet claims no value', () => {
    render(<Dice roll={null} sides={20} />)
    expect(name()).toBe('d20: not rolled')
  })

  test('200 in a log ask for no frame and render once', () => {
    const log = Array.from({ length: 200 }, (_, at) => at).map((at) => (
      <Dice key={at} value={1 + (at % 6)} />
    ))
    const { counts } = renderOnClock(<p>{log}</p>)
    expect(counts).toEqual({ commits: 1, subscriptions: 0 })
  })

  test('a line more in a log renders no other die, whatever is written in place', () => {
    const result = roll('1d20')
    const clicks = []
    const log = (lines, color = '#123') =>
      [...Array(lines).keys()].map((line) => (
        <Dice
          key={line}
          roll={result}
          theme={{ ...themes.marble, color }}
          style={{ margin: 1 }}
          images={{ H: '/king.png' }}
          onClick={() => clicks.push(lines)}
        />
      ))
    // Each render of a die works out what it shows.
    const renders = vi.spyOn(shownDie, 'showProps')
    const { rerender } = render(log(3))
    expect(renders).toHaveBeenCalledTimes(3)
    rerender(log(4))
    expect(renders).toHaveBeenCalledTimes(4)
    fireEvent.click(die())
    expect(clicks).toEqual([4])

    const before = die().innerHTML
    rerender(log(4, '#321'))
    expect(die().innerHTML).not.toBe(before)
  })

  test('it is a function, as its type says, and notices a theme or style changed in place', () => {
    if (!version.startsWith('18.')) expect(Dice).toBeTypeOf('function')
    const props = { theme: { color: '#123', ink: '#fff' }, style: { order: 1 } }
    const { rerender } = render(<Dice {...props} />)
    props.theme.ink = '#ff0'
    rerender(<Dice {...props} />)
    expect(die().innerHTML).toContain('#ffff00')
    props.style.order = 2
    rerender(<Dice {...props} />)
    expect(die().style.order).toBe('2')
  })

  test('a theme may inherit its colour, as from a getter of its class', () => {
    const html = (theme) => renderToString(<Dice theme={theme} />)
    expect(html(Object.create({ color: '#123' }))).toBe(html({ color: '#123' }))
  })

  test.each([
    { variant: 'flat' },
    { theme: 'wood' },
    { theme: { color: '#f8ecd6', texture: '/tartan.png' } },
    { color: 'teal' },
    { ink: 'teal' },
    { size: 12 },
    { pips: false },
    { sides: 8 },
    { value: 2 },
  ])('the picture that dice share is not kept for one with %j', (change) => {
    const { rerender } = renderOnClock(<Dice value={5} />, { reducedMotion: true })
    const before = die().innerHTML
    rerender(<Dice value={5} {...change} />)
    expect(die().innerHTML).not.toBe(before)
    rerender(<Dice value={5} />)
    expect(die().innerHTML).toBe(before)
  })

  test('only a die in the air listens for reduced motion', () => {
    const listeners = new Set()
    const list = {
      matches: false,
      addEventListener: (_, listener) => listeners.add(listener),
      removeEventListener: (_, listener) => listeners.delete(listener),
    }
    vi.stubGlobal('matchMedia', () => list)
    onTestFinished(() => vi.unstubAllGlobals())
    const { rerender } = renderOnClock(<Dice value={1} />)
    expect(listeners.size).toBe(0)
    rerender(<Dice value={2} />)
    expect(name()).toBe('d6: rolling')
    list.matches = true
    act(() => {
      for (const listener of listeners) listener()
    })
    expect([name(), listeners.size]).toEqual(['d6: 2', 0])
  })

  test('DOM props and the ref pass through, and its own props do not', () => {
    const ref = createRef()
    render(<Dice ref={ref} className="mine" aria-label="vier" value={4} color="#123" ink="#fff" />)
    expect(ref.current).toBe(screen.getByRole('img', { name: 'vier' }))
    expect(ref.current.getAttributeNames().sort().join(' ')).toBe(
      'aria-label class data-kept data-pipkit data-state role style',
    )
  })

  test('it renders on the server inside a paragraph, and hydrates cleanly', async () => {
    const logged = vi.spyOn(console, 'error')
    const page = (
      <p>
        <Dice sides={20} value={17} rollOnMount />
        <Dice variant="flat" sides={100} value={42} rollable />
        <Dice float theme="marble" size={90} />
        <Dice color="var(--brand)" value={2} />
      </p>
    )
    const host = document.body.appendChild(document.createElement('div'))
    host.innerHTML = renderToString(page)
    expect(host.children).toHaveLength(1)
    expect(host.innerHTML).toContain('-webkit-user-select:none')
    expect([name(), readDie(die())]).toEqual(['d20: 17', ['17']])
    const onRecoverableError = vi.fn()
    const root = await act(async () => hydrateRoot(host, page, { onRecoverableError }))
    expect(name()).toBe('d20: rolling')
    act(() => root.unmount())
    host.remove()
    expect(onRecoverableError).not.toHaveBeenCalled()
    expect(logged).not.toHaveBeenCalled()
  })

  test.each([
    [{ value: 7 }, 'A d6 cannot show 7: it has the whole numbers from 1 to 6.'],
    [{ value: '3' }, 'cannot show "3"'],
    [{ sides: 66, value: 17 }, 'two digits from 1 to 6'],
    [{ sides: 0 }, 'sides must be'],
    [{ size: -1 }, 'size must be above 0'],
    [{ size: '1em;position:fixed' }, 'or a CSS length'],
    [{ theme: 'jade' }, 'There is no theme "jade"'],
    [{ variant: '3d' }, 'There is no variant "3d"'],
    [{ variant: 'flat', float: true }, 'A flat die cannot float'],
    [{ roll: roll('2d6'), index: 2 }, 'There is no die 2: the roll has 2.'],
    [{ roll: roll('2d6'), index: -1 }, 'index must be'],
    [{ roll: roll('2d6'), rollable: true }, 'not rollable'],
    [{ roll: '2d6' }, 'roll must be a Roll'],
  ])('bad props are refused by name (%#)', (props, message) => {
    expect(() => renderToString(<Dice {...props} />)).toThrow(message)
  })
})

describe.each(['solid', 'flat'])('rolling, %s', (variant) => {
  test('a new value is rolled to, with no render in between', async () => {
    const onResult = vi.fn()
    const { rerender, play, clock, counts } = renderOnClock(<Dice variant={variant} value={2} />)
    rerender(<Dice variant={variant} value={5} onResult={onResult} />)
    const { commits } = counts
    for (let step = 0; step < 5; step++) await play(0.2)
    expect([name(), counts.commits, onResult.mock.calls]).toEqual(['d6: rolling', commits, []])
    await play(0.2)
    expect([name(), clock.idle, onResult.mock.calls]).toEqual(['d6: 5', true, [[5]]])
  })

  test('with reduced motion it lands at once and starts no loop', () => {
    const onResult = vi.fn()
    const ui = <Dice variant={variant} rollable onResult={onResult} />
    const { counts } = renderOnClock(ui, { reducedMotion: true })
    fireEvent.click(die())
    expect(onResult).toHaveBeenCalledOnce()
    expect([name(), counts.subscriptions]).toEqual([`Roll d6: ${onResult.mock.calls[0]}`, 0])
  })
})

describe('rolling', () => {
  test.each([26, 48])('at %i px, it leaves from the face that it showed', (size) => {
    const { rerender } = renderOnClock(<Dice sides={20} value={3} size={size} />)
    rerender(<Dice sides={20} value={18} size={size} />)
    expect([name(), readDie(die())]).toEqual(['d20: rolling', ['3']])
  })

  test('a value that changes in the air wins, and rollKey repeats one', async () => {
    const onResult = vi.fn()
    const ui = (value, rollKey = 0) => <Dice {...{ value, rollKey, onResult }} />
    const { rerender, play } = renderOnClock(ui(1))
    rerender(ui(2))
    await play(0.5)
    rerender(ui(3))
    await play(2)
    expect(readDie(die())).toEqual(['3'])
    rerender(ui(3, 1))
    await play(2)
    expect(onResult.mock.calls).toEqual([[3], [3]])
  })

  test('the keyboard rolls it once, even if the result is copied back into value', async () => {
    const results = []
    function Echo() {
      const [value, setValue] = useState(1)
      const onResult = (result) => setValue(results[results.push(result) - 1])
      return <Dice sides={1000} value={value} rollable onResult={onResult} />
    }
    const { play, clock } = renderOnClock(<Echo />)
    await userEvent.tab()
    await userEvent.keyboard('{Enter}')
    await play(0.8)
    await userEvent.keyboard(' ')
    await play(0.4)
    expect([results.length, clock.idle]).toEqual([1, true])
    expect(readDie(screen.getByRole('button', { name: `Roll d1000: ${results}` }))).toEqual([
      `${results}`,
    ])
  })

  const d66 = [1, 2, 3, 4, 5, 6].flatMap((tens) => [1, 2, 3, 4, 5, 6].map((n) => 10 * tens + n))
  test.each([
    [6, [1, 2, 3, 4, 5, 6]],
    ['F', [-1, 0, 1]],
    [66, d66],
  ])('the secure generator’s words go evenly round the values of a d%s', (sides, values) => {
    let word = 0
    vi.spyOn(crypto, 'getRandomValues').mockImplementation((words) => words.fill(word++))
    const onResult = vi.fn()
    const ui = <Dice variant="flat" sides={sides} rollable onResult={onResult} />
    renderOnClock(ui, { reducedMotion: true })
    for (let press = 0; press <= values.length; press++) fireEvent.click(die())
    expect(onResult.mock.calls.flat()).toEqual([...values, values[0]])
  })

  test('a small textured die is covered by one piece as it lands, as it will be at rest', async () => {
    const { play } = renderOnClock(
      <Dice rollOnMount theme={{ color: '#123', texture: '/a.png' }} />,
    )
    const cover = () => die().querySelector('[fill$="movingcover)"]').getAttribute('opacity')
    await play(0.5)
    expect(cover()).toBe('0')
    await play(0.56)
    expect(cover()).toBe('1')
  })

  test('onThrow stands in for the roll', () => {
    const onThrow = vi.fn()
    const { clock } = renderOnClock(<Dice value={2} onThrow={onThrow} />)
    fireEvent.click(screen.getByRole('button'))
    expect([onThrow.mock.calls.length, clock.idle, name()]).toEqual([1, true, 'Roll d6: 2'])
  })

  test('paused holds the result back, and unmounting frees the clock', async () => {
    const { rerender, play, clock, unmount } = renderOnClock(<Dice rollOnMount />)
    await play(0.5)
    rerender(<Dice rollOnMount paused />)
    expect(clock.idle).toBe(true)
    await play(5)
    rerender(<Dice rollOnMount />)
    await play(0.4)
    expect([name(), clock.idle]).toEqual(['d6: rolling', false])
    unmount()
    expect(clock.idle).toBe(true)
  })

  test('a floating die lands on its value when float is switched off', async () => {
    const { rerender, play, clock } = renderOnClock(<Dice sides={8} float />)
    await play(1)
    expect(name()).toBe('d8: floating')
    rerender(<Dice sides={8} value={3} />)
    await play(1.2)
    expect([name(), readDie(die()), clock.idle]).toEqual(['d8: 3', ['3'], true])
  })
})

test.each(['solid', 'flat'])("a manual clock's finish() lands a %s die", (variant) => {
  const { clock } = renderOnClock(<Dice variant={variant} value={3} rollOnMount />)
  expect(name()).toBe('d6: rolling')
  act(() => clock.finish())
  expect(name()).toBe('d6: 3')
})

describe('following useDice', () => {
  function follow(notation, count, settings) {
    const latest = {}
    function Game() {
      latest.dice = useDice(notation)
      const indices = Array.from({ length: count }, (_, at) => at)
      return indices.map((at) => <Dice key={at} dice={latest.dice} index={at} rollable />)
    }
    const view = renderOnClock(<Game />, settings)
    const start = (action) => act(async () => void action(latest.dice))
    return { ...view, latest, start }
  }

  test('it takes its shape from the notation, and the roll settles when it lands', async () => {
    const { latest, start, play } = follow('2d8[d4]+d%+1dF', 4)
    expect(names()).toEqual(['d8', 'd8', 'd100', 'dF'].map((kind) => `Roll ${kind}: not rolled`))
    await start((dice) => dice.roll({ values: [3, 8, 57, 0] }))
    await play(1)
    expect(latest.dice.status).toBe('rolling')
    await play(0.2)
    expect(latest.dice.status).toBe('settled')
    expect(screen.getAllByRole('button').flatMap(readDie)).toEqual(['3', '8', '50', '7', ''])
    await start((dice) => dice.clear())
    expect(name()).toBe('Roll d8: not rolled')
  })

  test.each([
    ['2W20', ['d20', 'd20', 'd6']],
    ['d00', ['d100', 'd6', 'd6']],
    ['1d8 # and 2d4', ['d8', 'd6', 'd6']],
    ['2d8+', ['d6', 'd6', 'd6']],
  ])('before a roll, it reads %s as the roll will, and is otherwise a d6', (notation, kinds) => {
    follow(notation, 3)
    expect(names()).toEqual(kinds.map((kind) => `Roll ${kind}: not rolled`))
  })

  test('a press leaves held dice lying, and a die that the roll lacks is not drawn', async () => {
    const { latest, start, play } = follow('2d6', 3)
    await start((dice) => dice.roll({ values: [3, 4] }))
    await play(1.2)
    await start((dice) => dice.hold(0))
    await start(() => die().click())
    expect(names()).toEqual(['Roll d6: 3', 'Roll d6: rolling'])
    await play(1.2)
    expect(names()[1]).toBe(`Roll d6: ${latest.dice.result.dice[1].value}`)
  })

  test.each([false, true])('queued rolls settle in order (reduced: %s)', async (reducedMotion) => {
    const { latest, start, play } = follow('1d6', 1, { reducedMotion })
    await start((dice) => [1, 2, 3].map((value) => dice.roll({ values: [value] })))
    if (!reducedMotion) for (let turn = 0; turn < 3; turn++) await play(1.6)
    expect(latest.dice.history.map(({ total }) => total)).toEqual([1, 2, 3])
    expect(readDie(die())).toEqual(['3'])
  })

  test.each([false, true])(
    'a test can roll 30 times without awaiting (reduced: %s)',
    (reducedMotion) => {
      const { latest, clock } = follow('1d6', 1, { reducedMotion })
      for (let turn = 0; turn < 30; turn++) {
        fireEvent.click(die())
        act(() => clock.advance(2))
      }
      expect(latest.dice.history).toHaveLength(30)
    },
  )

  test('a test can await 30 rolls in turn on a manual clock', async () => {
    const { latest, clock } = follow('1d6', 1)
    for (let turn = 0; turn < 30; turn++) {
      let rolled
      act(() => {
        rolled = latest.dice.roll()
      })
      act(() => clock.advance(2))
      expect(latest.dice.history).toHaveLength(turn + 1)
      await rolled
    }
  })

  test('the same roll can be played twice', async () => {
    const { latest, start, play } = follow('1d6', 1)
    await start((dice) => dice.roll())
    await play(1.2)
    await start(() => latest.dice.play(latest.dice.result))
    expect(name()).toBe('Roll d6: rolling')
  })

  test('dice that first appear in mid-roll still hold the result back', async () => {
    function Game() {
      const dice = useDice('2d6')
      return (
        <button type="button" title={dice.status} onClick={() => dice.roll()}>
          {[...(dice.current?.dice.keys() ?? [])].map((at) => (
            <Dice key={at} dice={dice} index={at} />
          ))}
        </button>
      )
    }
    const { play } = renderOnClock(<Game />)
    fireEvent.click(screen.getByRole('button'))
    await play(0.5)
    expect(screen.getByRole('button').title).toBe('rolling')
    await play(1)
    expect(screen.getByRole('button').title).toBe('settled')
  })
})

describe.each([false, true])('what throws is reported once (reduced: %s)', (reducedMotion) => {
  test.each(['solid', 'flat'])('onResult of a %s die', async (variant) => {
    const reports = collectReports()
    let dice
    function Game() {
      dice = useDice('2d6')
      return [fail, undefined].map((onResult, at) => (
        <Dice key={String(onResult)} {...{ dice, variant, onResult }} index={at} />
      ))
    }
    const { play, clock } = renderOnClock(<Game />, { reducedMotion })
    await act(async () => void dice.roll({ values: [3, 4] }))
    await play(1.2)
    expect([names(), dice.status, clock.idle]).toEqual([['d6: 3', 'd6: 4'], 'settled', true])
    expect(reports).toEqual([BROKEN])
  })

  test('onFaceChange', async () => {
    const reports = collectReports()
    const { play, rerender } = renderOnClock(<Dice float onFaceChange={fail} />, { reducedMotion })
    await play(2)
    rerender(<Dice value={2} onFaceChange={fail} />)
    await play(1.2)
    expect([name(), reports]).toEqual(['d6: 2', [BROKEN]])
  })
})
