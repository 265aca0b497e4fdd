/** Throws an error that names the option, unless `value` is finite and, if `min` is 0, not negative. */
export function checkNumber(name: string, value: number, min: number = -Infinity): number {
  if (!Number.isFinite(value) || value < min) {
    throw new RangeError(
      `${name} must be a finite number${min ? '' : ', 0 or more'}; got ${typeof value === 'string' ? `"${value}"` : value}`,
    )
  }
  return value
}
