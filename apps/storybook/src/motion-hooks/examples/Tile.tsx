import { type UseSpringStyleOptions, useSpringStyle } from 'pipkit'
import { type ReactElement, useState } from 'react'

const SQUARE = { x: 0, rotate: 0, borderRadius: 8, backgroundColor: '#1f9d74' }
const ROUND = { x: 160, rotate: Math.PI / 2, borderRadius: '40%', backgroundColor: 'tomato' }

export function Tile(options: UseSpringStyleOptions): ReactElement {
  const [round, setRound] = useState(false)
  const tile = useSpringStyle(round ? ROUND : SQUARE, options)
  return (
    <>
      <button type="button" onClick={() => setRound(!round)}>
        Change
      </button>
      <div ref={tile.ref} style={{ width: 64, height: 64, margin: '24px 0' }} />
    </>
  )
}
