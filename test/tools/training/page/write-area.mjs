// Turns what train_page.py wrote into ts/ops/page/weights/area.ts.
import { readFileSync } from 'node:fs';
import { sourceOf, writeModule } from '../network-source.mjs';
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

const network = quantise(real, { greatestWeight: Number(greatestWeight) });
await writeModule(
  'ops/page/weights/area.ts',
  `// Written by test/tools/training/page/write-area.mjs. NOTICE credits the photos that it was trained on.
import { unpackList } from '../../../models/packed-model.mjs';
import type { Network } from '../../network';

/** A function, so that nothing is unpacked at import. */
export const areaNetwork = (): Network => (${sourceOf(network)});
`,
);
