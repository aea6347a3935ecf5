import type { Pixels } from '../../base/pixels';
import { frameOfPixels, type Frame } from '../../input/frame';
import { planView, type ViewOptions } from '../../input/view';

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
