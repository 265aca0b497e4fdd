const matrixOf = (label) => label.getAttribute('transform').slice(7).split(',').map(parseFloat)

function area(label) {
  const [a, b, c, d] = matrixOf(label)
  return a * d - b * c
}

/** What the eye reads on each solid of a die: the label drawn at full strength and largest. */
export function readDie(die) {
  return [...die.querySelectorAll('svg')].flatMap((picture) => {
    const labels = [...picture.querySelectorAll('[transform^=matrix][opacity="1"]')]
      .filter((label) => !label.closest('[display=none]'))
      .sort((a, b) => area(b) - area(a))
    // A pair at rest shares one picture, with 100 units for each.
    const length = picture.getAttribute('viewBox').split(' ')[2] / 100
    return Array.from({ length }, (_, place) => {
      const plainest = labels.find((label) => Math.round(matrixOf(label)[4] / 100) === place)
      if (!plainest) return ''
      return plainest.textContent || String(plainest.getAttribute('d').split('M').length - 1)
    })
  })
}
