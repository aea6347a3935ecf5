// Collects samples for one network of a verifier, fits it in Python, and writes it into the library.
import { execFileSync } from 'node:child_process';
import { closeSync, existsSync, openSync, readFileSync, renameSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { packed, writeModule } from './network-source.mjs';
import { importSource } from './source.mjs';

const { rotation } = await importSource('ops/detect/poses');
const { blankImage } = await importSource('ops/detect/sampler');
const { verifierRule } = await importSource('ops/detect/verifier/check');
const { featuresOf } = await importSource('ops/detect/verifier/feature-network');
const { examinerOf } = await importSource('ops/detect/verifier/verify');

const beside = (path) => fileURLToPath(new URL(path, import.meta.url));

/** The targets that move `pose` onto `object`. */
export function correctionOf(pose, object) {
  const [cos, sin] = rotation(pose.angle);
  const [x, y] = [(object.centreX - pose.centreX) / pose.width, (object.centreY - pose.centreY) / pose.width];
  const growth = object.width / pose.width - 1;
  return [x * cos + y * sin, y * cos - x * sin, growth, growth, object.angle - pose.angle];
}

/** Makes the function that gives what a network of this shape sees of a pose: HOG features, or else pixels. */
function viewerOf({ cells, cellSize, patch, context }) {
  if (cells) return featuresOf({ cells: { width: cells, height: cells }, cellSize, context });
  const pixels = blankImage({ width: patch, height: patch });
  return (sample, pose) =>
    sample({ ...pose, width: context * pose.height, height: context * pose.height }, pixels).data;
}

/** Gives the path of a file of samples. Unless that exists, `collect` gets the function that adds one. */
export async function samplesOf(work, name, shape, collect) {
  const path = join(work, `${name}.samples`);
  if (existsSync(path)) return path;
  const features = viewerOf(shape);
  const file = openSync(`${path}.part`, 'w');
  await collect((sample, pose, label = 0, correction = [0, 0, 0, 0, 0]) => {
    const targets = new Float32Array([label, ...correction]);
    writeSync(file, Buffer.concat([features(sample, pose), Buffer.from(targets.buffer)]));
  });
  closeSync(file);
  renameSync(`${path}.part`, path);
  return path;
}

/** Gives the network that fits the samples. */
export function fit(work, name, { hidden, epochs, ...shape }, samples) {
  const path = join(work, `${name}.json`);
  if (!existsSync(path)) {
    const script = shape.cells
      ? [beside('fit-perceptron.py'), 9 * shape.cells ** 2, hidden]
      : [beside('fit-convolution.py'), shape.patch];
    const args = [...script, epochs, ...samples].map(String);
    writeFileSync(path, execFileSync('python3', args, { stdio: ['ignore', 'pipe', 'inherit'] }));
  }
  return { ...shape, ...JSON.parse(readFileSync(path, 'utf8')) };
}

/** Makes the function that examines a candidate with a perceptron. */
export function examinerFor(network) {
  const { networks } = verifierRule({ networks: [{ ...network, threshold: 0 }], support: 0 }, 'verifier');
  return examinerOf(networks[0]);
}

/** Writes ts/models/bundled/verifiers/NAME.ts, which exports each of `networks` by its name. */
export async function writeNetworks(name, networks) {
  const layerText = ({ weights, ...rest }) =>
    `{ ${JSON.stringify(rest).slice(1, -1)}, weights: ${packed(weights)} }`;
  const exports = Object.entries(networks).map(([key, { layers, filters, ...rest }]) => {
    const list = `${layers ? 'layers' : 'filters'}: [${(layers ?? filters).map(layerText)}]`;
    return `export const ${key} = {\n${JSON.stringify(rest).slice(1, -1)}, ${list} };\n`;
  });
  const source = `// Written by test/tools/training/train-${name}.mjs. NOTICE credits the photos that it was trained on.
import { unpackList } from '../../packed-model.mjs';

${exports.join('\n')}`;
  await writeModule(`models/bundled/verifiers/${name}.ts`, source);
}
