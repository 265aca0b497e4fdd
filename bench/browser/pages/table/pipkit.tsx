import { DiceTable, type DiceTableHandle, type TableQuality } from 'pipkit/table'
import { type ReactElement, useEffect, useRef } from 'react'
import { createRoot } from 'react-dom/client'
import { STAGE, stage } from '../stage'
import { DIE_COLOR, offer } from './offer'

const quality = (new URLSearchParams(location.search).get('quality') ?? 'auto') as TableQuality

/**
 * No tray, since the peers draw none. WebGL only and no preview, so that neither the 2D stand-in
 * nor a die at rest counts as the first die.
 */
function Table(): ReactElement {
  const ref = useRef<DiceTableHandle>(null)
  useEffect(() => {
    const table = ref.current as DiceTableHandle
    offer({ roll: (count) => table.roll(`${count}d6`), clear: table.clear })
  }, [])
  return (
    <DiceTable
      ref={ref}
      surface="transparent"
      style={STAGE}
      color={DIE_COLOR}
      renderer="webgl"
      quality={quality}
      preview={false}
      button={false}
      output={false}
    />
  )
}

createRoot(stage()).render(<Table />)
