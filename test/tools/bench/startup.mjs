// Times start-up in fresh Node processes, and weighs the script-tag files.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { startTable } from '../../support/text-table.mjs';
import { median } from './timing.mjs';

// Each prints the milliseconds that loading took, and those from there to the first corners.
const PROGRAMS = {
  Ocellus: `const { createVision } = await import('ocellus');
    mark();
    await (await createVision()).fast({ data, width: 640, height: 480 });`,
  'OpenCV.js': `const { loadOpenCV } = (await import('node:module')).createRequire(process.cwd() + '/')('@opencvjs/node');
    mark();
    const cv = await loadOpenCV();
    new cv.FastFeatureDetector().detect(cv.matFromArray(480, 640, cv.CV_8UC1, data), new cv.KeyPointVector());`,
};

function run(program) {
  const source = `const data = new Uint8Array(640 * 480).map((_, i) => (((i % 640) >> 5) * (i >> 14)) * 37 + (i % 3));
    const times = [];
    const mark = () => times.push(performance.now());
    mark(); ${program} mark();
    console.log(JSON.stringify([times[1] - times[0], times[2] - times[1]]));`;
  return JSON.parse(
    execFileSync(process.execPath, ['--input-type=module', '--eval', source], { encoding: 'utf8' }),
  );
}

const printTimes = startTable(['Median of 11 processes', 'Import, ms', 'Then first corners, ms']);
for (const [name, program] of Object.entries(PROGRAMS)) {
  const runs = Array.from({ length: 11 }, () => run(program));
  printTimes([name, ...[0, 1].map((step) => median(runs.map((times) => times[step])).toFixed(1))]);
}

console.log();
const printSize = startTable(['File', 'KB', 'KB gzipped']);
for (const file of readdirSync('dist', { recursive: true }).filter((name) => name.endsWith('.min.js'))) {
  const bytes = readFileSync(`dist/${file}`);
  printSize([file, ...[bytes, gzipSync(bytes)].map(({ length }) => (length / 1000).toFixed(1))]);
}
