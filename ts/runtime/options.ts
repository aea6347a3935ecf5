// Options that several operations share.
import { VisionError } from '../base/errors';
import { sameSize } from '../base/rectangles';
import {
  above,
  cap,
  classOf,
  fields,
  oneOf,
  onlyFields,
  optional,
  real,
  refuse,
  type Checked,
  type Rule,
} from '../base/rules';
import type { Frame } from '../input/frame';
import { rgbaSource, type SourceArgument } from './arguments';

const signal: Rule<AbortSignal | undefined> = (value, name) =>
  value === undefined || classOf(value) === 'AbortSignal'
    ? (value as AbortSignal | undefined)
    : refuse(name, 'an AbortSignal', value);

/** A function of the caller's, if there is one. What it throws is the caller's fault, and is named so. */
export const callbackRule: Rule<((...args: unknown[]) => void) | undefined> = (value, name) => {
  if (value === undefined) return undefined;
  if (typeof value !== 'function') refuse(name, 'a function', value);
  return (...args) => {
    try {
      value(...args);
    } catch (error) {
      throw new VisionError('invalid-argument', `${name} threw: ${String(error)}`, error);
    }
  };
};

export const backendRule = optional(oneOf(['auto', 'wasm-simd', 'wasm', 'webgl2']), 'auto');

export const rectRule = fields({ x: real(), y: real(), width: above(0), height: above(0) });

export const regionRule = optional(rectRule);

export const viewRules = { region: regionRule, maxSide: cap };

/** Makes the checker of an operation's options. Every operation takes `signal`. */
export function optionsOf<Rules extends Record<string, Rule<unknown>>>(
  rules: Rules,
): (options: unknown) => Checked<Rules> & { signal?: AbortSignal } {
  const check = onlyFields({ ...rules, signal });
  return (options = {}) => check(options, 'options') as Checked<Rules>;
}

export const MASK = 'options.mask';

/** The mask if there is one. It is judged whole, since its paint may lie outside the region, and in colour. */
export function maskOf(options: { mask?: unknown }): SourceArgument | undefined {
  return options.mask === undefined ? undefined : rgbaSource(options.mask, MASK);
}

export function requireSameSize(frame: Frame, name: string, other: Frame, otherName: string): void {
  const [size, expected] = [frame.view.source, other.view.source];
  if (sameSize(size, expected)) return;
  throw new VisionError(
    'invalid-argument',
    `${name} must have the size of ${otherName}, ${expected.width}×${expected.height}; ` +
      `got ${size.width}×${size.height}.`,
  );
}
