// Failures in a visitor's words. The library's own messages are for programmers: they name options and arguments.
import type { VisionError, VisionErrorCode } from 'ocellus';

/** A failure whose message is fit to show. */
export class Problem extends Error {}

export type Explanations = Partial<Record<VisionErrorCode, string>>;

const USUAL: Explanations = {
  'invalid-source': 'This picture cannot be used here. Try another.',
  'too-large': 'That is too much work for one picture. Press Reset, or try a smaller picture.',
  'out-of-memory': 'This device ran out of memory. Try a smaller picture.',
  unsupported: 'This view needs WebAssembly, which this browser lacks or has switched off.',
  'context-lost':
    'The browser took the graphics card away for a moment. Try again, or choose another back end.',
};

/** `particular` has better words for the failures that the caller expects. */
export function explain(error: unknown, particular: Explanations = {}): Problem {
  if (error instanceof Problem) return error;
  const words = { ...USUAL, ...particular }[(error as VisionError).code];
  // A call on an instance that was switched away is no fault.
  if (!words && (error as VisionError).code !== 'disposed') console.error(error);
  return new Problem(words ?? 'Something went wrong. Try again, or reload the page.');
}
