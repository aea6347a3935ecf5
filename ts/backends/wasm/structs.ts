// Writes the structs whose layouts cpp/built/interface.ts takes from the C++.
import type { Scalar, Struct } from '../../../cpp/built/interface';

// The bytes of a scalar, by the last digit of its name.
const SIZES: Record<string, number> = { 8: 1, 6: 2, 2: 4, 4: 8 };

export function writeStruct<Fields>(
  view: DataView,
  start: number,
  struct: Struct<Fields>,
  values: Fields,
): void {
  for (const name in struct.at) {
    const type: Scalar | Struct<object> = struct.types[name];
    const value = values[name];
    const place = struct.at[name];
    if (Array.isArray(value) || ArrayBuffer.isView(value)) {
      const items = value as unknown[];
      for (let i = 0; i < items.length; i++) writeItem(view, start, place, i, type, items[i]);
    } else {
      writeItem(view, start, place, 0, type, value);
    }
  }
}

/** A field's `place` is counted in its own scalars, or in bytes if it holds structs. */
function writeItem(
  view: DataView,
  start: number,
  place: number,
  index: number,
  type: Scalar | Struct<object>,
  item: unknown,
): void {
  if (typeof type !== 'string')
    return writeStruct(view, start + place + index * type.bytes, type, item as object);
  // Finding a setter by its name takes far longer than the write, so the common ones are spelt out.
  if (type === 'Float32') view.setFloat32(start + 4 * (place + index), Number(item), true);
  else if (type === 'Float64') view.setFloat64(start + 8 * (place + index), Number(item), true);
  else if (type === 'Int32') view.setInt32(start + 4 * (place + index), Number(item), true);
  else view[`set${type}`](start + SIZES[type[type.length - 1]] * (place + index), Number(item), true);
}
