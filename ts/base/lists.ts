// Rules that check and copy lists of numbers and of points.
import { VisionError } from './errors';
import { classOf, isObject, real, refuse, type Rule } from './rules';

const MAX_LENGTH = 2 ** 24;

/** Far outside any image, yet still a 32-bit integer once rounded. */
const coordinate = real(-1e9, 1e9);

/** A copy of a `PointList`. A skipped point is at (0, 0). */
export interface CheckedPoints {
  count: number;
  x: Float64Array<ArrayBuffer>;
  y: Float64Array<ArrayBuffer>;
  /** 0 for a point that is skipped, else 1. */
  found: Uint8Array<ArrayBuffer>;
}

/** The length of an array-like. JSON writes a typed array as an object with the keys "0", "1" and so on. */
export function lengthOf(value: unknown): unknown {
  if (!isObject(value)) return undefined;
  if ('length' in value || classOf(value) !== 'Object') return value.length;
  const { length } = Object.keys(value);
  return length === 0 || (0 in value && length - 1 in value) ? length : undefined;
}

function checkedLength(value: unknown, name: string, expectedLength?: number): number {
  const length = lengthOf(value);
  if (typeof length !== 'number' || !Number.isInteger(length) || length < 0) {
    refuse(name, 'an array or a typed array of numbers', value);
  }
  if (length > MAX_LENGTH) {
    throw new VisionError(
      'too-large',
      `${name} has ${length} entries; the limit is ${MAX_LENGTH}. Pass fewer.`,
    );
  }
  if (expectedLength !== undefined && length !== expectedLength) {
    refuse(`${name}.length`, String(expectedLength), length);
  }
  return length;
}

/** Naming each entry in advance would cost more than checking it, so one that fails is checked again by its name. */
function forEachNamed(count: number, name: string, check: (index: number, name: string) => void): void {
  let i = 0;
  try {
    for (; i < count; i++) check(i, '');
  } catch (error) {
    check(i, `${name}[${i}]`);
    throw error;
  }
}

/**
 * An array-like whose entries each pass `entry`, as a copy. `length` fixes how many there are. Where `found`
 * is 0, an entry may hold anything and becomes 0.
 */
export function numbers(
  entry: Rule<number>,
  length?: number,
  found?: Uint8Array,
): Rule<Float64Array<ArrayBuffer>> {
  return (value, name) => {
    const copy = new Float64Array(checkedLength(value, name, length));
    const list = value as ArrayLike<unknown>;
    forEachNamed(copy.length, name, (i, label) => {
      if (!found || found[i]) copy[i] = entry(list[i], label);
    });
    return copy;
  };
}

const isFound: Rule<number> = (value, name) =>
  typeof value === 'boolean' || Number.isFinite(value) ? Number(!!value) : refuse(name, '0 or 1', value);

function pointsOfArray(points: unknown[], name: string): CheckedPoints {
  const count = checkedLength(points, name);
  const [x, y] = [new Float64Array(count), new Float64Array(count)];
  const read = (i: number, label: string): void => {
    const point = points[i];
    if (!isObject(point) || Array.isArray(point)) refuse(label, 'a point, { x, y }', point);
    x[i] = coordinate(point.x, label && `${label}.x`);
    y[i] = coordinate(point.y, label && `${label}.y`);
  };
  forEachNamed(count, name, read);
  return { count, x, y, found: new Uint8Array(count).fill(1) };
}

export const pointList: Rule<CheckedPoints> = (value, name) => {
  if (Array.isArray(value)) return pointsOfArray(value, name);
  if (!isObject(value)) refuse(name, 'a point list, { x: [...], y: [...] }, or an array of { x, y }', value);
  const count = checkedLength(value.x, `${name}.x`);
  const found =
    value.found === undefined
      ? new Uint8Array(count).fill(1)
      : new Uint8Array(numbers(isFound, count)(value.found, `${name}.found`));
  const coordinates = numbers(coordinate, count, found);
  return { count, x: coordinates(value.x, `${name}.x`), y: coordinates(value.y, `${name}.y`), found };
};
