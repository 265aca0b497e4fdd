/** Something is wrong with a notation, forced values, a stored roll or the table's settings. */
export class DiceError extends Error {
  override name = 'DiceError'
  /** A stable name for the kind of fault, such as `'syntax'` or `'tray-too-small'`. */
  declare code: string
  /** Where in the notation the fault is, counted from 0 in UTF-16 units. */
  declare position?: number

  constructor(code: string, message: string, position?: number) {
    super(message)
    this.code = code
    this.position = position
  }
}
