// Writes ts/models/bundled/face.ts from what train.py exported:
//   node test/tools/training/face/write.mjs WORK/face.json
import { readFileSync } from 'node:fs';
import { fieldsOf, sourceOf, writeModule } from '../network-source.mjs';
import { quantise } from '../quantise.mjs';

/** Seven bits a weight find as many faces as eight. */
const GREATEST_WEIGHT = 63;
/** The logits that become the scores 0 and 4. */
const [LENIENT_LOGIT, USUAL_LOGIT] = [-0.7, 0.22];
/** The least size at which faces are found about as well as larger ones. */
const LEAST_SIZE = 24;
/** The box of `face-haar` is so many times the teacher's, and its centre this share of the way to that of the mouth. */
const [BOX_GROWTH, BOX_DROP] = [1.05, -0.09];

const [SCORE, SIZE, CENTRE, MOUTH_LEFT, MOUTH_RIGHT] = [0, 1, 2, 10, 12];

/** A head is linear, so what is wanted of its channels is done once to its filters. */
function calibrated(head, logitUnit) {
  const length = head.weights.length / head.biases.length;
  const filters = head.biases.map((bias, i) => [bias, ...head.weights.slice(i * length, (i + 1) * length)]);
  filters[SCORE][0] -= LENIENT_LOGIT / logitUnit;
  filters[SIZE] = filters[SIZE].map((value) => BOX_GROWTH * value);
  for (const axis of [0, 1]) {
    const [left, right] = [filters[MOUTH_LEFT + axis], filters[MOUTH_RIGHT + axis]];
    filters[CENTRE + axis] = filters[CENTRE + axis].map(
      (value, i) => value + BOX_DROP * ((left[i] + right[i]) / 2 - value),
    );
  }
  return {
    ...head,
    biases: filters.map(([bias]) => bias),
    weights: filters.flatMap((filter) => filter.slice(1)),
  };
}

const { network: real, heads, logitUnit } = JSON.parse(readFileSync(process.argv[2], 'utf8'));
for (const tensor of real.outputs) real.layers[tensor - 1] = calibrated(real.layers[tensor - 1], logitUnit);
const network = quantise(real, { greatestWeight: GREATEST_WEIGHT });

const model = {
  version: 1,
  units: heads.map(({ unit }) => unit),
  scoreUnit: (4 * logitUnit) / (USUAL_LOGIT - LENIENT_LOGIT),
  leastSize: LEAST_SIZE,
  mostSize: Math.max(...heads.flatMap(({ sizes }) => sizes)),
};
const source = `// Written by test/tools/training/face/write.mjs.
import type { NetworkModel } from '../types';
import { unpackList } from '../packed-model.mjs';
import defaults from './defaults/face';

/*!
This network is Ocellus's own, under the Apache License 2.0. NOTICE credits the photos that trained it, and the model
that labelled them.
*/

/** Faces, from the front to the profile and from about 16 pixels up, each with five landmarks: a dense network. */
const model: NetworkModel = {
${fieldsOf(model)},
network: ${sourceOf(network)},
defaults,
};

export default model;
`;
await writeModule('models/bundled/face.ts', source);
