// An app that uses all that depends on the version of React, three or fiber. docs.test.ts checks
// its types on both Reacts, and peers.slow.ts installs and runs it.

import { Canvas } from '@react-three/fiber'
import {
  Dice,
  EasedMenu,
  EasedMenuItem,
  EasedMenuSeparator,
  EasedModal,
  EasedPanel,
  ResultChips,
  ResultHistogram,
  useDice,
  usePresence,
  useSpringStyle,
} from 'pipkit'
import { DiceScene } from 'pipkit/fiber'
import { DiceTable, type DiceTableHandle } from 'pipkit/table'
import { type ComponentProps, useEffect, useRef, useState } from 'react'

const Drawer = (props: ComponentProps<typeof EasedModal>) => <EasedModal drawer="left" {...props} />

function Panels() {
  const [open, setOpen] = useState(false)
  const toast = usePresence(open)
  const { ref: sprung } = useSpringStyle({ x: open ? 40 : 0 })
  const section = useRef<HTMLElement>(null)
  const dialog = useRef<HTMLDialogElement>(null)
  const trigger = useRef<HTMLButtonElement>(null)
  const [told, tell] = useState('')
  return (
    <>
      <button type="button" ref={sprung} onClick={() => setOpen(!open)}>
        Panel
      </button>
      <EasedPanel
        as="section"
        ref={section}
        open={open}
        onEntered={() => tell(`${section.current?.localName}`)}
      >
        In the panel
      </EasedPanel>
      {toast.isPresent && <p {...toast.props}>In the toast</p>}
      <EasedModal
        ref={dialog}
        trigger={<button type="button">Modal</button>}
        onEntered={() => tell(`${dialog.current?.localName}`)}
      >
        In the modal
      </EasedModal>
      <Drawer trigger={<button type="button">Drawer</button>} onEntered={() => tell('drawer')}>
        In the drawer
      </Drawer>
      <EasedMenu
        trigger={
          <button type="button" ref={trigger}>
            Menu
          </button>
        }
        onEntered={() => tell(`${trigger.current?.localName}`)}
      >
        <EasedMenuItem>In the menu</EasedMenuItem>
        <EasedMenuSeparator />
      </EasedMenu>
      <p id="told">{told}</p>
    </>
  )
}

function Scene() {
  const dice = useDice('2d6')
  return (
    <div id="scene" data-status={dice.status}>
      <button type="button" onClick={() => dice.roll({ values: [3, 4] })}>
        Throw
      </button>
      <Canvas frameloop="demand" style={{ height: 160 }} camera={{ position: [0, 11, 7], fov: 40 }}>
        <DiceScene dice={dice} position={[0, -1, 0]} />
      </Canvas>
      <ResultChips results={dice.history} />
      <ResultHistogram results={dice.history} />
    </div>
  )
}

export default function App() {
  const table = useRef<DiceTableHandle>(null)
  const die = useRef<HTMLElement>(null)
  useEffect(() => {
    document.title = `${typeof table.current?.roll} ${die.current?.localName}`
  }, [])
  if (location.hash === '#panels') return <Panels />
  if (location.hash === '#scene') return <Scene />
  return (
    <>
      <DiceTable ref={table} />
      <Dice ref={die} value={4} />
    </>
  )
}
