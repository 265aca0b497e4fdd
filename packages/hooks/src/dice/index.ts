export type {
  DiceActions,
  DiceController,
  DiceState,
  DiceView,
  ThrowOptions,
  UseDiceOptions,
} from './DiceController'
export { useDice } from './useDice'
