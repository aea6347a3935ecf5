// The image on which back ends must give known answers.
import type { Pixels } from '../../base/pixels';
import { frameOfPixels, type Frame } from '../../input/frame';
import { planView, type ViewOptions } from '../../input/view';
import { pyramidSteps, type HalveStep } from './pyramid-steps';

let sample: Pixels | undefined;

/** Opaque noise of odd size. Its grey sums pass 2^16, which a GPU with narrow integers gets wrong. */
export function samplePixels(): Pixels {
  return (sample ??= noise(45, 35));
}

function noise(width: number, height: number): Pixels {
  const data = new Uint8Array(4 * width * height);
  for (let i = 0, state = 1; i < data.length; i++) {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    data[i] = i % 4 === 3 ? 255 : state >>> 24;
  }
  return { data, width, height, channels: 4, stride: 4 * width };
}

export function sampleFrame(options: ViewOptions = {}): Frame {
  const pixels = samplePixels();
  return frameOfPixels(pixels, planView(pixels, options, 'the sample'), true);
}

/** Of the answers for the sample. A test derives them from the plain references. */
export const CHECKSUMS = {
  gray: 826497047,
  resize: 3823942071,
  halve: 3467181485,
  sample: 424138021,
};

/** FNV-1a. */
export function checksum(numbers: ArrayLike<number>): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < numbers.length; i++) hash = Math.imul(hash ^ numbers[i], 0x01000193);
  return hash >>> 0;
}

export const REDUCED = { maxSide: 31 };

export const oneHalving = (): HalveStep[] => pyramidSteps(sampleFrame().view.size, 2);
