// The evidence for every placement that `align` considers in a pair, and the scores that are fitted to it.
import { changedScenes, deepScenes, repeatingScenes, starScenes } from '../../scenes/align/crops.mjs';
import { alignmentScenes, worstError } from '../../scenes/align/pairs.mjs';
import { wornFormScenes } from '../../scenes/align/worn-forms.mjs';
import { fitLogistic } from './logistic.mjs';
import { importModule, importSource } from './source.mjs';

const { finish } = await importSource('base/tasks');
const { frameOfGray } = await importSource('input/frame');
const { register } = await importSource('ops/align/register');
const { MODELS } = await importSource('ops/geometry/fit/models');
const heap = (await importModule('test/support/heaps.js')).heapOf('simd');

// In pixels. No homography fits a changed scene or a bent sheet exactly, and in a deep one a fit to any wall is right.
const TOLERANCE = { changed: 20, steep: 20, deep: 60, 'worn form': 25, 'worn photo': 25, 'worn copy': 25 };
// The truth steers the search, so the examples do not depend on earlier weights. These log odds make it look past a
// glance, and stop at the first views that give the right placement.
const [RIGHT, WRONG] = [3, -9];

const OVERLAP = { patches: 1, coverage: 1, unreached: -1, distinctness: 1 };
const MATCHES = { explained: 1, explainedShare: 1 };
const PRINT = { missing: -1, slipping: -1, words: 1, spread: 1 };
const RIDGE = 0.4;

export async function* scenesOf(samples) {
  yield* repeatingScenes(samples, 0, 1000);
  yield* changedScenes(samples, 0, 180);
  yield* starScenes(0, 16);
  yield* alignmentScenes(samples, 0);
  yield* deepScenes(samples, 0, 120);
  yield* wornFormScenes(samples, 0, 210);
}

export function examplesOf(scene) {
  const examples = [];
  const score = (evidence, matrix) => {
    const isRight = Boolean(scene.truth) && worstError(matrix, scene) <= (TOLERANCE[scene.group] ?? 10);
    if (Object.values(evidence).every(Number.isFinite))
      examples.push({ group: scene.group, evidence, isRight });
    return isRight ? RIGHT : WRONG;
  };
  const frames = [scene.source, scene.reference].map(frameOfGray);
  heap.scope(() => finish(register(heap, frames, MODELS.homography, score)));
  // A fit to a small part of a deep scene is neither right nor wrong.
  return examples.filter(
    ({ evidence, isRight }) => scene.group !== 'deep' || !isRight || evidence.coverage > Math.log(0.5),
  );
}

export function fitScores(examples) {
  const isForm = ({ evidence }) => 'missing' in evidence;
  const isCopy = ({ group }) => group.endsWith('copy');
  // Only the print tells a form from its reworded twin, so such a pair would mislead the score that has no eye for that.
  const photos = examples.filter((example) => !isForm(example) && !example.group.startsWith('reworded'));
  const fitForms = (flat, isOwn = () => true) => {
    const own = examples.filter(
      (example) => example.evidence.flat === flat && (!example.isRight || isOwn(example)),
    );
    return fitLogistic(own, { ...OVERLAP, ...MATCHES, ...PRINT }, RIDGE);
  };
  return {
    photo: fitLogistic(photos, { ...OVERLAP, ...MATCHES, misfit: -1, differing: -1 }, RIDGE),
    blank: fitForms(1, (example) => !isCopy(example)),
    copy: fitForms(1, isCopy),
    sheet: fitForms(0),
  };
}
