// Runs em++, and keeps each result in a store under a hash of all that went into it.
import { execFile } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { cppFolder, includesOf, reachable, textOf } from './sources.mjs';
import { COMPILER, emscripten } from './toolchain.mjs';

export const languageFlags = [
  ...['-std=c++20', '-I.', '-fno-exceptions', '-fno-rtti', '-fno-math-errno'],
  // OpenCV's answers need every float operation rounded on its own.
  '-ffp-contract=off',
  ...['-Wall', '-Wextra', '-Wshadow', '-Werror', '-fno-lax-vector-conversions'],
];

/** @type {(inputs: unknown) => string} */
export const hashOf = (inputs) => createHash('sha256').update(JSON.stringify(inputs)).digest('hex');

let freeCores = availableParallelism();
/** @type {((value?: unknown) => void)[]} */
const waiting = [];

/**
 * Runs em++ in cpp/, once a core is free. Sources are named by relative paths, so that the output does not
 * depend on where the checkout lies.
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export async function runCompiler(args) {
  if (--freeCores < 0) await new Promise((resolve) => waiting.push(resolve));
  try {
    const { program, env } = emscripten();
    await promisify(execFile)(program, ['-Wno-version-check', ...args], { cwd: cppFolder, env });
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
    const args = [...languageFlags, ...flags, '-c', unit];
    return this.make('o', args, [args, reachable([unit], includesOf).map((file) => textOf[file])]);
  }

  /**
   * @param {string[]} objects
   * @param {string[]} flags
   * @returns {Promise<string>} The path of their module.
   */
  link(objects, flags) {
    const contents = objects.map((object) => readFileSync(object, 'base64'));
    return this.make('wasm', [...flags, ...objects], [flags, contents]);
  }

  /**
   * @private
   * @param {string} extension
   * @param {string[]} args
   * @param {unknown} inputs All that decides the output.
   * @returns {Promise<string>}
   */
  async make(extension, args, inputs) {
    const path = join(this.folder, `${hashOf([COMPILER, inputs])}.${extension}`);
    if (existsSync(path)) return path;
    const unfinished = join(this.folder, `${randomUUID()}.${extension}`);
    await runCompiler([...args, '-o', unfinished]);
    renameSync(unfinished, path);
    return path;
  }
}
