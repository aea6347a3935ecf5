// npm run bench -- [job ids] [--quick] [--python PROGRAM] [--engine chromium|firefox|webkit]
// --quick times 640×480 alone, in fewer rounds. --python names one that has OpenCV, for the native column.
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { grayPhoto, photo } from '../support/fixtures.mjs';
import { browserHost, findCascades, nodeHost } from './hosts.mjs';
import { COLUMNS, jobsFor, PHOTOS, summarise } from './suite.mjs';
import { startTable } from './table.mjs';

const PASSES = [
  { size: { width: 640, height: 480 }, rounds: 11 },
  // OpenCV.js takes seconds a call here.
  { size: { width: 1920, height: 1080 }, rounds: 3 },
];

const { values: flags, positionals: ids } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: 'boolean' }, python: { type: 'string' }, engine: { type: 'string' } },
});
const cascadeFolder = process.env.OCELLUS_CASCADES ?? '/usr/share/opencv4';
const cascades = existsSync(cascadeFolder) ? findCascades(cascadeFolder) : {};
const CASCADE_ADVICE = "skipped: install Debian's opencv-data, or name OpenCV's cascades in OCELLUS_CASCADES";
const host = await (flags.engine ? browserHost(cascades, flags.engine) : nodeHost(cascades, flags.python));

console.log('Milliseconds a call: the geometric mean, over three photos, of medians of interleaved turns.');
console.log("In brackets: a peer's time over that of SIMD; under Scalar, that of OpenCV.js over it.");
try {
  for (const { size, rounds } of flags.quick ? [{ ...PASSES[0], rounds: 5 }] : PASSES) {
    console.log(`\n${size.width}×${size.height}, in ${flags.engine ?? `Node ${process.versions.node}`}\n`);
    const photos = [];
    for (const name of PHOTOS)
      photos.push({ rgba: await photo(name, size), gray: await grayPhoto(name, size) });
    const printRow = startTable(COLUMNS);
    for (const job of jobsFor(ids, size)) {
      if (job.cascade && !cascades[job.cascade]) {
        printRow([job.title, CASCADE_ADVICE]);
        continue;
      }
      const results = [];
      for (const images of photos) results.push(await host.time(job, images, rounds));
      printRow(summarise(job, results, size));
    }
  }
} finally {
  await host.close();
}
