// The paper's level is a grey closing of a reduced copy, which wipes off strokes and keeps the edges of shadows.
// cpp/page/threshold.cpp then compares each pixel with it.
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import { fitting } from '../../base/into';
import type { Pixels } from '../../base/pixels';
import type { Steps } from '../../base/tasks';
import { stripsOf } from '../../input/frame';
import { graySource } from '../../runtime/arguments';
import { operation } from '../../runtime/operation';
import { optionsOf, viewRules } from '../../runtime/options';
import { intoGray } from '../image/options';
import { loadGrayInSteps } from '../image/wasm';
import { liftSolidInk } from './solid-ink';
import type { PageOperations } from './types';
import { dilated, eroded, reduced, thresholdRows, type Threshold } from './wasm';

const MAX_CELLS = 640;
// In cells. What is wider than twice this is a shadow, a tint or solid ink.
const STROKE_RADIUS = 3;
const NOISE_PROBES = 1000;
const STEP_PIXELS = 2 ** 20;

const checkOptions = optionsOf({ into: intoGray, ...viewRules });

export const binarize = operation<PageOperations, 'binarize'>()({
  name: 'binarize',
  check(source, given) {
    const options = checkOptions(given);
    return { ...options, source: graySource(source, 'source', options) };
  },
  *wasm(heap, { source, into }) {
    const image = yield* loadGrayInSteps(heap, source);
    const threshold = yield* estimateThreshold(heap, image);
    const { width, height } = image;
    const data = fitting(into?.data, width * height) ?? new Uint8Array(width * height);
    for (const strip of stripsOf(image, STEP_PIXELS)) {
      yield;
      heap.scope(() =>
        data.set(thresholdRows(heap, image, threshold, strip.y, strip.height), strip.y * width),
      );
    }
    return { data, width, height };
  },
});

function* estimateThreshold(heap: Heap, image: HeapImage): Steps<Threshold> {
  const { width, height } = image;
  const factor = Math.min(width, height, Math.max(2, Math.ceil(Math.max(width, height) / MAX_CELLS)));
  const read = (): Pixels => ({
    data: heap.bytes.subarray(image.data),
    width,
    height,
    channels: 1,
    stride: width,
  });
  const cells = yield* reduced(heap, read, factor, 0);
  // Eroding by one cell more moves the edge of a shadow outward, so that no dark line is left along it.
  const paper = eroded(heap, dilated(heap, cells, STROKE_RADIUS), STROKE_RADIUS + 1);
  const brightest = dilated(heap, paper, STROKE_RADIUS);
  const bytesOf = ({ data }: HeapImage): Uint8Array<ArrayBuffer> => heap.bytes.subarray(data);
  yield* liftSolidInk({ ...paper, data: bytesOf(paper) }, bytesOf(brightest), bytesOf(cells));
  return { paper, factor, noise: measureNoise(read()) };
}

/**
 * Six deviations of the noise in a 3×3 binomial mean. That is the first quintile of the differences between nearby
 * binomial sums, and so low a quantile is hardly raised by print.
 */
function measureNoise({ data, width, height }: Pixels): number {
  if (width < 7 || height < 3) return 0;
  const column = (at: number): number => data[at] + 2 * data[at + width] + data[at + 2 * width];
  const sum = (at: number): number => column(at) + 2 * column(at + 1) + column(at + 2);
  const differences = new Int32Array(NOISE_PROBES).map((_, i) => {
    const at = Math.floor((i * (height - 2)) / NOISE_PROBES) * width + ((i * 7919) % (width - 6));
    return Math.abs(sum(at) - sum(at + 4));
  });
  return differences.sort()[NOISE_PROBES / 5];
}
