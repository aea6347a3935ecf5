// The evidence for every placement that `align` considers in a pair, and whether it is right.
import { worstError } from '../../scenes/align/pairs.mjs';
import { importModule, importSource } from './source.mjs';

const { finish } = await importSource('base/tasks');
const { frameOfGray } = await importSource('input/frame');
const { register } = await importSource('ops/align/register');
const { MODELS } = await importSource('ops/geometry/fit/models');
const heap = (await importModule('test/support/heaps.js')).heapOf('simd');

// In pixels. No homography fits a changed scene exactly, and in a deep one a fit to any wall is right.
const TOLERANCE = { changed: 20, steep: 20, deep: 60 };
// The truth steers the search, so the examples do not depend on earlier weights. These log odds make it look past a
// glance, and stop at the first views that give the right placement.
const [RIGHT, WRONG] = [3, -9];

export function examplesOf(scene) {
  const examples = [];
  const score = (kind, evidence, matrix) => {
    const isRight = Boolean(scene.truth) && worstError(matrix, scene) <= (TOLERANCE[scene.group] ?? 10);
    examples.push({ kind, evidence, isRight });
    return isRight ? RIGHT : WRONG;
  };
  const frames = [scene.source, scene.reference].map(frameOfGray);
  heap.scope(() => finish(register(heap, frames, MODELS.homography, score)));
  // A fit to a small part of a deep scene is neither right nor wrong.
  return examples.filter(
    ({ evidence, isRight }) => scene.group !== 'deep' || !isRight || evidence.coverage > Math.log(0.5),
  );
}
