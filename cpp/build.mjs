// Brings cpp/built/ up to date with the sources. It needs a compiler only when they have changed.
//
// With --verify it writes nothing there: it compiles afresh, and fails unless that gives the committed bytes.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compileFlags, exportFlag, hashOf, languageFlags, linkFlags, Store } from './compile.mjs';
import { typeScript } from './interface.mjs';
import { CORE, fileOf, modules } from './modules.mjs';
import { cppFolder, textOf } from './sources.mjs';
import { cacheFolder } from './toolchain.mjs';

const variants = {
  simd: ['-msimd128'],
  // Only what Safari 15.1, the oldest supported browser, can run.
  scalar: ['-mcpu=mvp', '-msign-ext', '-mbulk-memory', '-mnontrapping-fptoint', '-mmutable-globals'],
};

const builtFolder = join(cppFolder, 'built');
const HASH_FILE = 'sources.sha256';
const inputs = [languageFlags, compileFlags, linkFlags, variants, textOf, modules, typeScript];
const hash = Buffer.from(`${hashOf(inputs)}\n`);

/**
 * Throws unless each module finds its imports in core, and keeps its constants to its own part of the memory.
 * @param {Record<string, Buffer<ArrayBuffer>>} files
 * @param {string} variant
 */
function checkLinks(files, variant) {
  /** @type {(name: string, env?: WebAssembly.ModuleImports) => WebAssembly.Exports} */
  const start = (name, env = {}) =>
    new WebAssembly.Instance(new WebAssembly.Module(files[fileOf(name, variant)]), { env }).exports;
  const core = start(CORE);
  for (const { name, end } of modules) {
    const excess = Number(start(name, core).__data_end) - end;
    if (excess > 0) throw new Error(`cpp/${name} has ${excess} bytes too many: see ROOM in modules.mjs.`);
  }
}

/**
 * @param {Store} store
 * @returns {Promise<Record<string, Buffer>>} All that belongs in cpp/built/, by name, with the hash last.
 */
async function build(store) {
  const linking = Object.entries(variants).flatMap(([variant, target]) =>
    modules.map(async ({ name, exports, units, flags }) => {
      const objects = await Promise.all(
        units.map((unit) => store.compile(unit, [...compileFlags, ...target])),
      );
      const module = await store.link(objects, [...linkFlags, ...target, ...flags, exportFlag(exports)]);
      return [fileOf(name, variant), readFileSync(module)];
    }),
  );
  const files = Object.fromEntries(await Promise.all(linking));
  for (const variant in variants) checkLinks(files, variant);
  return { ...files, 'interface.ts': Buffer.from(typeScript), [HASH_FILE]: hash };
}

/** @type {(name: string, bytes?: Buffer) => boolean} */
const isCommitted = (name, bytes) =>
  existsSync(join(builtFolder, name)) && !!bytes?.equals(readFileSync(join(builtFolder, name)));

/** @type {(files: Record<string, Buffer>) => string[]} The names that are wrong, missing or left over. */
const differences = (files) =>
  [...new Set([...Object.keys(files), ...readdirSync(builtFolder)])].filter(
    (name) => !isCommitted(name, files[name]),
  );

if (process.argv.includes('--verify')) {
  const folder = mkdtempSync(join(tmpdir(), 'ocellus-verify-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const wrong = isCommitted(HASH_FILE, hash) ? differences(await build(new Store(folder))) : [HASH_FILE];
  if (wrong.length > 0) {
    throw new Error(
      `cpp/built/ is not what the pinned compiler makes of the sources: ${wrong.join(', ')}. ` +
        `Delete ${HASH_FILE}, run \`npm run build\` and commit the folder.`,
    );
  }
} else if (!isCommitted(HASH_FILE, hash)) {
  console.log('Compiling the WebAssembly modules');
  const files = await build(new Store(join(cacheFolder, 'objects')));
  for (const name of differences(files)) {
    if (name in files) writeFileSync(join(builtFolder, name), files[name]);
    else rmSync(join(builtFolder, name));
  }
}
