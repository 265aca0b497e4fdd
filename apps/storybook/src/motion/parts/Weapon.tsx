import type { ReactElement } from 'react'

const STEEL = '#aab4c6'
const SHINE = '#e6ebf3'
const EDGE = '#475069'
const WOOD = '#8a5a33'
const BRASS = '#d9a227'

/** Each is 100 long, and points along x from its butt at the origin. */
const DRAWINGS = {
  sword: (
    <>
      <path d="M22 -5H88L100 0 88 5H22Z" fill={STEEL} />
      <path d="M23 -4H87.5L97 0H23Z" fill={SHINE} stroke="none" />
      <rect x={4} y={-2.5} width={15} height={5} fill={WOOD} />
      <rect x={18} y={-12} width={5} height={24} rx={2.5} fill={BRASS} />
      <circle cx={3} r={4} fill={BRASS} />
    </>
  ),
  axe: (
    <>
      <rect y={-2.5} width={96} height={5} rx={2.5} fill={WOOD} />
      <path d="M77 -8H89V3Q90 15 100 22Q83 34 65 22Q76 15 77 3Z" fill={STEEL} />
      <path d="M98.5 22Q83 32.5 66.5 22L70 19Q83 26 95.5 19Z" fill={SHINE} stroke="none" />
      <rect x={4} y={-3.2} width={18} height={6.4} rx={2} fill={BRASS} />
    </>
  ),
  spear: (
    <>
      <rect y={-1.8} width={78} height={3.6} rx={1.8} fill={WOOD} />
      <path d="M75 0Q82 -10 100 0Q82 10 75 0Z" fill={SHINE} />
      <rect x={70} y={-2.8} width={7} height={5.6} rx={1} fill={BRASS} />
    </>
  ),
  arrow: (
    <>
      <path d="M0 -7H15L22 0 15 7H0L6 0Z" fill="#d1495b" />
      <rect x={4} y={-1.2} width={84} height={2.4} fill={WOOD} />
      <path d="M84 -6L100 0 84 6 87 0Z" fill={SHINE} />
    </>
  ),
}

export type WeaponName = keyof typeof DRAWINGS

export function Weapon({ name, transform }: { name: WeaponName; transform: string }): ReactElement {
  return (
    <g transform={transform} stroke={EDGE} strokeLinejoin="round">
      {DRAWINGS[name]}
    </g>
  )
}
