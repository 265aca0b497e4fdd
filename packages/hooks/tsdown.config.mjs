import { bundle } from '../../scripts/bundle.mjs'

export default bundle({ index: 'src/index.ts', internal: 'src/internal.ts' })
