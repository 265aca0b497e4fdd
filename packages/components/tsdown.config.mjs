import { bundle } from '../../scripts/bundle.mjs'

export default bundle({
  index: 'src/index.ts',
  table: 'src/table/index.ts',
  fiber: 'src/table/fiber.ts',
})
