import { shapes } from 'pipkit/core'
import { DiceTable, type TableFrame } from 'pipkit/table'
import { type ReactElement, useRef } from 'react'

const FACES = [1, 2, 3, 4, 5, 6]
/** A face must rise this far above the leader to take over, so a die on its edge never flickers. */
const LEAD = 0.05

export function SettleAndRead({ spinDamping = 0.1 }: { spinDamping?: number }): ReactElement {
  const bars = useRef<(HTMLElement | null)[]>([])
  const leader = useRef(0)

  function drawBars({ poses }: TableFrame): void {
    const [x, y, z, w] = poses[0].quaternion
    // The y of each face's normal, once the die's rotation has turned it.
    const heights = shapes.d6.faces.map(
      ({ normal: [a, b, c] }) =>
        2 * (x * y + z * w) * a + (1 - 2 * (x * x + z * z)) * b + 2 * (y * z - x * w) * c,
    )
    const highest = Math.max(...heights)
    if (highest > heights[leader.current] + LEAD) leader.current = heights.indexOf(highest)
    heights.forEach((height, face) => {
      bars.current[face]?.style.setProperty('scale', `1 ${height}`)
      bars.current[face]?.style.setProperty(
        'background',
        face === leader.current ? '#1f9d74' : '#8a919c',
      )
    })
  }

  return (
    <div style={{ maxWidth: 560 }}>
      <DiceTable notation="d6" preview={false} physics={{ spinDamping }} onFrame={drawBars} />
      <div
        role="img"
        aria-label="How far each face points up"
        style={{ display: 'flex', gap: 8, margin: '16px 2.5%', textAlign: 'center' }}
      >
        {FACES.map((face, at) => (
          <div key={face} style={{ flex: 1 }}>
            <div style={{ marginBottom: 52, borderBottom: '1px solid #8888' }}>
              <div
                ref={(bar) => {
                  bars.current[at] = bar
                }}
                style={{
                  height: 48,
                  scale: '1 0',
                  transformOrigin: 'bottom',
                  borderRadius: '4px 4px 0 0',
                }}
              />
            </div>
            {face}
          </div>
        ))}
      </div>
    </div>
  )
}
