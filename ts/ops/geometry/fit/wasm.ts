// The hot loops of the robust fit. They take pairs of about unit size around the origin.
import { RansacState } from '../../../../cpp/built/interface';
import type { Heap, Pointer } from '../../../backends/wasm/heap';
import type { Matrix } from '../../../base/matrix';
import type { Steps } from '../../../base/tasks';
import type { TransformKind, Pairs } from './models';

const PAIR_BYTES = 32;
const MATRIX_BYTES = 72;
const REFINEMENT_STEPS = 6;
// How many pairs RANSAC scores between pauses. Drawing a sample costs as much as scoring the second number.
const STEP_PAIRS = 2 ** 21;
const SAMPLE_PAIRS = 256;

export interface Ransac {
  model: TransformKind;
  /** The likeliest first, if that is known. */
  pairs: Pairs;
  weights: Float32Array;
  threshold: number;
  /** At most 65,536. */
  maxSamples: number;
  isEager?: boolean;
  seed: number;
}

/** At most `count` of the pairs, chosen at random and kept in order, and the seed to go on with. */
export function thinPairs(heap: Heap, pairs: Pairs, count: number, seed: number): [Pairs, number] {
  if (pairs.length <= 4 * count) return [pairs, seed];
  return heap.scope(() => {
    const kept = heap.allocate(PAIR_BYTES * count);
    const next = heap.exports.fit_thin(heap.copyIn(pairs), pairs.length / 4, kept, count, seed);
    return [heap.copyOut(Float64Array, kept, 4 * count), next];
  });
}

/** The matrix with the best score that LO-RANSAC finds. */
export function* ransac(
  heap: Heap,
  { model, pairs, weights, threshold, maxSamples, isEager = false, seed }: Ransac,
): Steps<Matrix | undefined> {
  const mark = heap.mark();
  const [state, pairsAt, weightsAt] = [new Uint8Array(RansacState.bytes), pairs, weights].map((array) =>
    heap.copyIn(array),
  );
  const count = weights.length;
  const rounds = STEP_PAIRS / (count + SAMPLE_PAIRS);
  while (
    heap.exports.fit_ransac(
      model.size,
      pairsAt,
      weightsAt,
      count,
      threshold,
      maxSamples,
      isEager,
      seed,
      rounds,
      state,
    )
  ) {
    yield;
  }
  const best = matrixAt(heap, state);
  heap.rewind(mark);
  return best.some((entry) => entry !== 0) ? best : undefined;
}

/** Gauss–Newton steps on the pairs whose error is under `limit`, with weights that fall towards it. */
export function refine(
  heap: Heap,
  model: TransformKind,
  matrix: Matrix,
  pairs: Pairs,
  limit: number,
): Matrix {
  return heap.scope(() => {
    const [pairsAt, refined] = [heap.copyIn(pairs), heap.allocate(MATRIX_BYTES)];
    entriesAt(heap, refined).set(matrix);
    for (let step = 0; step < REFINEMENT_STEPS; step++) {
      heap.exports.fit_refine(model.size, pairsAt, pairs.length / 4, limit, refined);
    }
    return matrixAt(heap, refined);
  });
}

/** A spread would give an array of boxed numbers, and V8 would then box those of every matrix that it meets. */
export function matrixAt(heap: Heap, pointer: Pointer): Matrix {
  const matrix: Matrix = [];
  for (const entry of entriesAt(heap, pointer)) matrix.push(entry);
  return matrix;
}

function entriesAt(heap: Heap, pointer: Pointer): Float64Array {
  return new Float64Array(heap.bytes.buffer, pointer, 9);
}
