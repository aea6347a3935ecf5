// Options that several operations share.
import { VisionError } from '../core/errors';
import type { Frame } from '../core/frame';
import { sameSize } from '../core/geometry';
import type { SourceRequest } from '../core/job';
import { above, cap, classOf, fields, oneOf, onlyFields, optional, real, refuse } from '../core/rules';
import type { Checked, Rule } from '../core/rules';
import type { ViewOptions } from '../core/view';

export const signal: Rule<AbortSignal | undefined> = (value, name) =>
  value === undefined || classOf(value) === 'AbortSignal'
    ? (value as AbortSignal | undefined)
    : refuse(name, 'an AbortSignal', value);

export const backendRule = optional(oneOf(['auto', 'wasm-simd', 'wasm', 'webgl2']), 'auto');

export const region = optional(fields({ x: real(), y: real(), width: above(0), height: above(0) }));

export const viewRules = { region, maxSide: cap };

/** Makes the checker of an operation's options. Every operation takes `signal`. */
export function optionsOf<Rules extends Record<string, Rule<unknown>>>(
  rules: Rules,
): (options: unknown) => Checked<Rules> & { signal?: AbortSignal } {
  const check = onlyFields({ ...rules, signal });
  return (options = {}) => check(options, 'options') as Checked<Rules>;
}

/** What errors call the mask, and what tells its request from the sources'. */
export const MASK = 'options.mask';

/** The source, and after it the mask if there is one, under the same region. */
export function sourceAndMask(source: unknown, options: ViewOptions & { mask?: unknown }): SourceRequest[] {
  const requests = [{ source, name: 'source', view: options }];
  if (options.mask !== undefined) requests.push({ source: options.mask, name: MASK, view: options });
  return requests;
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
