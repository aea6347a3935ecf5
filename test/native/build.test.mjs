// The build of the WebAssembly, on a project of one kernel, and what must hold of the committed modules.
import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { hasCompiler } from '../../cpp/toolchain.mjs';

const exportsOf = (file) =>
  WebAssembly.Module.exports(new WebAssembly.Module(readFileSync(file))).map(({ name }) => name);

const KERNELS = { image: 'pyr_down', cascade: 'cascade_scan', hog: 'hog_score', orb: 'orb_features' };

test.each(Object.entries(KERNELS))(
  "the module of %s holds its own kernels and not the others'",
  (folder, own) => {
    const held = exportsOf(`cpp/built/${folder}.simd.wasm`);
    expect(Object.values(KERNELS).filter((name) => held.includes(name))).toEqual([own]);
  },
);

// Before 17.2, Safari on ARM64 overwrites the operand. One that is not in a local has no other use.
test('v128.any_true never takes a local', () => {
  const [LOCAL_GET, LOCAL_TEE] = [0x20, 0x22];
  const files = readdirSync('cpp/built').filter((file) => file.endsWith('.simd.wasm'));
  const bytes = Buffer.concat(files.map((file) => readFileSync(`cpp/built/${file}`)));
  const uses = [...bytes.keys()].filter((i) => bytes[i] === 0xfd && bytes[i + 1] === 0x53);
  expect(uses.length).toBeGreaterThan(0);
  expect(uses.filter((i) => [LOCAL_GET, LOCAL_TEE].includes(bytes[i - 2]))).toEqual([]);
});

// Work on the TypeScript needs no compiler. CI has one.
describe.runIf(hasCompiler())('a small project', () => {
  const root = mkdtempSync(join(tmpdir(), 'ocellus-build-'));
  afterAll(() => rmSync(root, { recursive: true }));

  const SOURCES = {
    'cpp/toy/toy.cpp': `#include "core/export.h"
namespace ocellus {
OCELLUS_SHARED struct Item {
  bool is_kept;
  double weights[2];
};
OCELLUS_EXPORT double toy_weigh(const Item& item) { return item.weights[1] * __builtin_strlen(__FILE__); }
}`,
  };
  const first = join(root, 'first');
  for (const file of [
    ...readdirSync('cpp').filter((name) => name.endsWith('.mjs')),
    'core/export.h',
    'core/arena.h',
    'core/arena.cpp',
  ])
    cpSync(join('cpp', file), join(first, 'cpp', file));
  for (const [file, text] of Object.entries({ ...SOURCES, 'cpp/built/old.wasm': '' })) {
    mkdirSync(dirname(join(first, file)), { recursive: true });
    writeFileSync(join(first, file), text);
  }
  const build = (folder, ...flags) =>
    spawnSync('node', ['cpp/build.mjs', ...flags], { cwd: folder, encoding: 'utf8' });
  function copy(name) {
    cpSync(first, join(root, name), { recursive: true });
    return join(root, name);
  }

  test('gets a module for each folder, and the types of their exports', () => {
    expect(build(first).stderr).toBe('');
    const built = join(first, 'cpp/built');
    expect(readdirSync(built)).toEqual([
      'core.scalar.wasm',
      'core.simd.wasm',
      'interface.ts',
      'sources.sha256',
      'toy.scalar.wasm',
      'toy.simd.wasm',
    ]);
    expect(exportsOf(join(built, 'toy.simd.wasm')).filter((name) => name.startsWith('toy'))).toEqual([
      'toy_weigh',
    ]);
    const text = readFileSync(join(built, 'interface.ts'), 'utf8');
    expect(text).toContain('toy_weigh(item: Pointer): number;');
    expect(text).toContain('bytes: 24,\n  at: { isKept: 0, weights: 1 },');
  });

  test('verifies in another folder', () => {
    expect(build(copy('moved'), '--verify')).toMatchObject({ status: 0, stderr: '' });
  });

  test.each([
    ['cpp/built/toy.scalar.wasm', 'toy.scalar.wasm'],
    ['cpp/toy/toy.cpp', 'sources.sha256'],
  ])('fails to verify once %s has changed, and writes nothing', (file, blamed) => {
    const folder = copy(blamed);
    appendFileSync(join(folder, file), '\n');
    const contents = () =>
      readdirSync(join(folder, 'cpp/built')).map((name) => readFileSync(join(folder, 'cpp/built', name)));
    const before = contents();
    expect(build(folder, '--verify')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`sources: ${blamed}.`),
    });
    expect(contents()).toEqual(before);
  });

  test("is refused when a module's constants would overwrite another's", () => {
    const folder = copy('crowded');
    const table = 'char table[5000];\nOCELLUS_EXPORT char* toy_table() { return table; }';
    appendFileSync(join(folder, 'cpp/toy/toy.cpp'), `\n${table}`);
    expect(build(folder)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/cpp\/toy has \d+ bytes too many/),
    });
  });

  test('is refused when a shared struct has a field that the TypeScript would miss', () => {
    const folder = copy('drifted');
    writeFileSync(
      join(folder, 'cpp/toy/toy.cpp'),
      SOURCES['cpp/toy/toy.cpp'].replace('  bool', '  double (*hidden)[2];\n  double more = 0;\n  bool'),
    );
    expect(build(folder)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('static assertion failed'),
    });
  });
});
