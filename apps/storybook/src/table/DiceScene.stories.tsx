import { Canvas } from '@react-three/fiber'
import type { Meta, StoryContext, StoryObj } from '@storybook/react-vite'
import { DiceScene, type DiceSceneProps, type DiceTableHandle } from 'pipkit/fiber'
import { type ReactElement, useRef } from 'react'
import {
  about,
  type TableArgs,
  tableArgTypes,
  tableCallbacks,
  toAttributes,
  toProps,
} from './tableControls'

type Args = TableArgs<DiceSceneProps>

function OwnCanvas(args: Args): ReactElement {
  const table = useRef<DiceTableHandle>(null)
  return (
    <>
      <Canvas
        shadows="percentage"
        frameloop="demand"
        camera={{ position: [0, 11, 8], fov: 40 }}
        style={{ height: 400 }}
      >
        <ambientLight intensity={1} />
        <directionalLight position={[-5, 10, 2]} intensity={2.5} castShadow />
        <DiceScene {...toProps<DiceSceneProps>(args)} ref={table} />
      </Canvas>
      <button type="button" onClick={() => table.current?.roll()}>
        Roll
      </button>
    </>
  )
}

const sourceOf = (
  _: string,
  { args }: StoryContext<Args>,
): string => `import { Canvas } from '@react-three/fiber'
import { ${['DiceScene', ...(args.effects ?? [])].join(', ')}, type DiceTableHandle } from 'pipkit/fiber'
import { useRef } from 'react'

export function Example() {
  const table = useRef<DiceTableHandle>(null)
  return (
    <>
      <Canvas camera={{ position: [0, 11, 8], fov: 40 }} style={{ height: 400 }}>
        <ambientLight intensity={1} />
        <directionalLight position={[-5, 10, 2]} intensity={2.5} />
        <DiceScene
          ref={table}${toAttributes(args, '          ')}
        />
      </Canvas>
      <button type="button" onClick={() => table.current?.roll()}>Roll</button>
    </>
  )
}`

/** The same tray and dice inside your own fiber `<Canvas>`, with your camera and, if you like, your lights. */
const meta: Meta<Args> = {
  title: 'Dice/DiceScene',
  component: DiceScene as Meta<Args>['component'],
  render: (args) => <OwnCanvas {...args} />,
  parameters: { docs: { source: { transform: sourceOf } } },
  args: { ...tableCallbacks, notation: 'd20+d12+2d6', theme: 'marble' },
  argTypes: {
    ...tableArgTypes,
    lighting: about('look', "'studio'", { control: 'inline-radio', options: ['studio', 'scene'] }),
  },
}
export default meta

export const Default: StoryObj<Args> = {}

export const SceneLighting: StoryObj<Args> = { args: { lighting: 'scene' } }
