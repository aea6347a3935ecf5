// npm run bench -- [job ids] [--quick] [--python PROGRAM]
// --quick times 640×480 alone, in fewer rounds. --python names one that has OpenCV, for the native column.
import { existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import jsfeat from 'jsfeat';
import { createVision } from 'ocellus';
import { fixturePath, grayPhoto, photo } from '../support/fixtures.mjs';
import { cv } from '../support/opencv.mjs';
import { compare } from './compare.mjs';
import { JOBS } from './jobs/index.mjs';
import { geometricMean } from './timing.mjs';

const PHOTOS = ['graf1', 'street', 'astronaut'];
const SIZES = [
  { width: 640, height: 480 },
  { width: 1920, height: 1080 },
];

const { values: flags, positionals: ids } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: 'boolean' }, python: { type: 'string' } },
});
const instances = {
  simd: await createVision({ backend: 'wasm-simd' }),
  scalar: await createVision({ backend: 'wasm' }),
};
const optional = (name) => import(name).catch(() => ({}));
const models = { parseCascade: (await optional('ocellus/parse')).parseCascade };
for (const [key, name] of Object.entries({
  face: 'face',
  faceLbp: 'face-lbp',
  eye: 'eye',
  people: 'people',
})) {
  models[key] = (await optional(`ocellus/models/${name}`)).default;
}
const loadCascade = async (name) =>
  readFileSync(
    [
      fixturePath(`cascades/${name}.xml`),
      `/usr/share/opencv4/haarcascades/${name}.xml`,
      `/usr/share/opencv4/lbpcascades/${name}.xml`,
    ].find(existsSync),
    'utf8',
  );

for (const size of flags.quick ? SIZES.slice(0, 1) : SIZES) {
  console.log(`\n${size.width}×${size.height}`);
  for (const job of JOBS.filter(({ id }) => ids.length === 0 || ids.includes(id))) {
    if (job.oneSize && size !== SIZES[0]) continue;
    const results = [];
    for (const name of PHOTOS) {
      const [rgba, gray] = [await photo(name, size), await grayPhoto(name, size)];
      const kit = { cv, jsfeat, rgba, gray, models, loadCascade, vision: instances.simd };
      results.push(await compare(job, kit, instances, {}, { rounds: flags.quick ? 5 : 11 }));
    }
    const mean = (name) => geometricMean(results.map((times) => times[name]));
    const cells = Object.keys(results[0]).map(
      (name) => `${name} ${mean(name).toPrecision(3)} ms (${(mean('opencv') / mean(name)).toFixed(1)}×)`,
    );
    console.log(job.title.padEnd(24), cells.join('  '));
  }
}
