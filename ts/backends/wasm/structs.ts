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
    const items = Array.isArray(value) || ArrayBuffer.isView(value) ? (value as unknown[]) : [value];
    for (let i = 0; i < items.length; i++) {
      if (typeof type === 'string') {
        const bytes = SIZES[type[type.length - 1]];
        view[`set${type}`](start + (struct.at[name] + i) * bytes, Number(items[i]), true);
      } else {
        writeStruct(view, start + struct.at[name] + i * type.bytes, type, items[i] as object);
      }
    }
  }
}
