import { ResultChips } from 'pipkit'
import { offerLog } from './chat'

offerLog((result) => <ResultChips results={[result]} style={{ display: 'inline-flex' }} />)
