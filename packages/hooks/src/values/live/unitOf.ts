/** The unit that a bare number has in a CSS property. */
export const unitOf = (property: string): string =>
  /^(--|scale|order|flex(?!B)|lineH|z|tab|grid[RC])|pacity|Weight|Ratio|Count|Clamp|limit|Image/.test(
    property,
  )
    ? ''
    : 'px'
