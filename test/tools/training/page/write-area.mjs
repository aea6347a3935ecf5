// Turns what train_page.py wrote into ts/ops/page/weights/area.ts.
import { readFileSync, writeFileSync } from 'node:fs';
import { packList } from '../../../../ts/models/packed-model.mjs';
import { quantise } from '../quantise.mjs';

const [file, greatestWeight = 63] = process.argv.slice(2);
if (!file) throw new Error('Usage: node test/tools/training/page/write-area.mjs page.json');

const real = JSON.parse(readFileSync(file, 'utf8'));
// The head's second filter marks edges, which only helps the training.
const head = real.layers.at(-1);
Object.assign(head, {
  weights: head.weights.slice(0, head.weights.length / 2),
  biases: head.biases.slice(0, 1),
});

const { layers, ...network } = quantise(real, { greatestWeight: Number(greatestWeight) });
const packed = layers.map(({ weights, steps, biases, ...layer }) =>
  weights ? { ...layer, lists: [weights, steps, biases].map((list) => packList(Array.from(list))) } : layer,
);
writeFileSync(
  new URL('../../../../ts/ops/page/weights/area.ts', import.meta.url),
  `// Written by test/tools/training/page/write-area.mjs. NOTICE credits the photos that it was trained on.
import type { PackedList } from '../../../models/packed-model.mjs';
import type { Network, NetworkLayer } from '../../network';

/** A layer's \`lists\` are its weights, steps and biases. */
export const AREA_NETWORK: Omit<Network, 'layers'> & { layers: (NetworkLayer & { lists?: PackedList[] })[] } = {
  ...${JSON.stringify(network)},
  layers: [
${packed.map((layer) => `    ${JSON.stringify(layer)},`).join('\n')}
  ],
};
`,
);
