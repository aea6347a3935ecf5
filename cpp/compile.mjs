// Runs em++, and keeps each result in a store under a hash of all that went into it.
import { execFile } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { assertionsFor } from './interface.mjs';
import { cppFolder, includesOf, reachable, textOf } from './sources.mjs';
import { COMPILER, emscripten } from './toolchain.mjs';

export const languageFlags = [
  ...['-std=c++20', '-I.', '-fno-exceptions', '-fno-rtti', '-fno-math-errno'],
  // OpenCV's answers need every float operation rounded on its own.
  '-ffp-contract=off',
  ...['-Wall', '-Wextra', '-Wshadow', '-Werror', '-fno-lax-vector-conversions'],
  // A shared constant may be unused in one of the builds.
  '-Wno-unused-const-variable',
];

// The loops are vectorised and unrolled by hand; the compiler's own attempts only add bytes.
export const compileFlags = ['-O3', '-fno-vectorize', '-fno-slp-vectorize', '-fno-unroll-loops'];
export const linkFlags = [
  ...['-O3', '-fno-exceptions', '--no-entry', '-sSTANDALONE_WASM', '-sMALLOC=none'],
  ...['-sALLOW_MEMORY_GROWTH', '-sMAXIMUM_MEMORY=2GB', '-Wl,--export=__data_end'],
];

/** @type {(inputs: unknown) => string} */
export const hashOf = (inputs) => createHash('sha256').update(JSON.stringify(inputs)).digest('hex');

/** @type {(names: string[]) => string} */
export const exportFlag = (names) => `-sEXPORTED_FUNCTIONS=${names.map((name) => `_${name}`)}`;

let freeCores = availableParallelism();
/** @type {((value?: unknown) => void)[]} */
const waiting = [];

/**
 * Runs em++ in cpp/, once a core is free. Sources are named by relative paths, so that the output does not
 * depend on where the checkout lies.
 * @param {string[]} args
 * @param {string} input Its standard input.
 * @returns {Promise<void>}
 */
export async function runCompiler(args, input = '') {
  if (--freeCores < 0) await new Promise((resolve) => waiting.push(resolve));
  try {
    const { program, env } = emscripten();
    const run = promisify(execFile)(program, ['-Wno-version-check', ...args], { cwd: cppFolder, env });
    run.child.stdin?.end(input);
    await run;
  } catch (error) {
    const { stderr, message } = /** @type {{ stderr?: string, message: string }} */ (error);
    throw new Error(`em++ failed:\n${stderr ?? message}`);
  } finally {
    freeCores++;
    waiting.shift()?.();
  }
}

/** A folder of compiled files. Several builds may use one at once, since a file appears only when whole. */
export class Store {
  /** @type {Map<string, Promise<void>>} */
  started = new Map();

  /** @param {string} folder */
  constructor(folder) {
    this.folder = folder;
    mkdirSync(folder, { recursive: true });
  }

  /**
   * @param {string} unit
   * @param {string[]} flags
   * @returns {Promise<string>} The path of its object file.
   */
  compile(unit, flags) {
    const files = reachable([unit], includesOf);
    const args = [...languageFlags, ...flags, '-c', '-xc++', '-'];
    const source = `#include "${unit}"\n${assertionsFor(files)}`;
    return this.make('o', [args, source, files.map((file) => textOf[file])], args, source);
  }

  /**
   * @param {string[]} objects
   * @param {string[]} flags
   * @returns {Promise<string>} The path of their module.
   */
  link(objects, flags) {
    const contents = objects.map((object) => readFileSync(object, 'base64'));
    return this.make('wasm', [flags, contents], [...flags, ...objects]);
  }

  /**
   * @private
   * @param {string} extension
   * @param {unknown} inputs All that decides the output.
   * @param {string[]} args
   * @param {string} [source]
   * @returns {Promise<string>}
   */
  async make(extension, inputs, args, source) {
    const path = join(this.folder, `${hashOf([COMPILER, inputs])}.${extension}`);
    if (!existsSync(path) && !this.started.has(path)) {
      const unfinished = join(this.folder, `${randomUUID()}.${extension}`);
      const run = runCompiler([...args, '-o', unfinished], source);
      this.started.set(
        path,
        run.then(() => renameSync(unfinished, path)),
      );
    }
    await this.started.get(path);
    return path;
  }
}
