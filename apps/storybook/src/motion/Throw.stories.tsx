import type { Meta, StoryObj } from '@storybook/react-vite'
import { useLiveValue } from 'pipkit'
import { type EasingName, easings, projectile } from 'pipkit/core'
import { type ReactElement, useState } from 'react'
import { choice, slider } from '../support/controls'
import { Demo } from './Demo'
import { COLOURS } from './look'
import { usePlayhead } from './usePlayhead'
import { Weapon, type WeaponName } from './Weapon'

interface ThrowProps {
  weapon: WeaponName
  flight: 'pointing' | 'spinning'
  height: number
  duration: number
}

interface LaneProps extends ThrowProps {
  easing: EasingName
  note: string
  colour: string
  take: number
}

const [FROM, TO] = [
  { x: 90, y: 190 },
  { x: 800, y: 165 },
]
const TURNS = 3
const MARKS = Array.from({ length: 31 }, (_, index) => index / 30)

function Lane(props: LaneProps): ReactElement {
  const { weapon, flight, height, duration, easing, note, colour, take } = props
  const { time } = usePlayhead(duration, `${take} ${weapon} ${flight} ${height}`)
  const elapsed = useLiveValue(time) / duration
  const arc = projectile({ from: FROM, to: TO, height, duration: 1 })
  const progress = easings[easing](elapsed)
  const { position, angle } = arc.at(progress)
  // Whole turns, so that it still lands point first.
  const spin = flight === 'spinning' ? TURNS * 2 * Math.PI * progress : 0
  const landing = arc.at(1).angle
  const target = { x: TO.x + 44 * Math.cos(landing), y: TO.y + 44 * Math.sin(landing) }

  return (
    <svg className="scene" viewBox="0 0 920 260" role="img" aria-label={`${easing} throw`}>
      <rect y={244} width={920} height={16} fill={COLOURS.rule} />
      <text x={18} y={30} fontSize={15} fontWeight={700} fill={colour}>
        {easing}
      </text>
      <text x={18} y={49} fontSize={13} fill={COLOURS.quiet}>
        {note}
      </text>
      {MARKS.map((mark) => {
        const { x, y } = arc.at(easings[easing](mark)).position
        const opacity = mark <= elapsed ? 0.75 : 0.18
        return <circle key={mark} cx={x} cy={y} r={2.5} fill={colour} opacity={opacity} />
      })}
      <path
        d={`M${target.x - 14} 244L${target.x + 4} ${target.y}L${target.x + 30} 244`}
        fill="none"
        stroke="#8a5a33"
        strokeWidth={5}
      />
      {[40, 30, 20, 10].map((radius, ring) => (
        <ellipse
          key={radius}
          cx={target.x}
          cy={target.y}
          rx={radius * 0.55}
          ry={radius}
          fill={ring % 2 ? '#d1495b' : '#fffaf0'}
          stroke={ring ? 'none' : '#475069'}
        />
      ))}
      <Weapon
        name={weapon}
        transform={`translate(${position.x} ${position.y}) rotate(${((angle + spin) * 180) / Math.PI}) translate(-54)`}
      />
    </svg>
  )
}

function Throw(props: ThrowProps): ReactElement {
  const [take, setTake] = useState(0)
  return (
    <Demo
      title="The throw"
      about="Both follow one gravity arc and land together. The dots are equal steps of time: where they crowd, the weapon is slow."
      actions={
        <button type="button" className="main" onClick={() => setTake(take + 1)}>
          Throw
        </button>
      }
    >
      <div className="stack">
        <Lane
          {...props}
          take={take}
          easing="linear"
          note="True free flight"
          colour={COLOURS.curve}
        />
        <Lane
          {...props}
          take={take}
          easing="easeOutQuad"
          note="Hurled, then spent"
          colour={COLOURS.twin}
        />
      </div>
    </Demo>
  )
}

/** Drawn with `projectile({ from, to, height }).at(time)` and `easings`, from `pipkit/core`. */
const meta = {
  title: 'Motion/The throw',
  component: Throw,
  parameters: { docs: { canvas: { sourceState: 'none' } } },
  args: { weapon: 'spear', flight: 'pointing', height: 110, duration: 1.2 },
  argTypes: {
    weapon: choice(['spear', 'arrow', 'axe', 'sword'], "'spear'", 'What is thrown'),
    flight: choice(['pointing', 'spinning'], "'pointing'", 'Along its path, or end over end'),
    height: slider([0, 130, 5], 110, 'Of the arc above the straight line, in px'),
    duration: slider([0.3, 3, 0.1], 1.2, 'Seconds of flight'),
  },
} satisfies Meta<typeof Throw>
export default meta

export const Pointing: StoryObj<typeof meta> = {}

export const Spinning: StoryObj<typeof meta> = { args: { weapon: 'axe', flight: 'spinning' } }
