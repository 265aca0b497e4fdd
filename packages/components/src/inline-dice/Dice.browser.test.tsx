import { PipkitProvider, useDice } from '@pipkit/hooks'
import { act, render, waitFor } from '@testing-library/react'
import { Activity, useEffect, useState } from 'react'
import { createRoot } from 'react-dom/client'
import { renderToString } from 'react-dom/server'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { contrast } from '../appearance/color'
import { themes } from '../appearance/themes'
import { readColor } from '../table/react/readColor'
import { Dice } from './Dice'
import { toneColor } from './palette'
import { renderOnClock } from './testing/renderOnClock'

afterEach(() => vi.restoreAllMocks())

const die = () => document.querySelector('[data-pipkit=die]')

test.each(['solid', 'flat'])('a %s die follows the text and keeps its line height', (variant) => {
  const { container } = render(
    <p style={{ font: '20px/1.4 sans-serif' }}>
      Rolled <Dice variant={variant} /> and <Dice variant={variant} rollable />
    </p>,
  )
  expect([die().offsetWidth, container.firstChild.offsetHeight]).toEqual([32, 28])
})

test.each(['#fe0', '#036', 'navy', 'pink', 'var(--brand)'])('ink is readable on %s', (color) => {
  render(<Dice sides={8} color={color} theme="casino" style={{ '--brand': 'oklch(.8 .1 90)' }} />)
  const ink = getComputedStyle(die().querySelector('text')).fill
  expect(contrast(readColor(ink, die()), readColor(color, die()))).toBeGreaterThan(4.5)
})

test.each([undefined, '#0f0'])(
  'the browser mixes a named colour as hex is mixed (%s)',
  (accent) => {
    const context = new OffscreenCanvas(1, 1).getContext('2d')
    function painted(body, tone, opacity) {
      context.reset()
      context.fillStyle = toneColor({ body, accent }, tone, opacity)
      context.fillRect(0, 0, 1, 1)
      return [...context.getImageData(0, 0, 1, 1).data]
    }
    for (const tone of [-1, -0.3, 0, 0.4, 1, 1.4, 2]) {
      for (const opacity of [1, 0.6]) {
        const near = painted('#f00', tone, opacity).map((part) => expect.closeTo(part, -1.2))
        expect(painted('red', tone, opacity)).toEqual(near)
      }
    }
  },
)

test('a colour that the browser does not know is logged, and the theme’s is used', () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  const { container } = render([<Dice key="unknown" color="blurple" />, <Dice key="plain" />])
  expect(logged.mock.calls[0][0]).toContain('"blurple" is not a CSS colour')
  expect(die().innerHTML).toBe(container.lastChild.innerHTML)
})

test.each(['navy', 'var(--brand)'])('without relative colours, ink on %s is outlined', (color) => {
  const { supports } = CSS
  const isRelative = (value) => value.includes('(from ') && !value.includes('var(')
  vi.spyOn(CSS, 'supports').mockImplementation(
    (name, value) => !isRelative(value) && supports(name, value),
  )
  const { container } = render(
    ['solid', 'flat'].map((variant) => <Dice key={variant} {...{ variant, color }} sides={8} />),
  )
  expect(container.innerHTML).not.toContain('(from ')
  expect(getComputedStyle(container.querySelector('text'))).toMatchObject({
    fill: 'rgb(255, 255, 255)',
    stroke: 'rgb(0, 0, 0)',
  })
  expect(getComputedStyle(container.querySelector('[data-pipkit=face]'))).toMatchObject({
    color: 'rgb(255, 255, 255)',
    filter: expect.stringContaining('drop-shadow(rgb(0, 0, 0)'),
  })
})

const PIXEL = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw=='

describe.each(['solid', 'flat'])('at text size, a %s die', (variant) => {
  const kinds = [4, 6, 8, 10, 12, 14, 16, 20, 24, 30, 66, 100, 'F'].map((sides) => ({ sides }))
  const textured = { ...themes.wood, texture: PIXEL }

  test('has at most 12 elements, in every shape and theme, even as a button', () => {
    const dice = [...Object.keys(themes), textured].flatMap((theme) =>
      [...kinds, { coin: true }].map((kind) => ({ ...kind, theme, variant, rollable: true })),
    )
    const host = document.createElement('div')
    host.innerHTML = renderToString(
      [...dice.entries()].map(([at, props]) => <Dice key={at} {...props} />),
    )
    expect(host.children).toHaveLength(dice.length)
    expect(dice.filter((_, at) => 1 + host.children[at].querySelectorAll('*').length > 12)).toEqual(
      [],
    )
  })

  test.each([6, 20])('of %i sides shows what it is made of, whatever its colour', (sides) => {
    const made = [
      'plastic',
      'marble',
      'glass',
      'frosted',
      'glitter',
      'pearl',
      'wood',
      'stone',
      'steel',
    ]
    const pictures = made.map((material) =>
      renderToString(<Dice {...{ variant, sides }} theme={{ material, color: '#fca' }} />),
    )
    expect(new Set(pictures).size).toBe(made.length)
  })

  test.each([6, 20])('of %i sides takes a texture as one URL, on a server too', (sides) => {
    const texture = 'a");position:fixed;x:url("b\\\n'
    const host = document.createElement('template')
    host.innerHTML = renderToString(
      <Dice {...{ variant, sides }} theme={{ color: '#123', texture }} />,
    )
    const { style } = host.content.querySelector('[style*="url("]')
    expect(style.position).not.toBe('fixed')
    expect(style.backgroundImage).toBe('url("a\\");position:fixed;x:url(\\"b\\\\\\a ")')
  })

  test('drops a texture that cannot be loaded, which is logged once for all dice', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
    const theme = { ...themes.wood, texture: 'data:image/png,broken' }
    const { container } = render(
      [theme, theme, 'wood'].map((own, at) => (
        <Dice key={String(at)} variant={variant} theme={own} />
      )),
    )
    expect(die().innerHTML).toContain(theme.texture)
    await waitFor(() => expect(die().innerHTML).toBe(container.lastChild.innerHTML))
    expect(logged.mock.calls).toEqual([[expect.stringContaining('could not load data:image/png')]])
  })
})

describe('hidden and shown by Activity', () => {
  test.each([0.5, 2])('after %s s, rollOnMount rolls once in all', async (seconds) => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
    const onResult = vi.fn()
    const ui = (mode) => (
      <Activity mode={mode}>
        <Dice rollOnMount value={3} onResult={onResult} color="blurple" />
      </Activity>
    )
    const { rerender, play, clock } = renderOnClock(ui('visible'))
    await play(seconds)
    rerender(ui('hidden'))
    expect(clock.idle).toBe(true)
    rerender(ui('visible'))
    await play(0.7)
    expect([die().dataset.state, onResult.mock.calls]).toEqual(['settled', [[3]]])
    expect(logged).toHaveBeenCalledOnce()
  })

  test('a die that has landed stays down while a slower view plays on', async () => {
    let dice
    function Game({ mode }) {
      dice = useDice('d6')
      return (
        <Activity mode={mode}>
          <Dice dice={dice} />
        </Activity>
      )
    }
    const { rerender, play } = renderOnClock(<Game mode="visible" />)
    dice.connect({ show() {}, animate() {} })
    await act(async () => void dice.roll())
    await play(1.2)
    rerender(<Game mode="hidden" />)
    rerender(<Game mode="visible" />)
    expect([dice.status, die().dataset.state]).toEqual(['rolling', 'settled'])
  })
})

describe('under reduced motion, with React’s own scheduling', () => {
  /** Outside `act`, which would batch the commits that React counts. Resolves with what `finish` gets. */
  function runApp(App) {
    vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false)
    return new Promise((finish, onUncaughtError) => {
      const root = createRoot(document.createElement('div'), { onUncaughtError })
      onTestFinished(() => {
        root.unmount()
        vi.unstubAllGlobals()
      })
      root.render(
        <PipkitProvider reducedMotion>
          <App finish={finish} />
        </PipkitProvider>,
      )
    })
  }

  test.each([0, 1, 2])('120 queued rolls give 120 results on %i dice', async (count) => {
    const values = Array.from({ length: 120 }, (_, at) => 1 + (at % 6))
    const landed = []
    function Game({ finish }) {
      const dice = useDice('2d6')
      const { roll, result } = dice
      // As an app might, which makes every commit cause another.
      const [, setLast] = useState()
      useEffect(() => setLast(result), [result])
      useEffect(() => {
        finish(Promise.all(values.map((value) => roll({ values: [value, value] }))))
      }, [roll, finish])
      return [0, 1]
        .slice(0, count)
        .map((at) => (
          <Dice key={at} dice={dice} index={at} onResult={(value) => landed.push(value)} />
        ))
    }
    expect((await runApp(Game)).map(({ total }) => total / 2)).toEqual(values)
    expect(landed).toEqual(values.flatMap((value) => Array(count).fill(value)))
  })

  test('each result may set off the next roll', async () => {
    function Chain({ finish }) {
      const [turn, setTurn] = useState(1)
      const onResult = () => (turn < 60 ? setTurn(turn + 1) : finish(turn))
      return <Dice rollOnMount rollKey={turn} onResult={onResult} />
    }
    expect(await runApp(Chain)).toBe(60)
  })
})
