import { render } from '@testing-library/react'
import { createRef, StrictMode, useLayoutEffect } from 'react'
import { createPortal } from 'react-dom'
import { renderToString } from 'react-dom/server'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { PipkitProvider } from './PipkitProvider'
import {
  refOf,
  refWithCleanup,
  SharedSheet,
  useClientLayoutEffect,
  withRefProp,
} from './reactVersions'

test("a client layout effect runs and cleans up exactly when React's own does", () => {
  function logOf(useEffectUnderTest) {
    const log = []
    function Logged({ name, value, children }) {
      useEffectUnderTest(() => {
        log.push(`${name} runs with ${value}`)
        if (value > 1) return () => log.push(`${name} cleans up ${value}`)
      }, [name, value])
      useLayoutEffect(() => {
        log.push(`${name} has rendered`)
      })
      return children
    }
    const page = (value) => (
      <Logged name="parent" value={value}>
        <Logged name="child" value={value} />
      </Logged>
    )
    const { rerender, unmount } = render(page(2), { wrapper: StrictMode })
    for (const value of [2, 1, 3]) rerender(page(value))
    unmount()
    return log
  }
  expect(logOf(useClientLayoutEffect)).toEqual(logOf(useLayoutEffect))
})

test('a component gets its ref as a prop, and an element gives up its own', () => {
  const Line = withRefProp((props) => <hr {...props} />)
  const ref = createRef()
  const line = <Line ref={ref} />
  render(line)
  expect(ref.current.localName).toBe('hr')
  expect(refOf(line)).toBe(ref)
})

test('a ref on several elements is cleaned up for each as it goes', async () => {
  const attached = new Set()
  const ref = refWithCleanup(({ id }) => {
    attached.add(id)
    return () => attached.delete(id)
  })
  const list = (...ids) => ids.map((id) => <hr key={id} id={id} ref={ref} />)
  const { rerender } = render(list('a', 'b'), { wrapper: StrictMode })
  rerender(list('b', 'c'))
  await Promise.resolve()
  expect([...attached].sort()).toEqual(['b', 'c'])
  rerender([<hr key="b" id="b" />])
  expect([...attached]).toEqual([])
})

describe.each([undefined, 'abc'])('a shared sheet with the nonce %s', (nonce) => {
  const page = (name, css = 'p > [id="a"] { color: red }') => (
    <PipkitProvider nonce={nonce}>
      <SharedSheet name={`${name}-${nonce}`} css={css} />
      <SharedSheet name={`${name}-${nonce}`} css={css} />
      <p />
    </PipkitProvider>
  )
  const sheetsIn = (parent, name) =>
    [...parent.querySelectorAll('style')].filter(({ outerHTML }) =>
      outerHTML.includes(`${name}-${nonce}`),
    )
  function add(tag) {
    const element = document.body.appendChild(document.createElement(tag))
    onTestFinished(() => element.remove())
    return element
  }

  test('is in the head once, and leaves nothing in its place', () => {
    const { container } = render(page('once'), { wrapper: StrictMode })
    const nonces = sheetsIn(document.head, 'once').map((sheet) => sheet.getAttribute('nonce'))
    expect([nonces, container.innerHTML]).toEqual([[nonce ?? null], '<p></p>'])
  })

  test('goes to the shadow root or the iframe that it is rendered in', () => {
    const shadow = add('div').attachShadow({ mode: 'closed' })
    const frame = add('iframe').contentDocument
    render(createPortal(page('away'), shadow.appendChild(document.createElement('div'))))
    render(createPortal(page('away'), frame.body))
    const counts = [shadow, frame, document].map((root) => sheetsIn(root, 'away').length)
    expect(counts).toEqual([1, 1, 0])
  })

  test("is in the server's HTML as written, and hydrates to one copy", () => {
    const container = add('div')
    container.innerHTML = renderToString(page('served'))
    const served = container.querySelector('style')
    expect(served.textContent).toBe('p > [id="a"] { color: red }')
    expect(served.getAttribute('nonce')).toBe(nonce ?? null)
    const paragraph = container.querySelector('p')
    const onRecoverableError = vi.fn()
    render(page('served'), { container, hydrate: true, onRecoverableError })
    expect([paragraph.isConnected, sheetsIn(document, 'served').length]).toEqual([true, 1])
    expect(onRecoverableError).not.toHaveBeenCalled()
  })

  test('has no cascade layers where they are unknown, since jsdom 25 cannot parse them', () => {
    render(page('layers', '@layer a, b; @layer c.d { p { top: 0 } } p { left: 0 }'))
    const [{ textContent, sheet }] = sheetsIn(document, 'layers')
    expect(textContent).not.toContain('@layer')
    expect(sheet.cssRules[1].selectorText).toBe('p')
  })
})
