// Copies of checked arguments that `postMessage` accepts. The originals may be a framework's reactive proxies,
// views of huge buffers, or objects with methods and elements among their fields.
import { isObject } from '../core/rules';

/** What operations read of rectangles, point lists, features and matches. */
const DATA_FIELDS = 'x y width height found count descriptors query train distance'.split(' ');

export function copyData(value: unknown): unknown {
  if (!isObject(value)) return typeof value === 'function' || typeof value === 'symbol' ? undefined : value;
  if (ArrayBuffer.isView(value)) return (value as unknown as Uint8Array).slice();
  if (typeof value.length === 'number') return Array.from(value as unknown as ArrayLike<unknown>, copyData);
  return copyFields(value, DATA_FIELDS);
}

/** Every field of options or of a model, inherited ones too, but for those named. */
export function copyRecord(record: object, except: string[] = []): object {
  const keys = Object.keys(record);
  // The root of the chain is `Object.prototype`.
  for (
    let at = Object.getPrototypeOf(record);
    at && Object.getPrototypeOf(at);
    at = Object.getPrototypeOf(at)
  )
    keys.push(...Object.getOwnPropertyNames(at));
  return copyFields(
    record,
    keys.filter((key) => !except.includes(key)),
  );
}

function copyFields(object: object, keys: string[]): object {
  const entries = keys.map((key) => [key, copyData(Reflect.get(object, key))]);
  return Object.fromEntries(entries.filter(([, copy]) => copy !== undefined));
}
