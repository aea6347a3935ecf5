// Rebuilds the two committed WebAssembly modules when their sources have changed.
// With --verify it fails on a stale hash, and otherwise recompiles regardless.
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile, cppFiles, cppFolder, languageFlags } from './compile.mjs';

const releaseFlags = [
  // The loops are vectorised and unrolled by hand; the compiler's own attempts only add bytes.
  ...['-O3', '-fno-vectorize', '-fno-slp-vectorize', '-fno-unroll-loops'],
  ...['-sSTANDALONE_WASM', '-sMALLOC=none', '-sSTACK_SIZE=65536', '-sINITIAL_HEAP=65536'],
  ...['-sALLOW_MEMORY_GROWTH', '-sMAXIMUM_MEMORY=2GB'],
];
const variants = {
  simd: ['-msimd128'],
  // Only what Safari 15, the oldest browser with WebGL2, can run.
  scalar: ['-mcpu=mvp', '-msign-ext', '-mbulk-memory', '-mnontrapping-fptoint', '-mmutable-globals'],
};

/** @returns {string} */
function hashSources() {
  const hash = createHash('sha256').update(JSON.stringify([languageFlags, releaseFlags, variants]));
  for (const file of cppFiles) hash.update(file).update(readFileSync(join(cppFolder, file)));
  return `${hash.digest('hex')}\n`;
}

const hashFile = join(cppFolder, 'built/sources.sha256');
const hash = hashSources();
const stale = !existsSync(hashFile) || readFileSync(hashFile, 'utf8') !== hash;
const verify = process.argv.includes('--verify');

if (verify && stale) throw new Error('cpp/built is stale: run `npm run build` and commit it.');
if (verify || stale) {
  console.log('Compiling the WebAssembly modules');
  await Promise.all(
    Object.entries(variants).map(([name, flags]) =>
      compile(`built/${name}.wasm`, [...releaseFlags, ...flags]),
    ),
  );
  for (const name of Object.keys(variants)) chmodSync(join(cppFolder, `built/${name}.wasm`), 0o644);
  writeFileSync(hashFile, hash);
}
