// The package, installed outside the checkout, in each way that people use it.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createVision } from 'ocellus';
import face from 'ocellus/models/face';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { useBrowser } from '../support/backends.mjs';
import { grayPhoto } from '../support/fixtures.mjs';
import { root, serve } from '../support/server.mjs';
import { install, run, runTool, scratch, writeFiles } from './install.mjs';

const MODELS = ['face', 'face-lbp', 'eye', 'people'].map((name) => `models/${name}`);

/** What every use runs, as text. */
async function look(create, face, pixels) {
  const vision = await create();
  const portrait = { data: new Uint8Array(pixels), width: 256, height: 256 };
  const found = {
    cells: (await vision.hog(portrait)).descriptor.length,
    faces: await vision.detect(portrait, face),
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

async function resultOfPage(folder) {
  const server = await serve(writeFiles(folder, { 'portrait.raw': pixels }));
  onTestFinished(() => server.close());
  const page = await browser.visit(`${server.origin}/index.html`);
  return page.run(async () => globalThis.look(await (await fetch('/portrait.raw')).arrayBuffer()));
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

describe.each(Object.keys(BUNDLERS))('%s', (bundler) => {
  async function build(name, source) {
    const folder = writeFiles(join(installed.fromTarball, bundler, name), { 'src/index.js': source });
    expect((await BUNDLERS[bundler](folder)).stderr).toBe('');
    return join(folder, 'dist');
  }

  test('builds a page, with no warning', async () => {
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
    expect(stderr.match(/^(ERROR|WARNING)(?!.*(size limit|performance)).*/gm)).toBeNull();
    expect(await resultOfPage(join(folder, 'dist'))).toEqual(expected);
  });

  test('builds a page with a worker, with no warning', async () => {
    const source = `import { createWorkerVision } from 'ocellus/worker';
      import face from 'ocellus/models/face';
      globalThis.look = (pixels) => (${look})(createWorkerVision, face, pixels);`;
    expect(await resultOfPage(await build('worker', source))).toEqual(expected);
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
  const entries = ['.', 'corners', 'detect', 'align', 'parse', 'worker', ...MODELS];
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

test('strict TypeScript accepts right calls and refuses a wrong one, by import and by require', async () => {
  const source = `import { createVision, type Vision } from 'ocellus';
    import * as corners from 'ocellus/corners';
    import face from 'ocellus/models/face';
    import people from 'ocellus/models/people';
    import { parseCascade } from 'ocellus/parse';
    import { createWorkerVision } from 'ocellus/worker';
    export async function lefts(photo: Blob): Promise<number[]> {
      const vision: Vision = await (photo.size > 1e6 ? createWorkerVision({ workerUrl: 'a.js' }) : createVision());
      // @ts-expect-error
      await vision.fast(photo, { treshold: 20 });
      const small: corners.Vision = await corners.createVision();
      const { count }: corners.Keypoints = await small.fast(await small.gray(photo));
      // @ts-expect-error
      await small.detect(photo, face, { minNeighbors: count });
      const found = await Promise.all([face, people, parseCascade('')].map((model) => vision.detect(photo, model)));
      return found.flat().map(({ x }) => x);
    }`;
  const folder = writeFiles(installed.fromTarball, { 'typed.mts': source, 'typed.cts': source });
  const settings = ['--strict', '--noEmit', '--module', 'node16', '--target', 'es2020'];
  expect((await runTool(folder, 'tsc', ...settings, 'typed.mts', 'typed.cts')).stdout).toBe('');
});
