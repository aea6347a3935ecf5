import { integer, oneOf, optional } from '../../base/rules';

/** The position of each name is its number in cpp/core/border.h and glsl/core/border.glsl. */
export const BORDERS = ['reflect', 'replicate', 'constant'] as const;

/** The image's mirror without the edge repeated, its edge, or `borderValue`. */
export type Border = (typeof BORDERS)[number];

export interface Surround {
  border: Border;
  borderValue: number;
}

/** The default border depends on the variant, so it is left open here. */
export const borderRules = { border: optional(oneOf(BORDERS)), borderValue: optional(integer(0, 255), 0) };

export function defaultBorder(variant: string): Border {
  return variant === 'opencv' ? 'reflect' : 'replicate';
}

/** The index that stands in for any `index` of a line under `'reflect'`. */
export function reflect(index: number, length: number): number {
  if (length === 1) return 0;
  const phase = Math.abs(index) % (2 * length - 2);
  return Math.min(phase, 2 * length - 2 - phase);
}

/** What a filter sees outside the image. */
export interface BorderOptions {
  /** Default: `'reflect'` for the `'opencv'` variant, and otherwise `'replicate'`. */
  border?: Border;
  /** The grey level, 0 to 255, of the `'constant'` border. Default: 0. */
  borderValue?: number;
}
