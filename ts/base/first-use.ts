/** Remembers what `prepare` makes of each object, for as long as the object lives. A throw is not remembered. */
export function atFirstUse<Key extends object, Value>(prepare: (key: Key) => Value): (key: Key) => Value {
  const prepared = new WeakMap<Key, Value>();
  return (key) => {
    if (!prepared.has(key)) prepared.set(key, prepare(key));
    return prepared.get(key) as Value;
  };
}
