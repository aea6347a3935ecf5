// Finds the pinned C++ tools, installing conda-forge's builds into a cache folder when they are missing.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const EMSCRIPTEN_VERSION = '4.0.9';
// Emscripten's package accepts any Clang of this major version, and each may write other bytes.
const CLANG_VERSION = '21.1.8';
const BINARYEN_VERSION = '121';

/** Names the compiler in use. Only conda-forge's pinned one makes the committed bytes. */
export const COMPILER = process.env.EMSDK ?? `${EMSCRIPTEN_VERSION} ${CLANG_VERSION} ${BINARYEN_VERSION}`;

export const cacheFolder = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'ocellus');

/**
 * @param {string} name A conda-forge package.
 * @param {string} version
 * @param {string} program One of its programs, which shows that it is installed.
 * @param {string[]} pins Exact versions of its dependencies.
 * @returns {string} The folder that holds its `bin`.
 */
export function condaPackage(name, version, program, pins = []) {
  const prefix = join(cacheFolder, `${name}-${version}`);
  if (existsSync(join(prefix, 'bin', program))) return prefix;

  const installer = ['micromamba', 'mamba', 'conda'].find((tool) => !spawnSync(tool, ['--version']).error);
  if (!installer) {
    throw new Error(
      `${name} ${version} is needed. Install micromamba, mamba or conda and run this again; ` +
        `to compile only, an active emsdk is enough (emsdk install ${EMSCRIPTEN_VERSION}).`,
    );
  }
  console.log(`Installing ${name} ${version} into ${prefix}`);
  const source = ['--override-channels', '-c', 'conda-forge'];
  execFileSync(installer, ['create', '-y', '-q', '-p', prefix, ...source, `${name}=${version}`, ...pins], {
    stdio: 'inherit',
  });
  return prefix;
}

/** @returns {{ program: string, env: NodeJS.ProcessEnv }} How to start `em++`. */
export function emscripten() {
  if (process.env.EMSDK) return { program: 'em++', env: process.env };

  const bin = join(condaPackage('emscripten', EMSCRIPTEN_VERSION, 'em++', [`clang=${CLANG_VERSION}`]), 'bin');
  // The Emscripten package pins a Binaryen that is too old for its own optimised links.
  const binaryen = condaPackage('binaryen', BINARYEN_VERSION, 'wasm-opt');
  return {
    program: join(bin, 'em++'),
    env: { ...process.env, EM_BINARYEN_ROOT: binaryen, PATH: bin + delimiter + process.env.PATH },
  };
}

/** @returns {boolean} Whether `emscripten` has nothing to install. */
export function hasCompiler() {
  return !!process.env.EMSDK || existsSync(join(cacheFolder, `emscripten-${EMSCRIPTEN_VERSION}`));
}
