// Collects samples for one network of a verifier, fits it with fit-verifier.py, and writes it into the library.
import { execFileSync } from 'node:child_process';
import { closeSync, existsSync, openSync, readFileSync, renameSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { packList } from '../../ts/models/packed-model.mjs';
import { importSource } from './source.mjs';

const { rotation } = await importSource('ops/detect/poses');
const { verifierRule } = await importSource('ops/detect/verifier/check');
const { examinerOf, featuresOf } = await importSource('ops/detect/verifier/verify');

const beside = (path) => fileURLToPath(new URL(path, import.meta.url));

/** The targets that move `pose` onto `object`. */
export function correctionOf(pose, object) {
  const [cos, sin] = rotation(pose.angle);
  const [x, y] = [(object.centreX - pose.centreX) / pose.width, (object.centreY - pose.centreY) / pose.width];
  const growth = object.width / pose.width - 1;
  return [x * cos + y * sin, y * cos - x * sin, growth, growth, object.angle - pose.angle];
}

/** Gives the path of a file of samples. Unless that exists, `collect` gets the function that adds one. */
export async function samplesOf(work, name, { cells, cellSize, context }, collect) {
  const path = join(work, `${name}.samples`);
  if (existsSync(path)) return path;
  const features = featuresOf({ cells: { width: cells, height: cells }, cellSize, context });
  const file = openSync(`${path}.part`, 'w');
  await collect((sample, pose, label = 0, correction = [0, 0, 0, 0, 0]) => {
    const targets = new Float32Array([label, ...correction]);
    writeSync(file, Buffer.concat([features(sample, pose), Buffer.from(targets.buffer)]));
  });
  closeSync(file);
  renameSync(`${path}.part`, path);
  return path;
}

/** Gives the network, and the function that examines a candidate with it. */
export function fit(work, name, { hidden, epochs, ...shape }, samples) {
  const path = join(work, `${name}.json`);
  if (!existsSync(path)) {
    const args = [beside('fit-verifier.py'), 9 * shape.cells ** 2, hidden, epochs, ...samples];
    writeFileSync(path, execFileSync('python3', args.map(String), { stdio: ['ignore', 'pipe', 'inherit'] }));
  }
  const network = { ...shape, ...JSON.parse(readFileSync(path, 'utf8')) };
  const { networks } = verifierRule({ networks: [{ ...network, threshold: 0 }], support: 0 }, name);
  return { network, examine: examinerOf(networks[0]) };
}

/** Writes ts/models/bundled/verifiers/NAME.ts, which exports each of `networks` by its name. */
export async function writeNetworks(name, networks) {
  const layerText = ({ weights, biases }) =>
    `{ weights: /* @__PURE__ */ unpackList(${JSON.stringify(packList(weights))}), biases: [${biases}] }`;
  const exports = Object.entries(networks).map(
    ([key, { layers, ...rest }]) =>
      `export const ${key} = {\n${JSON.stringify(rest).slice(1, -1)}, layers: [${layers.map(layerText)}] };\n`,
  );
  const source = `// Written by test/training/train-${name}.mjs. NOTICE credits the photos that it was trained on.
import { unpackList } from '../../packed-model.mjs';

${exports.join('\n')}`;
  const filepath = beside(`../../ts/models/bundled/verifiers/${name}.ts`);
  writeFileSync(filepath, await format(source, { ...(await resolveConfig(filepath)), filepath }));
}
