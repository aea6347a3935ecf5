// Checks cpp/ and glsl/ with clang-format, and both builds of cpp/ with clang-tidy. --format rewrites instead.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { languageFlags } from './compile.mjs';
import { cppFiles, cppFolder, includesOf, translationUnits } from './sources.mjs';
import { condaPackage, emscripten } from './toolchain.mjs';

const tools = join(condaPackage('clang-tools', '21.1.8', 'clang-tidy'), 'bin');
const shaders = readdirSync(join(cppFolder, '../glsl'), { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.(glsl|frag|vert)$/.test(file))
  .map((file) => join('../glsl', file));

/**
 * @param {string} tool
 * @param {string[]} args
 * @returns {Promise<void>}
 */
async function run(tool, args) {
  const [status] = await once(spawn(join(tools, tool), args, { cwd: cppFolder, stdio: 'inherit' }), 'exit');
  if (status !== 0) process.exitCode = 1;
}

/** @returns {string[]} The flags with which plain Clang sees what `em++` sees. */
function targetFlags() {
  const { program, env } = emscripten();
  const flags = execFileSync(program, ['--cflags', '-Wno-version-check'], { env, encoding: 'utf8' });
  const builtins = execFileSync(program, ['-print-resource-dir'], { env, encoding: 'utf8' });
  return [...flags.trim().split(/\s+/), `-resource-dir=${builtins.trim()}`];
}

/** A family includes only its own headers, those of `core`, and those of lower floors. */
function checkFloors() {
  const floors = Object.values(JSON.parse(readFileSync(join(cppFolder, '../ts/ops/floors.json'), 'utf8')));
  /** @type {(file: string) => string} */
  const familyOf = (file) => file.split('/')[0];
  /** @type {(file: string) => number} */
  const floorOf = (file) => floors.findIndex((families) => families.includes(familyOf(file)));
  for (const file of cppFiles) {
    for (const header of includesOf(file)) {
      if (familyOf(header) === familyOf(file) || floorOf(header) < floorOf(file)) continue;
      console.error(`cpp/${file} may not include ${header}, which is not on a lower floor.`);
      process.exitCode = 1;
    }
  }
}

if (process.argv.includes('--format')) {
  await run('clang-format', ['-i', ...cppFiles, ...shaders]);
} else {
  checkFloors();
  await run('clang-format', ['--dry-run', '--Werror', ...cppFiles, ...shaders]);
  const flags = [...targetFlags(), ...languageFlags];
  await Promise.all(
    [['-msimd128'], []].map((simd) =>
      run('clang-tidy', ['--quiet', ...translationUnits, '--', ...flags, ...simd]),
    ),
  );
}
