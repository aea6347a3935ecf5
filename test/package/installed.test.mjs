// The package, installed outside the checkout, in each way that people use it.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { createVision } from 'ocellus';
import face from 'ocellus/models/face';
import people from 'ocellus/models/people';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { useBrowser } from '../support/backends.mjs';
import { grayPhoto, stored } from '../support/fixtures.mjs';
import { root, serve } from '../support/server.mjs';
import { install, run, runTool, scratch, writeFiles } from './install.mjs';
import { PROGRAMS, TINY_IMAGE, TYPED_PROGRAM } from './programs.mjs';

const MODELS = ['face', 'face-haar', 'face-lbp', 'eye', 'people'].map((name) => `models/${name}`);

/** What every use runs, as text. */
async function look(create, face, pixels) {
  const vision = await create();
  const portrait = { data: new Uint8Array(pixels), width: 256, height: 256 };
  const found = {
    cells: (await vision.hog(portrait)).descriptor.length,
    faces: (await vision.detect(portrait, face)).map(({ landmarks, ...box }) => ({
      ...box,
      across: [...landmarks.x],
    })),
  };
  await vision.dispose();
  return found;
}

const pixels = (await grayPhoto('astronaut', { width: 256, height: 256 })).data;
const expected = await look(createVision, face, pixels);

const browser = useBrowser();
let installed;
beforeAll(async () => void (installed = await install()), 600_000);
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** The text of each file under a folder, by its relative path. */
function textsIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const paths = files.map(({ parentPath, name }) => join(parentPath, name)).sort();
  return Object.fromEntries(paths.map((path) => [path.slice(folder.length + 1), readFileSync(path, 'utf8')]));
}

async function visitPage(folder, work) {
  const server = await serve(folder);
  onTestFinished(() => server.close());
  const page = await browser.visit(`${server.origin}/index.html`);
  return page.run(work);
}

function resultOfPage(folder) {
  return visitPage(writeFiles(folder, { 'portrait.raw': pixels }), async () =>
    globalThis.look(await (await fetch('/portrait.raw')).arrayBuffer()),
  );
}

/** Runs in a page. */
async function scriptsFetched() {
  await globalThis.use();
  const paths = performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname);
  return paths.filter((path) => path.endsWith('.js'));
}

test('the portrait has HOG blocks and a face', () => {
  expect(expected.cells).toBeGreaterThan(500);
  expect(expected.faces).toHaveLength(1);
});

describe.each(['fromTarball', 'fromGit'])('installed %s', (project) => {
  test.each([
    ['import', 'mjs', "import { createVision } from 'ocellus'; import face from 'ocellus/models/face';"],
    ['require', 'cjs', "const { createVision } = require('ocellus'), face = require('ocellus/models/face');"],
  ])('it works by %s in Node', async (_, extension, imports) => {
    const program = `${imports}
      (${look})(createVision, face, [${pixels}]).then((found) => console.log(JSON.stringify(found)));`;
    const folder = writeFiles(installed[project], { [`main.${extension}`]: program });
    const { stdout, stderr } = await run(folder, 'node', `main.${extension}`);
    expect([JSON.parse(stdout), stderr]).toEqual([expected, '']);
  });

  test('it brings no other package, and no path of this machine', () => {
    const packages = readdirSync(join(installed[project], 'node_modules'));
    expect(packages.filter((name) => !name.startsWith('.'))).toEqual(['ocellus']);
    const texts = textsIn(join(installed[project], 'node_modules/ocellus'));
    expect(Object.keys(texts)).toEqual(
      expect.arrayContaining(['LICENSE', 'NOTICE', 'dist/worker-thread.js']),
    );
    for (const [file, text] of Object.entries(texts)) {
      for (const path of [root, scratch, `${homedir()}/.`])
        expect(text.includes(path), `${path} in ${file}`).toBe(false);
    }
  });
});

test('both ways install the same files, so what follows holds for both', () => {
  const [packed, cloned] = [installed.fromTarball, installed.fromGit].map((project) =>
    textsIn(join(project, 'node_modules/ocellus')),
  );
  expect(Object.keys(cloned)).toEqual(Object.keys(packed));
  expect(Object.keys(packed).filter((file) => packed[file] !== cloned[file])).toEqual([]);
});

/** Each builds src/index.js into dist, with no settings, and reports warnings on stderr. */
const BUNDLERS = {
  vite(folder) {
    writeFiles(folder, { 'index.html': '<script type="module" src="/src/index.js"></script>' });
    return runTool(folder, 'vite', 'build');
  },
  async webpack(folder) {
    const build = `import webpack from '${pathToFileURL(join(root, 'node_modules/webpack/lib/index.js'))}';
      webpack({ mode: 'production' }, (error, stats) => {
        if (error || stats.hasErrors() || stats.hasWarnings()) console.error(error ?? stats.toString());
      });`;
    const { stderr } = await run(folder, 'node', '--input-type=module', '--eval', build);
    writeFiles(folder, { 'dist/index.html': '<script src="main.js"></script>' });
    return { stderr };
  },
};

const OTHER_THAN_SIZE = /^(ERROR|WARNING)(?!.*(size limit|performance)).*/gm;

describe.each(Object.keys(BUNDLERS))('%s', (bundler) => {
  /** `ocellus/detect` is over the 244 KiB at which webpack gives a hint. Nothing else may warn. */
  async function build(name, source) {
    const folder = writeFiles(join(installed.fromTarball, bundler, name), { 'src/index.js': source });
    const { stderr } = await BUNDLERS[bundler](folder);
    const isSizeHint =
      bundler === 'webpack' && source.includes('ocellus/detect') && stderr.includes('asset size limit');
    if (isSizeHint) expect(stderr.match(OTHER_THAN_SIZE)).toBeNull();
    else expect(stderr).toBe('');
    return join(folder, 'dist');
  }

  test('builds a page, with no warning but of its size', async () => {
    const source = `import { createVision } from 'ocellus/detect';
      globalThis.look = async (pixels) => {
        const { default: face } = await import('ocellus/models/face');
        return (${look})(createVision, face, pixels);
      };`;
    expect(await resultOfPage(await build('page', source))).toEqual(expected);
  });

  test('builds the whole library, with no warning but of its size', async () => {
    const source = `import { createVision } from 'ocellus';
      import face from 'ocellus/models/face';
      globalThis.look = (pixels) => (${look})(createVision, face, pixels);`;
    const folder = writeFiles(join(installed.fromTarball, bundler, 'whole'), { 'src/index.js': source });
    const { stderr } = await BUNDLERS[bundler](folder);
    expect(stderr.match(OTHER_THAN_SIZE)).toBeNull();
    expect(await resultOfPage(join(folder, 'dist'))).toEqual(expected);
  });

  test('builds a page with a worker, with no warning', async () => {
    const source = `import { createWorkerVision } from 'ocellus/worker';
      import face from 'ocellus/models/face';
      globalThis.look = (pixels) => (${look})(createWorkerVision, face, pixels);`;
    expect(await resultOfPage(await build('worker', source))).toEqual(expected);
  });

  test.each(PROGRAMS)('makes a page load at most %i KB gzipped for %s', async (kilobytes, name, program) => {
    const folder = await build(name.replaceAll(' ', '-'), program);
    const files = (await visitPage(folder, scriptsFetched)).map((file) => readFileSync(join(folder, file)));
    expect(files.length).toBeGreaterThan(0);
    expect(files.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0)).toBeLessThanOrEqual(
      1000 * kilobytes,
    );
  });

  test('fetches the build without SIMD only when it is needed', async () => {
    const source = `import { createVision } from 'ocellus/corners';
      globalThis.use = async (backend) => (await createVision({ backend })).fast(${TINY_IMAGE});`;
    const [usual, withScalar] = await visitPage(await build('scalar', source), async () => {
      const count = () =>
        performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js')).length;
      const counts = [];
      for (const backend of ['auto', 'wasm']) counts.push(await globalThis.use(backend).then(count));
      return counts;
    });
    expect([usual, withScalar > 1]).toEqual([1, true]);
  });

  test('a worker too fetches the build without SIMD only when it is needed', async () => {
    const source = `import { createWorkerVision } from 'ocellus/worker';
      globalThis.use = async (backend) => (await createWorkerVision({ backend })).fast(${TINY_IMAGE});`;
    const folder = await build('scalar-worker', source);
    const fetched = await visitPage(folder, async () => {
      const lists = [];
      for (const backend of ['auto', 'wasm']) {
        await globalThis.use(backend);
        lists.push(performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname));
      }
      return lists;
    });
    const scalar = readFileSync(join(root, 'cpp/built/fast.scalar.wasm'), 'hex');
    const hasScalar = (paths) =>
      paths.some((path) => path.endsWith('.js') && readFileSync(join(folder, path), 'utf8').includes(scalar));
    expect(fetched.map(hasScalar)).toEqual([false, true]);
  });

  test('leaves out the models, the parsers and the worker unless they are used', async () => {
    const source = `import { createVision } from 'ocellus/detect';
      import { probe } from 'ocellus';
      import { parseCascade } from 'ocellus/parse';
      import { createWorkerVision } from 'ocellus/worker';
      import face from 'ocellus/models/face';
      globalThis.createVision = createVision;`;
    const built = Object.values(textsIn(await build('unused', source))).join('');
    const whole = Object.values(textsIn(join(installed.fromTarball, 'node_modules/ocellus/dist/esm'))).join(
      '',
    );
    expect(built.includes('WebAssembly.compile')).toBe(true);
    for (const mark of ['millionths', 'opencv_storage', 'YAMLException', 'Comlink', 'workerUrl'])
      expect([whole.includes(mark), built.includes(mark)], mark).toEqual([true, false]);
  });
});

test.each(['createVision', 'createWorkerVision'])('script tags give %s, from file:// too', async (create) => {
  const scripts = ['models/face', create === 'createVision' ? 'ocellus' : 'worker'];
  const html = `${scripts.map((name) => `<script src="node_modules/ocellus/dist/${name}.min.js"></script>`).join('')}
    <script>globalThis.look = (pixels) => (${look})(Ocellus.${create}, Ocellus.models.face, pixels);</script>`;
  const folder = writeFiles(installed.fromTarball, { 'index.html': html });
  expect(await resultOfPage(folder)).toEqual(expected);
  const page = await browser.visit(pathToFileURL(join(folder, 'index.html')).href);
  expect(await page.run((pixels) => globalThis.look(pixels), pixels)).toEqual(expected);
});

test('publint has nothing to say', async () => {
  const { stdout } = await runTool(scratch, 'publint', 'run', '--strict', installed.tarball);
  expect(stdout).toContain('All good!');
});

test('Are The Types Wrong finds no problem', async () => {
  const entries = ['.', 'image', 'corners', 'detect', 'train', 'align', 'parse', 'worker', ...MODELS];
  const { stdout } = await runTool(
    scratch,
    'attw',
    installed.tarball,
    '--no-definitely-typed',
    '--entrypoints',
    ...entries,
  );
  expect(stdout).toContain('No problems found');
});

test.each(['typescript', 'typescript-5.1'])(
  'strict %s accepts right calls and refuses wrong ones, by import and by require',
  async (compiler) => {
    const folder = writeFiles(installed.fromTarball, {
      'typed.mts': TYPED_PROGRAM,
      'typed.cts': TYPED_PROGRAM.replace(/import '.*\n/, ''),
      'people.json': JSON.stringify({ ...people, weights: [0.5], border: 'reflect' }),
      'face.json': JSON.stringify(stored('models').face),
      'stored.cts': `import type { Cascade, HogModel } from 'ocellus';
      import people from './people.json';
      import face from './face.json';
      export const models: [HogModel, Cascade] = [people, face];`,
    });
    const settings = [
      '--strict',
      '--noEmit',
      '--module',
      'node16',
      '--target',
      'es2020',
      '--resolveJsonModule',
      '--esModuleInterop',
    ];
    const tsc = join(root, 'node_modules', compiler, 'bin/tsc');
    const { stdout } = await run(folder, 'node', tsc, ...settings, 'typed.mts', 'typed.cts', 'stored.cts');
    expect(stdout).toBe('');
  },
);
