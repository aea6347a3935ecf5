// The evidence for a target in each view of a trial, and the scores that are fitted to it.
import { trials } from '../../scenes/tracking/trials.mjs';
import { fitLogistic } from './logistic.mjs';
import { importModule, importSource } from './source.mjs';

const { scaling } = await importSource('base/matrix');
const { pyramidOf } = await importSource('ops/image/levels');
const { agreementOf } = await importSource('ops/tracking/agreement');
const { evidenceOf } = await importSource('ops/tracking/evidence');
const { alignTarget } = await importSource('ops/tracking/recognise');
const { targetOf } = await importSource('ops/tracking/target');
const heap = (await importModule('test/support/heaps.js')).heapOf('simd');

const SIGNS = {
  size: 0,
  haze: 0,
  differing: -1,
  covered: 1,
  opposed: -1,
  reversed: -1,
  overprinted: -1,
  enclosed: -1,
};
const RIDGE = 0.5;
const ALTERNATIVES = {
  nearCopy: ['QR code', 'code'],
  series: ['card', 'picture'],
  other: ['sleeve', 'code'],
};
// The share of a target that may be hidden.
const MOST_HIDDEN = { first: 0.45, followed: 1 };

export const scenesOf = (samples) => trials(samples, 0, 500);

export function examplesOf({ kind, target: picture, views }) {
  const levelsOf = (image) => pyramidOf(heap, { image: heap.copyInImage(image), toSource: scaling(1) });
  const region = { x: 0, y: 0, width: picture.width, height: picture.height };
  const target = heap.scope(() => targetOf(heap, region, levelsOf(picture)));
  return views.flatMap(({ frame, matrix, isOther, hidden }) =>
    heap.scope(() => {
      const pyramid = levelsOf(frame);
      const alignment = alignTarget({ heap, pyramid }, target, matrix);
      const evidence = alignment && evidenceOf(agreementOf(heap, pyramid, alignment, 'close'));
      return evidence ? [{ kind, hidden, evidence, isRight: !isOther }] : [];
    }),
  );
}

/** Each score gives the odds of the target against one alternative. */
export function fitScores(examples) {
  const mapValues = (object, change) =>
    Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
  return mapValues(MOST_HIDDEN, (most) =>
    mapValues(ALTERNATIVES, (kinds) => {
      const own = examples.filter(({ kind, hidden, isRight }) =>
        isRight ? hidden <= most : kinds.includes(kind),
      );
      return fitLogistic(own, SIGNS, RIDGE);
    }),
  );
}
