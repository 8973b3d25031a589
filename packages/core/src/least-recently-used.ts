/** Moves the key to the newest end, and drops the oldest entries while `isTooLarge`. */
export function touch<Value>(
  map: Map<string, Value>,
  key: string,
  value: Value,
  isTooLarge: () => boolean,
): void {
  map.delete(key);
  map.set(key, value);
  for (const oldest of map.keys()) {
    if (!isTooLarge()) break;
    map.delete(oldest);
  }
}
