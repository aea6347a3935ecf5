// Writes the networks that train.py made into the library.
//   node test/tools/training/people/write.mjs NETWORKS.json
import { readFileSync } from 'node:fs';
import { packed, writeModule } from '../network-source.mjs';

const NAMES = ['coarse', 'fine'];

const rounded = (values) => values.map((value) => Number(value.toPrecision(3)));

function layerText({ weights, scales, biases, ...shape }) {
  const fields = JSON.stringify({ ...shape, scales: rounded(scales), biases: rounded(biases) }).slice(1, -1);
  return `{ ${fields}, weights: ${packed(weights)} }`;
}

const networks = JSON.parse(readFileSync(process.argv[2], 'utf8')).map(
  ({ size, layers, head }, i) =>
    `export const ${NAMES[i]} = { patch: [${size}] as [number, number], filters: [${[...layers, head].map(layerText)}] };\n`,
);
const source = `// Written by test/tools/training/people/write.mjs. NOTICE credits the photos that it was trained on.
import { unpackList } from '../../packed-model.mjs';

${networks.join('\n')}`;
await writeModule('models/bundled/verifiers/people.ts', source);
