/** A pure function of plain data, made to remember the `capacity` results used most recently. */
export function memoize<Arguments extends unknown[], Value>(
  compute: (...values: Arguments) => Value,
  capacity: number,
): (...values: Arguments) => Value {
  const known = new Map<string, { readonly value: Value }>();
  return (...values) => {
    const key = JSON.stringify(values);
    const entry = known.get(key) ?? { value: compute(...values) };
    known.delete(key);
    known.set(key, entry);
    if (known.size > capacity) known.delete(known.keys().next().value!);
    return entry.value;
  };
}
