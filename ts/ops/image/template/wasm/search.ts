// Scores every place of a template in an image, and takes the best.
import { BestPlace, TemplateSearch, type PlaceMap } from '../../../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../../../backends/wasm/heap';
import type { Steps } from '../../../../base/tasks';
import { inRowRanges } from '../../wasm';
import { planCorrelation } from '../plan';
import { correlate, NO_IMAGE, type Operand } from './correlate';

export interface SearchSettings {
  maxMatches: number;
  minScore: number;
  /** Which pixels of the template count. */
  templateMask?: HeapImage;
  /** Where in the image the centre of a match may lie. */
  imageMask?: HeapImage;
}

// Smaller numbers lose less in single precision.
const MID_GRAY = 128;
// Under a mask the variance comes from transforms. Up to this, in squared grey levels, it may be all rounding error.
const MASKED_FLAT_VARIANCE = 1 / 16;
const PLACES_A_STEP = 64;

/** The top left corners of the matches, best first. A flat template has none. */
export function* findTemplate(
  heap: Heap,
  image: HeapImage,
  template: HeapImage,
  { maxMatches, minScore, templateMask: mask, imageMask }: SearchSettings,
): Steps<BestPlace[]> {
  const { count, mean, spread } = yield* describeTemplate(heap, template, mask);
  if (!(spread > 0)) return [];
  const size = { width: image.width - template.width + 1, height: image.height - template.height + 1 };
  const stride = (size.width + 3) & ~3;
  const newMap = (): PlaceMap => ({ ...size, stride, values: heap.allocate(4 * stride * size.height) });
  const plan = planCorrelation(template, size);
  const gain = plan.transform.width * plan.transform.height;
  const pixels: Operand = { image, centre: MID_GRAY, power: 1 };
  const kernel: Operand = { image: template, centre: mean, power: 1, mask };

  const scores = newMap();
  const spreads = mask && newMap();
  if (spreads) {
    yield* correlate(heap, plan, pixels, { ...kernel, power: 0 }, spreads);
    yield* correlate(heap, plan, { ...pixels, power: 2 }, { ...kernel, power: 0 }, scores);
    yield* inRowRanges(size.height, stride, (first, end) => {
      const [start, length] = [4 * first * stride, (end - first) * stride];
      heap.exports.spreads_from_sums(spreads.values + start, scores.values + start, length, count, gain);
    });
  }
  yield* correlate(heap, plan, pixels, kernel, scores);

  const zeros = (length: number): number => heap.copyIn(new Int32Array(length + 4));
  const centres = { x: template.width >> 1, y: template.height >> 1, ...size };
  const search = heap.copyInStruct(TemplateSearch, {
    scores,
    spreads: spreads?.values ?? 0,
    flatSpread: mask ? MASKED_FLAT_VARIANCE * count : 0,
    scale: 1 / (gain * Math.sqrt(spread)),
    image,
    templateWidth: template.width,
    templateHeight: template.height,
    allowed: imageMask ? heap.region(imageMask, centres) : NO_IMAGE,
    columnSums: zeros(image.width),
    columnSquares: zeros(image.width),
    rowBounds: zeros(size.height),
  });
  yield* inRowRanges(size.height, image.width, (first, end) => heap.exports.score_places(search, first, end));

  const places: BestPlace[] = [];
  const taken = heap.allocate(PLACES_A_STEP * BestPlace.bytes);
  for (;;) {
    const wanted = Math.min(PLACES_A_STEP, maxMatches - places.length);
    const found = heap.exports.take_best_places(search, minScore, taken, wanted);
    const numbers = heap.copyOut(Float32Array, taken, 3 * found);
    for (let i = 0; i < 3 * found; i += 3)
      places.push({ x: numbers[i], y: numbers[i + 1], score: numbers[i + 2] });
    if (found < PLACES_A_STEP) return places;
    yield;
  }
}

/** The spread is the sum of the squared differences from the mean. */
function* describeTemplate(
  heap: Heap,
  template: HeapImage,
  mask?: HeapImage,
): Steps<{ count: number; mean: number; spread: number }> {
  const sums = heap.copyIn(new Float64Array(3));
  yield* inRowRanges(template.height, template.width, (first, end) =>
    heap.exports.sum_template(template.handle, mask?.handle ?? 0, sums, first, end),
  );
  const [count, sum, squares] = heap.copyOut(Float64Array, sums, 3);
  return { count, mean: sum / count, spread: squares - (sum / count) * sum };
}
