/** The position of each name is its number in cpp/core/border.h and glsl/core/border.glsl. */
export const BORDERS = ['reflect', 'replicate', 'constant'] as const;

/** What lies outside an image: its mirror without the edge repeated, the edge itself, or `borderValue`. */
export type Border = (typeof BORDERS)[number];

export interface Surround {
  border: Border;
  borderValue: number;
}
