// Writes the networks that train.py made into the library.
//   node test/tools/training/people/write.mjs NETWORKS.json
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { packList } from '../../../../ts/models/packed-model.mjs';

const NAMES = ['coarse', 'fine'];

const rounded = (values) => values.map((value) => Number(value.toPrecision(3)));

function layerText({ weights, scales, biases, ...shape }) {
  const fields = JSON.stringify({ ...shape, scales: rounded(scales), biases: rounded(biases) }).slice(1, -1);
  return `{ ${fields}, weights: /* @__PURE__ */ unpackList(${JSON.stringify(packList(weights))}) }`;
}

const networks = JSON.parse(readFileSync(process.argv[2], 'utf8')).map(
  ({ size, layers, head }, i) =>
    `export const ${NAMES[i]} = { patch: [${size}] as [number, number], filters: [${[...layers, head].map(layerText)}] };\n`,
);
const source = `// Written by test/tools/training/people/write.mjs. NOTICE credits the photos that it was trained on.
import { unpackList } from '../../packed-model.mjs';

${networks.join('\n')}`;
const filepath = fileURLToPath(new URL('../../../../ts/models/bundled/verifiers/people.ts', import.meta.url));
writeFileSync(filepath, await format(source, { ...(await resolveConfig(filepath)), filepath }));
