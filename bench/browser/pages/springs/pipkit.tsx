import { useSpring } from 'pipkit'
import { type ReactElement, useLayoutEffect } from 'react'
import { handles, mountField, SPRING, slide } from './field'

function Dot(): ReactElement {
  const x = useSpring(0, { ...SPRING, style: (value) => ({ transform: slide(value) }) })
  useLayoutEffect(() => {
    handles.add({ start: x.set, stop: x.stop })
  }, [x])
  return <div ref={x.ref} />
}

mountField(Dot)
