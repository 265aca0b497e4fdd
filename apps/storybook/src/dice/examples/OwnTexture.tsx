import type { DiceMaterial } from 'pipkit'
import { DiceTable } from 'pipkit/table'
import type { ReactElement } from 'react'

// Any image's URL will do. This one is a tartan with no ground, so the die's colour shows through.
const TARTAN = `data:image/svg+xml,${encodeURIComponent(`
  <svg xmlns="http://www.w3.org/2000/svg" width="600" height="600">
    <pattern id="sett" width="120" height="120" patternUnits="userSpaceOnUse">
      <g fill="none">
        <path d="M30 0v120M0 30h120" stroke="#04122e" stroke-width="52" opacity=".6"/>
        <path d="M30 0v120M0 30h120" stroke="#f2c94c" stroke-width="3"/>
        <path d="M88 0v120M0 88h120" stroke="#f4efe6" stroke-width="7" opacity=".45"/>
      </g>
    </pattern>
    <rect width="600" height="600" fill="url(#sett)"/>
  </svg>`)}`

interface Props {
  color?: string
  material?: DiceMaterial
}

export function OwnTexture({ color = '#a3182a', material }: Props): ReactElement {
  return (
    <DiceTable
      notation="d20+d12+d8+2d6"
      tray={{ width: 8, depth: 5 }}
      theme={{ color, material, texture: TARTAN }}
    />
  )
}
