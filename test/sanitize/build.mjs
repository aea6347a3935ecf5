import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { exportFlag, languageFlags, runCompiler } from '../../cpp/compile.mjs';
import { exports } from '../../cpp/declarations.mjs';
import { translationUnits } from '../../cpp/sources.mjs';

// The sanitizers' run time needs Emscripten's own JavaScript, which the released modules do without.
const FLAGS = [
  exportFlag(exports.map(({ name }) => name)),
  ...['-O1', '-g2', '-fsanitize=address,undefined', '-fno-sanitize-recover=all'],
  // With the checks in them, some loops cannot be unrolled as their pragmas ask.
  '-Wno-pass-failed',
  ...[
    '-sALLOW_MEMORY_GROWTH',
    '-sSTACK_SIZE=1MB',
    '-sENVIRONMENT=node',
    '-sEXPORTED_RUNTIME_METHODS=wasmExports',
  ],
];

const compile = (output, flags) =>
  runCompiler([...languageFlags, ...flags, ...translationUnits, '--no-entry', '-o', output]);

export async function setup() {
  const folder = fileURLToPath(new URL('dist/', import.meta.url));
  mkdirSync(folder, { recursive: true });
  await Promise.all([
    compile(`${folder}simd.mjs`, [...FLAGS, '-msimd128']),
    compile(`${folder}scalar.mjs`, FLAGS),
  ]);
}
