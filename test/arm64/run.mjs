// node test/arm64/run.mjs
//
// Runs the conformance table and the hot-code check on both WebAssembly builds, in JavaScriptCore and V8 for ARM64,
// under emulation. It needs Debian and a built dist/, and installs the rest.
//
// The table's references would take a quarter of an hour there. So the table runs here first, and every call that it
// makes into WebAssembly is recorded. Each engine makes the same calls on the same memory, and must give the same
// bytes. A case that does not is run there in full. The hot-code check runs the whole library there.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createVision } from 'ocellus';
import { fileOf, modules } from '../../cpp/modules.mjs';
import { scene } from '../conformance/inputs.mjs';
import { caseNames, runCase } from '../conformance/table.mjs';
import { EVERY_OPERATION } from '../conformance/warm-up.mjs';
import { bundle } from '../support/bundle.mjs';
import { models } from '../support/models.mjs';
import { LIBRARY_SCRIPTS } from '../support/pages.mjs';
import { emulated } from './emulator.mjs';
import { kernelNames, recordInstances, Written } from './record.mjs';

const BUILDS = { 'wasm-simd': 'simd', wasm: 'scalar' };
// Of kernels, in one call of an operation.
const FEW_CALLS = 100;

// The table meets only optimised code. The hot-code check starts on the quick tiers, and leaves them early, since it
// has time for few calls. Emulating the last tier for script costs more than that tier saves.
const ENGINES = {
  JavaScriptCore: {
    program: 'jsc',
    table: [
      '--useConcurrentJIT=0',
      '--useWasmIPInt=0',
      '--useWasmLLInt=0',
      '--thresholdForOMGOptimizeAfterWarmUp=1',
      '--useFTLJIT=0',
    ],
    warming: ['--thresholdForOMGOptimizeAfterWarmUp=2000', '--useFTLJIT=0'],
    host: `globalThis.performance ??= Date; globalThis.URL ??= class {};
      for (const name of ['clearTimeout', 'setInterval', 'clearInterval']) globalThis[name] ??= () => {};
      var host = { read: (name) => readFile(name, 'binary'), readText: readFile, runScript: load, print };`,
  },
  V8: {
    program: 'node',
    table: ['--no-liftoff'],
    warming: ['--wasm-dynamic-tiering', '--wasm-tiering-budget=100000'],
    host: `var fs = require('node:fs');
      var host = { read: fs.readFileSync, readText: (name) => fs.readFileSync(name, 'utf8'), print: console.log };
      host.runScript = (name) => require('node:vm').runInThisContext(host.readText(name));`,
  },
};

const folder = mkdtempSync(join(tmpdir(), 'ocellus-arm64-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
const write = (file, contents) => writeFileSync(join(folder, file), contents);

async function recordTable(backend) {
  const [cases, written] = [[], new Written()];
  for (const name of caseNames(backend)) {
    const run = async () => runCase(name, await createVision({ backend }), backend);
    cases.push({ name, instances: await recordInstances(run, written) });
  }
  // Core is the last of the modules, and the first that is needed.
  const files = modules.map(({ name }) => fileOf(name, BUILDS[backend])).reverse();
  for (const file of files) write(file, readFileSync(`cpp/built/${file}`));
  write(`${backend}.json`, JSON.stringify({ files, cases }));
  write(`${backend}.bin`, Buffer.concat(written.pieces));
  const calls = kernelNames(cases.flatMap(({ instances }) => instances)).length;
  console.log(`${backend}: recorded ${calls} calls of kernels in ${cases.length} cases`);
}

/** Every operation, but for the costly jobs, such as trackers, that call no kernel that a cheaper one does not. */
async function operationsToWarm() {
  const uses = [];
  for (const [name, call] of Object.entries(EVERY_OPERATION)) {
    const run = async () => call(await createVision({ backend: 'wasm-simd' }), scene(), models);
    uses.push({ name, kernels: kernelNames(await recordInstances(run)) });
  }
  uses.sort((a, b) => a.kernels.length - b.kernels.length);
  const isNew = (kernel, i) => uses.findIndex(({ kernels }) => kernels.includes(kernel)) === i;
  return uses
    .filter(({ kernels }, i) => kernels.length <= FEW_CALLS || kernels.some((kernel) => isNew(kernel, i)))
    .map(({ name }) => name);
}

async function runCheck(check) {
  for (const [engine, { program, host, [check]: flags }] of Object.entries(ENGINES)) {
    const file = `${program}-${check}.cjs`;
    write(
      file,
      `${host}\n${guest}\n(async () => {
        for (const backend of ${JSON.stringify(Object.keys(BUILDS))}) await Guest.${check}(backend, host);
      })().then(() => host.print('passed'), (error) => host.print(error + ' at ' + error.stack));`,
    );
    const started = performance.now();
    const running = promisify(execFile)(...emulated(program, [...flags, file]), { cwd: folder });
    const { stdout } = await running.catch((error) => ({ stdout: error.stdout + error.message }));
    console.log(
      `${engine}, ${check}: ${stdout.trim()} (${Math.round((performance.now() - started) / 1000)} s)`,
    );
    if (!stdout.endsWith('passed\n')) process.exitCode = 1;
  }
}

const guest = await bundle('test/arm64/guest.mjs', 'Guest');
write('library.js', LIBRARY_SCRIPTS.map((path) => readFileSync(`.${path}`, 'utf8')).join('\n'));
write('table.js', await bundle('test/conformance/table.mjs', 'Conformance'));
write('warm-up.js', await bundle('test/conformance/warm-up.mjs', 'WarmUp'));
const operations = await operationsToWarm();
write('operations.json', JSON.stringify(operations));
console.log(`Warming ${operations.join(', ')}`);

const warming = runCheck('warming');
for (const backend of Object.keys(BUILDS)) await recordTable(backend);
await Promise.all([warming, runCheck('table')]);
