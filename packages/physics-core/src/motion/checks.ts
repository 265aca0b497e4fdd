/** Options by name, so that an error can say which one is wrong. */
type Named = Record<string, number>

function check(options: Named, rule: string, holds: (value: number) => boolean): void {
  for (const name in options) {
    const value = options[name]
    if (!Number.isFinite(value) || !holds(value)) {
      throw new RangeError(
        `${name} must be a finite number${rule}; got ${typeof value === 'string' ? `"${value}"` : value}`,
      )
    }
  }
}

export const checkFinite = (options: Named): void => check(options, '', () => true)

export const checkPositive = (options: Named): void =>
  check(options, ' above 0', (value) => value > 0)

export const checkNotNegative = (options: Named): void =>
  check(options, ', 0 or more', (value) => value >= 0)

export const checkWithin = (options: Named, min: number, max: number): void =>
  check(options, ` from ${min} to ${max}`, (value) => value >= min && value <= max)
