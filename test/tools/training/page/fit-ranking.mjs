// Fits the weights that choose among a photo's outlines, or none of them. See README.md.
import { pageErrors } from '../../../scenes/page/photos.mjs';
import { importModule, importSource } from '../source.mjs';
import { keptPhotos, writeWeights } from './photos.mjs';

const { finish } = await importSource('base/tasks');
const { markArea, copyInAreaNetwork } = await importSource('ops/page/area');
const { chordOf, sidesOf } = await importSource('ops/page/lines');
const { candidatesOfArea, candidatesOfEdges, refined } = await importSource('ops/page/locate');
const { featuresOf } = await importSource('ops/page/ranking');
const heap = (await importModule('test/support/heaps.js')).heapOf('simd');
const network = copyInAreaNetwork(heap);

// Errors of corners, as shares of the photo's diagonal: that of a right outline, and the most that refining takes away.
const [EXACT, BENT, NEAR] = [0.005, 0.02, 0.025];
// The outline of a page that is cut off is right if it has this much of what is in view in common with it.
const OVERLAP = 0.95;
// The network overlooks more real pages than rendered ones, so it is blinded in one of so many photos.
const UNSEEN_EVERY = 10;
const [ROUNDS, RATE, MOMENTUM, DECAY] = [700, 0.7, 0.93, 2e-4];

function overlapOf({ width, height }, shapes) {
  let [both, either] = [0, 0];
  for (let y = 0; y < height; y += 2) {
    const chords = shapes.map((corners) => chordOf(sidesOf(corners), { x: 0, y, dx: 1, dy: 0 }));
    const lengthOf = (...spans) =>
      Math.max(
        0,
        Math.min(width, ...spans.map(([, to]) => to)) - Math.max(0, ...spans.map(([from]) => from)),
      );
    both += lengthOf(...chords);
    either += lengthOf(chords[0]) + lengthOf(chords[1]) - lengthOf(...chords);
  }
  return both / either;
}

function isRight(candidate, scene) {
  const { photo, corners, isExact, isCutOff } = scene;
  if (!corners) return false;
  if (isCutOff) return overlapOf(photo, [corners, candidate.corners]) > OVERLAP;
  const errorOf = (outline) => {
    const [x, y] = [0, 1].map((axis) => outline.corners.map((corner) => corner[axis]));
    return pageErrors({ corners: { x, y } }, scene).corner;
  };
  const tolerance = isExact ? EXACT : BENT;
  return errorOf(candidate) < tolerance + NEAR && errorOf(refined(heap, photo, candidate)) < tolerance;
}

/** The options are a photo's outlines, and no page, whose features are all 0. */
function exampleOf(scene, isUnseen) {
  const area = finish(markArea(heap, network, scene.photo));
  if (isUnseen) for (const values of [area.chances, area.totals]) values.fill(0);
  const candidates = [
    ...finish(candidatesOfArea(heap, area)),
    ...finish(candidatesOfEdges(heap, scene.photo)),
  ];
  return candidates.map((candidate) => ({
    features: featuresOf(area, candidate),
    isRight: isRight(candidate, scene),
  }));
}

/** Gradient descent on the negative log of the softmax of the right options. */
function fit(examples, count) {
  const [weights, velocity] = [0, 1].map(() => new Float64Array(count));
  for (let round = 0; round < ROUNDS; round++) {
    weights.forEach((weight, i) => (velocity[i] = MOMENTUM * velocity[i] + DECAY * weight));
    for (const options of examples) {
      const odds = options.map(({ values }) =>
        Math.exp(values.reduce((sum, value, i) => sum + value * weights[i], 0)),
      );
      const all = odds.reduce((sum, each) => sum + each, 1);
      const right = odds.reduce((sum, each, k) => sum + (options[k].isRight ? each : 0), 0);
      options.forEach(({ values, isRight }, k) => {
        const slope = (odds[k] / all - (isRight ? odds[k] / right : 0)) / examples.length;
        for (let i = 0; i < count; i++) velocity[i] += slope * values[i];
      });
    }
    velocity.forEach((speed, i) => (weights[i] -= RATE * speed));
  }
  return weights;
}

const examples = [];
for await (const scene of keptPhotos()) examples.push(exampleOf(scene, examples.length % UNSEEN_EVERY === 0));
const names = Object.keys(examples.flat()[0].features);
const weights = fit(
  examples.map((options) =>
    options.map(({ features, isRight }) => ({ values: Object.values(features), isRight })),
  ),
  names.length,
);
const named = Object.fromEntries(names.map((name, i) => [name, Number(weights[i].toFixed(2))]));
writeWeights(
  'ranking',
  `/** For the features of ../ranking.ts. */\nexport const RANKING_WEIGHTS = ${JSON.stringify(named)};`,
);
