// The `into` option: a result takes the arrays of an earlier one, where they have the right length.
import { classOf, isObject, refuse, type Rule } from './rules';

type NumberArray =
  | Uint8Array<ArrayBuffer>
  | Uint8ClampedArray<ArrayBuffer>
  | Int32Array<ArrayBuffer>
  | Float32Array<ArrayBuffer>;

/** Checks that an earlier result holds an array of this class under `key`. */
export function earlierResult<Result>(key: keyof Result & string, arrayClass: string): Rule<Result> {
  return (value, name) =>
    isObject(value) && classOf(value[key]) === arrayClass
      ? (value as Result)
      : refuse(name, `an earlier result of this call, with a ${arrayClass} as its ${key}`, value);
}

/** `array`, if it can take exactly `length` values. */
export function fitting<Array extends NumberArray>(
  array: Array | undefined,
  length: number,
): Array | undefined {
  return array?.length === length ? array : undefined;
}

/** `result`, with each of its arrays moved into its counterpart in `earlier`, where that fits. */
export function movedInto<Result>(earlier: unknown, result: Result): Result {
  if (!isObject(earlier) || !isObject(result) || earlier === result) return result;
  if (!ArrayBuffer.isView(result)) {
    const fields: Record<string, unknown> = result;
    for (const key in fields) fields[key] = movedInto(earlier[key], fields[key]);
    return result;
  }
  const values = result as unknown as NumberArray;
  const target =
    classOf(earlier) === classOf(values) && fitting(earlier as unknown as NumberArray, values.length);
  if (!target) return result;
  target.set(values);
  return target as Result;
}
