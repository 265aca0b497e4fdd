import { PipkitProvider, useDice } from '@pipkit/hooks'
import { act, render } from '@testing-library/react'
import { Activity, useEffect, useState } from 'react'
import { createRoot } from 'react-dom/client'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { contrast } from '../appearance/color'
import { themes } from '../appearance/themes'
import { readColor } from '../table/react/readColor'
import { Dice } from './Dice'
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

test('a colour that the browser does not know is logged, and the theme’s is used', () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  render(<Dice color="blurple" />)
  expect(logged.mock.calls[0][0]).toContain('"blurple" is not a CSS colour')
  expect(die().innerHTML).toContain(themes.ivory.color)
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
