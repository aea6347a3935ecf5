// npm run bench -- [job ids] [options]
//   --sizes 480p,1080p,12mp   the sizes to time; by default, all
//   --quick                   480p alone, in fewer rounds
//   --python PROGRAM          a Python that has OpenCV, for the native column
//   --engine NAME             in chromium, firefox or webkit, not in Node
//   --against FOLDER          compares with the build in this dist folder, row by row, in Node
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { photo } from '../../support/fixtures.mjs';
import { browserHost, findCascades, nodeHost } from './hosts.mjs';
import { headings, jobsFor, SIZES, summarise } from './suite.mjs';
import { startTable } from '../../support/text-table.mjs';

const text = { type: 'string' };
const { values: flags, positionals: ids } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: 'boolean' }, sizes: text, python: text, engine: text, against: text },
});
const sizes = flags.sizes?.split(',') ?? (flags.quick ? ['480p'] : Object.keys(SIZES));
if (!sizes.every((size) => size in SIZES)) throw new Error(`--sizes takes ${Object.keys(SIZES)}.`);
if (flags.engine && (flags.python || flags.against)) throw new Error('--python and --against need Node.');

const cascadeFolder = process.env.OCELLUS_CASCADES ?? '/usr/share/opencv4';
const cascades = existsSync(cascadeFolder) ? findCascades(cascadeFolder) : {};
const CASCADE_ADVICE = "skipped: install Debian's opencv-data, or name OpenCV's cascades in OCELLUS_CASCADES";
const host = await (flags.engine ? browserHost(cascades, flags.engine) : nodeHost(cascades, flags));
const columns = ['opencv', flags.python && 'native', 'jsfeat', 'scalar', flags.against && 'other'].filter(
  Boolean,
);

console.log('Milliseconds a call: the geometric mean, over photos, of medians of interleaved turns.');
console.log("In brackets: a peer's time over that of SIMD; under Scalar, that of OpenCV.js over it.");
try {
  for (const size of sizes.filter((name) => jobsFor(ids, name).length > 0)) {
    const { width, height, photos, frames, rounds } = SIZES[size];
    console.log(`\n${width}×${height}, in ${flags.engine ?? `Node ${process.versions.node}`}\n`);
    await host.load(await Promise.all(photos.map((name) => photo(name, { width, height }))), frames);
    const printRow = startTable(headings(columns), console.log, 33);
    for (const job of jobsFor(ids, size)) {
      if (job.cascade && !cascades[job.cascade]) printRow([job.title, CASCADE_ADVICE]);
      else printRow(summarise(job, await host.time(job, flags.quick ? 3 : rounds), columns));
    }
  }
} finally {
  await host.close();
}
