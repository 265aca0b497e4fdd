/** What the eye reads on each solid of a die: the label drawn at full strength and largest. */
export function readDie(die) {
  return [...die.querySelectorAll('svg')].map((picture) => {
    const area = (label) => {
      const [a, b, c, d] = label.getAttribute('transform').slice(7).split(',').map(parseFloat)
      return a * d - b * c
    }
    const labels = picture.querySelectorAll(
      'g:not([display=none]) > [transform^=matrix][opacity="1"]',
    )
    const [plainest] = [...labels].sort((a, b) => area(b) - area(a))
    if (!plainest) return ''
    return plainest.textContent || String(plainest.getAttribute('d').split('M').length - 1)
  })
}
