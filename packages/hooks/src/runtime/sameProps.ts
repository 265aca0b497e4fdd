type Fields = Readonly<Record<string, unknown>>

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null

/** The fields named in `nested` may be different objects, if their own fields are the same. */
function haveSameFields(before: unknown, after: unknown, nested: readonly string[]): boolean {
  if (!isObject(before) || !isObject(after)) return false
  for (const name in before) {
    if (!(name in after)) return false
  }
  for (const name in after) {
    if (before[name] === after[name]) continue
    if (!nested.includes(name) || !haveSameFields(before[name], after[name], [])) return false
  }
  return true
}

/**
 * A comparison for `memo`. It looks inside the objects and lists of the props that people write in
 * place, such as `style`, which are new in every render.
 */
export function sameProps<Props extends object>(
  writtenInPlace: readonly (keyof Props & string)[],
): (before: Props, after: Props) => boolean {
  return (before, after) => haveSameFields(before, after, writtenInPlace)
}
