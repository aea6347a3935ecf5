// node test/tools/bench/arm64-instructions.mjs
//
// Counts the ARM64 instructions that V8 makes of the hottest loops. These are counts, not times. Bounds checks, stack
// checks and V8's own unrolling are off, so that a count is that of one turn of the loop as it is written.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { compileFlags, exportFlag, linkFlags, Store } from '../../../cpp/compile.mjs';
import { exports } from '../../../cpp/declarations.mjs';
import { translationUnits } from '../../../cpp/sources.mjs';
import { cacheFolder } from '../../../cpp/toolchain.mjs';
import { startTable } from '../../support/text-table.mjs';
import { emulated } from '../../arm64/emulator.mjs';

// A loop is known by its function and by instructions that it has. Of several such loops, the shortest counts.
const LOOPS = [
  ['FAST, two pairs', '16 pixels', 'fast_corners', { umaxv: 1 }],
  ['FAST, eight pairs', '16 pixels', 'fast_corners', { umaxv: 1, umin: 12 }],
  ['FAST, arcs', '16 pixels', 'fast_corners', { eor: 16 }],
  ['Haar stump, halves', '24 windows', 'run_haar_stage', { sqrdmulh: 3 }],
  ['Haar stump, two rectangles', '24 windows', 'run_haar_stage', { sqrdmulh: 3, mla: 3 }],
  ['LBP node', '16 windows', 'run_lbp_stage', { urhadd: 8 }],
  ['Haar planes, step 2', '16 pixels', 'cascade_scan', { uzp2: 2, str: 4 }],
  ['Integral of squares', '8 pixels', 'cascade_scan', { mul: 1, uxtl2: 1 }],
  ['HOG gradients', '4 pixels', 'BlockRows::next', { fdiv: 1, smax: 1 }],
  ['HOG bins and tones', '4 pixels', 'BlockRows::next', { umin: 1, fmul: 8 }],
  ['HOG votes', '4 pixels', 'BlockRows::next', { zip1: 2, str: 4 }],
  ['HOG prefilter', '64 products', 'hog_score', { smull: 8 }],
  ['Matching', '32 pairs', 'nearest_two', { ldrh: 50 }],
];
// Those that cross lanes, or stand for several where x86 has one.
const DEAR = /^(tbl|addv|addp|umaxv|umov|dup|ushl|smull2?|sqxtu?n2?)$/;

async function disassemble() {
  const store = new Store(join(cacheFolder, 'objects'));
  const objects = await Promise.all(
    translationUnits.map((unit) => store.compile(unit, [...compileFlags, '-msimd128'])),
  );
  const module = await store.link(objects, [
    ...linkFlags,
    '-msimd128',
    '--profiling-funcs',
    exportFlag(exports.map(({ name }) => name)),
  ]);
  const flags = [
    ...['--no-liftoff', '--no-wasm-lazy-compilation', '--wasm-num-compilation-tasks=0', '--print-wasm-code'],
    ...['--no-wasm-loop-unrolling', '--no-wasm-bounds-checks', '--no-wasm-stack-checks'],
  ];
  const script = `new WebAssembly.Module(fs.readFileSync(${JSON.stringify(module)}))`;
  return execFileSync(...emulated('node', [...flags, '--eval', script]), {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
}

/** The mnemonics from the target of each backward branch to that branch. */
function loopsOf(listing) {
  const lines = [...listing.matchAll(/^(0x\w+) +\w+ +\w{8} +(\S+)(.*)$/gm)];
  return lines.flatMap(([, address, mnemonic, operands], end) => {
    const target = /^(b|b\.\w+|[ct]bn?z)$/.test(mnemonic) && Number(operands.match(/addr (0x\w+)/)[1]);
    if (!target || target > Number(address)) return [];
    const start = lines.findIndex((line) => Number(line[1]) === target);
    return [lines.slice(start, end + 1).map((line) => line[2])];
  });
}

const listings = (await disassemble()).split(/^name: /m);
const printRow = startTable(['Loop', 'A turn does', 'Instructions', 'Dear ones'], console.log, 28);
for (const [title, work, name, marks] of LOOPS) {
  const count = (loop, mnemonic) => loop.filter((other) => other === mnemonic).length;
  const [loop] = listings
    .filter((listing) => listing.split('\n', 1)[0].includes(name))
    .flatMap(loopsOf)
    .filter((candidate) =>
      Object.entries(marks).every(([mnemonic, least]) => count(candidate, mnemonic) >= least),
    )
    .sort((a, b) => a.length - b.length);
  if (!loop) throw new Error(`${name} has no loop like that of "${title}" any more.`);
  const dear = [...new Set(loop)].filter((mnemonic) => DEAR.test(mnemonic));
  printRow([
    title,
    work,
    String(loop.length),
    dear.map((mnemonic) => `${count(loop, mnemonic)} ${mnemonic}`).join(', '),
  ]);
}
