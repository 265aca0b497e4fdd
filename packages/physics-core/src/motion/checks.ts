/** Throws a `RangeError` that names the option, unless `value` is a finite number. */
export function checkFinite(name: string, value: number): void {
  if (!Number.isFinite(value)) throw refusal(name, value, 'a finite number')
}

export function checkPositive(name: string, value: number): void {
  if (!Number.isFinite(value) || value <= 0) throw refusal(name, value, 'a finite number above 0')
}

export function checkNotNegative(name: string, value: number): void {
  if (!Number.isFinite(value) || value < 0) throw refusal(name, value, 'a finite number, 0 or more')
}

export function checkWithin(name: string, value: number, min: number, max: number): void {
  if (!Number.isFinite(value) || value < min || value > max) {
    throw refusal(name, value, `a finite number from ${min} to ${max}`)
  }
}

function refusal(name: string, value: unknown, wanted: string): RangeError {
  // Quoted, or the text "5" would look like a number that should have passed.
  const shown = typeof value === 'string' ? `"${value}"` : value
  return new RangeError(`${name} must be ${wanted}; got ${shown}`)
}
