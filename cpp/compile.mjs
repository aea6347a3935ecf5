// What the C++ sources are, and how every build of them is compiled.
import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { emscripten } from './toolchain.mjs';

export const cppFolder = fileURLToPath(new URL('.', import.meta.url));

/** Every source and header, relative to `cppFolder`, in a fixed order. */
export const cppFiles = readdirSync(cppFolder, { recursive: true, encoding: 'utf8' })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.(cpp|h)$/.test(file))
  .sort();

export const translationUnits = cppFiles.filter((file) => file.endsWith('.cpp'));

export const languageFlags = [
  ...['-std=c++20', '-I.', '-fno-exceptions', '-fno-rtti', '-fno-math-errno'],
  // OpenCV's answers need every float operation rounded on its own.
  '-ffp-contract=off',
  ...['-Wall', '-Wextra', '-Wshadow', '-Werror', '-fno-lax-vector-conversions'],
];

/**
 * Compiles and links all of the sources.
 * @param {string} output
 * @param {string[]} flags
 * @returns {Promise<void>}
 */
export async function compile(output, flags) {
  const { program, env } = emscripten();
  const link = ['--no-entry', '-Wno-version-check', '-o', output];
  await promisify(execFile)(program, [...languageFlags, ...flags, ...translationUnits, ...link], {
    cwd: cppFolder,
    env,
  }).catch((/** @type {{ stderr?: string, message: string }} */ error) => {
    throw new Error(`em++ failed:\n${error.stderr ?? error.message}`);
  });
}
