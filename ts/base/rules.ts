// Rules check a value from a caller and return it typed, or throw an error that names it.
import { VisionError } from './errors';
import type { Size } from './rectangles';

export type Rule<T> = (value: unknown, name: string) => T;
export type Checked<Rules> = { [Key in keyof Rules]: Rules[Key] extends Rule<infer T> ? T : never };

export const MAX_SIDE = 16384;

/** The built-in class of a value. Unlike `instanceof`, this holds for objects from another frame. */
export function classOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice(8, -1);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

export function isByteArray(value: unknown): value is Uint8Array | Uint8ClampedArray {
  return ['Uint8Array', 'Uint8ClampedArray'].includes(classOf(value));
}

export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  return Object(value) === value ? `a value of class ${classOf(value)}` : String(value);
}

export function refuse(name: string, expected: string, value: unknown): never {
  throw new VisionError('invalid-argument', `${name} must be ${expected}; got ${describe(value)}.`);
}

export function integer(min: number, max = Infinity): Rule<number> {
  return (value, name) =>
    typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max
      ? value
      : refuse(name, `a whole number${describeRange(min, max)}`, value);
}

export function real(min = -Infinity, max = Infinity): Rule<number> {
  return (value, name) =>
    typeof value === 'number' && Number.isFinite(value) && value >= min && value <= max
      ? value
      : refuse(name, `a finite number${describeRange(min, max)}`, value);
}

export function above(min: number, max = Infinity): Rule<number> {
  return (value, name) =>
    typeof value === 'number' && Number.isFinite(value) && value > min && value <= max
      ? value
      : refuse(name, `a number above ${min}${max < Infinity ? ` and at most ${max}` : ''}`, value);
}

function describeRange(min: number, max: number): string {
  const brief = (limit: number): string => (Math.abs(limit) < 1e9 ? `${limit}` : limit.toExponential());
  if (max < Infinity) return ` from ${brief(min)} to ${brief(max)}`;
  return min > -Infinity ? ` of at least ${min}` : '';
}

/** A count that caps something, where absent or `Infinity` means no cap. */
export const cap: Rule<number> = (value, name) =>
  value === undefined || value === Infinity ? Infinity : integer(1)(value, name);

export const flag: Rule<boolean> = (value, name) =>
  typeof value === 'boolean' ? value : refuse(name, 'true or false', value);

/** For values that are checked elsewhere, such as sources. */
export const anything: Rule<unknown> = (value) => value;

/** The width or height of an image. */
export const side: Rule<number> = (value, name) => {
  const length = integer(1)(value, name);
  if (length <= MAX_SIDE) return length;
  throw new VisionError('too-large', `${name} is ${length} pixels; the limit is ${MAX_SIDE}. Scale it down.`);
};

export function oneOf<const T>(choices: readonly T[]): Rule<T> {
  return (value, name) =>
    choices.includes(value as T) ? (value as T) : refuse(name, choices.map(describe).join(' or '), value);
}

/** One number for both axes, or `[width, height]`. */
export function sizeOf(length: Rule<number>): Rule<Size> {
  return (value, name) => {
    const pair: unknown[] = Array.isArray(value) ? value : [value, value];
    if (pair.length !== 2) refuse(name, 'a number or [width, height]', value);
    return { width: length(pair[0], name), height: length(pair[1], name) };
  };
}

/** An array of at least one item. */
export function shortList<Item>(item: Rule<Item>, maxLength: number): Rule<Item[]> {
  return (value, name) => {
    if (!Array.isArray(value)) refuse(name, 'an array', value);
    integer(1, maxLength)(value.length, `${name}.length`);
    return Array.from(value, (each, i) => item(each, `${name}[${i}]`));
  };
}

export function optional<T>(rule: Rule<T>): Rule<T | undefined>;
export function optional<T>(rule: Rule<T>, fallback: NoInfer<T>): Rule<T>;
export function optional<T>(rule: Rule<T>, fallback?: T): Rule<T | undefined> {
  return (value, name) => (value === undefined ? fallback : rule(value, name));
}

/** Checks an object's fields. It may have others, as a detection that is passed as a region does. */
export function fields<Rules extends Record<string, Rule<unknown>>>(rules: Rules): Rule<Checked<Rules>> {
  return (value, name) => {
    if (!isObject(value)) refuse(name, `an object with ${Object.keys(rules).join(', ')}`, value);
    const checked: Record<string, unknown> = {};
    for (const key in rules) checked[key] = rules[key](value[key], `${name}.${key}`);
    return checked as Checked<Rules>;
  };
}

/** Checks an object that may have no fields but these. */
export function onlyFields<Rules extends Record<string, Rule<unknown>>>(rules: Rules): Rule<Checked<Rules>> {
  const check = fields(rules);
  const names = Object.keys(rules);
  return (value, name) => {
    if (classOf(value) !== 'Object') refuse(name, 'an object', value);
    const unknown = Object.keys(value as object).find((key) => !names.includes(key));
    if (unknown === undefined) return check(value, name);
    throw new VisionError(
      'invalid-argument',
      `${name} has the unknown name ${describe(unknown)}; use ${names.join(', ')}.`,
    );
  };
}

/** Runs rules on something that is not an argument, so that their errors carry another code. */
export function withCode<T>(code: 'invalid-source' | 'invalid-model', check: () => T): T {
  try {
    return check();
  } catch (error) {
    const isRefusal = error instanceof VisionError && error.code === 'invalid-argument';
    throw isRefusal ? new VisionError(code, error.message) : error;
  }
}
