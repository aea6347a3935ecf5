// What holds for the built files wherever they are installed.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire, SourceMap } from 'node:module';
import { dirname, join } from 'node:path';
import { runInNewContext } from 'node:vm';
import * as main from 'ocellus';
import * as parse from 'ocellus/parse';
import * as worker from 'ocellus/worker';
import { expect, test } from 'vitest';

const require = createRequire(import.meta.url);
const MODELS = ['face', 'face-haar', 'face-lbp', 'eye', 'people'].map((name) => `models/${name}`);
const SCRIPTS = ['ocellus', 'parse', 'worker', ...MODELS].map((name) => `dist/${name}.min.js`);
const SMALLER = ['image', 'corners', 'detect', 'train', 'align'];
const read = (file) => readFileSync(file, 'utf8');

/** What no module may touch until it is called. */
const OUTSIDE =
  `document window self navigator location fetch WebAssembly Worker OffscreenCanvas MessageChannel
  Blob setTimeout addEventListener`.split(/\s+/);

function setTraps(scope, names) {
  const touched = [];
  for (const name of names) Object.defineProperty(scope, name, { get: () => void touched.push(name) });
  return touched;
}

function loadScripts(files, scope = {}) {
  runInNewContext(files.map(read).join('\n'), scope);
  return scope.Ocellus;
}

test.each([...SCRIPTS, ...SMALLER.map((name) => `dist/${name}.min.js`), 'dist/worker-thread.js'])(
  '%s is ASCII and starts with its licence',
  (file) => {
    expect(read(file).slice(0, 80)).toMatch(/^\/\*! Ocellus \d+\.\d+\.\d+, Apache-2\.0\./);
    expect(/[\u0080-\uffff]/.test(read(file))).toBe(false);
  },
);

test.each(['ocellus', 'parse', 'worker', ...SMALLER])(
  'the banner of %s names the libraries in it',
  (name) => {
    const [banner, ...code] = read(`dist/${name}.min.js`).split('\n');
    const marks = {
      'twgl.js': 'createShader',
      exifr: 'Unknown file format',
      'js-yaml': 'YAMLException',
      Comlink: 'Comlink',
    };
    for (const [library, mark] of Object.entries(marks))
      expect(banner.includes(library), library).toBe(code.join().includes(mark));
  },
);

test('script tags add to one global, in any order, and touch nothing else', () => {
  for (const files of [SCRIPTS, SCRIPTS.toReversed()]) {
    const scope = {};
    const touched = setTraps(scope, OUTSIDE);
    const { models, ...rest } = loadScripts(files, scope);
    expect(Object.keys(rest).sort()).toEqual(Object.keys({ ...main, ...parse, ...worker }).sort());
    expect(Object.keys(models).sort()).toEqual(['eye', 'face', 'faceHaar', 'faceLbp', 'people']);
    expect([Object.keys(scope), touched]).toEqual([['Ocellus'], []]);
  }
});

test.each(['await import', 'require'])('%s of every entry point touches nothing', (load) => {
  const entries = ['ocellus', ...[...SMALLER, 'parse', 'worker', ...MODELS].map((name) => `ocellus/${name}`)];
  // Node's own module loader uses WebAssembly when it starts, so it is started first.
  const program = `(async () => {
    await import('data:text/javascript,');
    const touched = (${setTraps})(globalThis, ${JSON.stringify(OUTSIDE)});
    for (const entry of ${JSON.stringify(entries)}) ${load}(entry);
    process.stdout.write(JSON.stringify(touched));
  })();`;
  expect(execFileSync(process.execPath, ['--eval', program], { encoding: 'utf8' })).toBe('[]');
});

test('a script can be imported for its side effect', () => {
  const program = `await import('ocellus/dist/ocellus.min.js');
    await import('ocellus/dist/models/eye.min.js');
    process.stdout.write(String([typeof (await Ocellus.createVision()).detect, Ocellus.models.eye.version]));`;
  const flags = ['--input-type=module', '--eval', program];
  expect(execFileSync(process.execPath, flags, { encoding: 'utf8' })).toBe('function,1');
});

test.each([
  'ocellus.min.js',
  'worker.min.js',
  'worker-thread.js',
  'esm/node.js',
  'esm/chunks/errors.js',
  'cjs/worker.cjs',
])('the source map of %s leads to the TypeScript', (file) => {
  const words = file.includes('errors') ? 'options.signal aborted the call' : 'frames are already waiting';
  const lines = read(`dist/${file}`).split('\n');
  const line = lines.findLastIndex((text) => text.includes(words));
  const [, name] = lines.join('\n').match(/\/\/# sourceMappingURL=(\S+)\s*$/);
  const map = JSON.parse(read(join('dist', dirname(file), name)));
  const { originalSource, originalLine } = new SourceMap(map).findEntry(line, lines[line].indexOf(words));
  expect(originalSource).toMatch(/\.ts$/);
  expect(map.sourcesContent[map.sources.indexOf(originalSource)].split('\n')[originalLine]).toContain(words);
});

test('a required model is also its own default, as compiled imports expect', () => {
  const face = require('ocellus/models/face');
  expect(face.default).toBe(face);
  expect(Object.keys(face)).not.toContain('default');
});

test('VisionError is one class across entry points, module systems and script tags', () => {
  expect(new Set([main, parse, worker].map(({ VisionError }) => VisionError)).size).toBe(1);
  const copies = [main, require('ocellus/parse'), ...SCRIPTS.slice(0, 3).map((file) => loadScripts([file]))];
  for (const { VisionError: Thrown } of copies) {
    for (const { VisionError } of copies)
      expect(new Thrown('busy', 'Wait.') instanceof VisionError).toBe(true);
    expect(new Error('Another') instanceof Thrown).toBe(false);
  }
});

test('NOTICE credits every model, bundled library, photo, cascade and golden file', () => {
  const sources = readdirSync('ts', { recursive: true }).filter((file) => file.endsWith('.ts'));
  const imports = sources.flatMap((file) => [
    ...read(`ts/${file}`).matchAll(/^import .* from '([^.][^:']*)';/gm),
  ]);
  const libraries = ['exifr', ...imports.map(([, name]) => name)];
  expect(libraries).toContain('comlink');
  const data = ['photos', 'cascades', 'golden'].flatMap((folder) => readdirSync(`test/fixtures/${folder}`));
  const notice = read('NOTICE').toLowerCase();
  const names = [...MODELS, ...libraries, ...data.filter((file) => !file.endsWith('.mjs'))];
  expect(names.filter((name) => !notice.includes(name))).toEqual([]);
});
