/** A new canvas, reached through its context. */
export function createLayer(width = 1, height = width): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  const context = canvas.getContext('2d')
  if (!context) throw new Error('The dice table cannot draw: this browser gave it no 2D canvas.')
  return context
}
