// Writes dist/: modules for `import` and `require`, their types, and a self-contained script for each entry point.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import commonjs from '@rollup/plugin-commonjs';
import json from '@rollup/plugin-json';
import nodeResolve from '@rollup/plugin-node-resolve';
import { dts } from 'rollup-plugin-dts';
import { minifySync, transformWithOxc } from 'vite';
import { fileOf, modules } from './cpp/modules.mjs';
import { stripShader } from './glsl/strip.mjs';

/** @import { OutputOptions, Plugin, RollupOptions } from 'rollup' */

const MODELS = readdirSync('ts/models/bundled')
  .flatMap((file) => /^([a-z-]+)\.ts$/.exec(file)?.[1] ?? [])
  .sort();

/** The entry points that have `createVision`. */
const LIBRARIES = ['index', 'image', 'corners', 'detect', 'train', 'align'];

/** The source of each, by its name. */
export const entryPoints = Object.fromEntries([
  ...[...LIBRARIES, 'parse', 'worker'].map((name) => [name, `ts/entries/${name}.ts`]),
  ...MODELS.map((name) => [`models/${name}`, `ts/models/bundled/${name}.ts`]),
]);

const TARGET = 'es2020';
const ERRORS = 'ts/base/errors.ts';
const SCALAR_BUILDS = 'ts/runtime/worker/scalar-builds.ts';
const THREAD_FILE = 'dist/worker-thread.js';

/** Bundlers drop whole files more surely than parts of one, so what needs no instance gets a file of its own. */
const APART = {
  'chunks/errors': ERRORS,
  'chunks/matrices': 'ts/ops/geometry/matrices.ts',
  'chunks/polygons': 'ts/ops/shapes/polygons/index.ts',
};

/** For a build that stands apart from the others, so that `VisionError` is still one class. */
const SHARED_ERRORS = { external: [resolve(ERRORS)], makeAbsoluteExternalsRelative: false };

/** A library is named by its place in node_modules, wherever that lies. @type {OutputOptions} */
const MAPPED = { sourcemap: true, sourcemapPathTransform: (path) => path.replace(/^.*(?=node_modules)/, '') };

/** webpack warns of any file over 250,000 bytes. */
const MAX_PIECE_LENGTH = 200_000;

const TWGL = 'twgl.js (MIT, (c) Gregg Tavares)';
const IN_LIBRARY = `${TWGL}, the ORB pattern (BSD-3-Clause, (c) Willow Garage), exifr (MIT, (c) Mike Kovarik)`;

/** What each script-tag file holds of other people's work, beside the models. */
const BORROWED = {
  index: IN_LIBRARY,
  corners: TWGL,
  detect: TWGL,
  train: TWGL,
  align: IN_LIBRARY,
  parse: 'js-yaml (MIT, (c) Vitaly Puzrin), @rgrove/parse-xml (ISC, (c) Ryan Grove)',
  worker: `Comlink (Apache-2.0, (c) Google LLC), ${IN_LIBRARY}`,
};

/**
 * Where a bundle has each scalar build: inside it, in a file that is imported on demand, or on its worker's page.
 * @typedef {'inside' | 'file' | 'page'} ScalarPlace
 */

/**
 * @param {ScalarPlace} scalarPlace
 * @returns {Plugin} Makes the modules that ts/assets.d.ts declares.
 */
export function embedAssets(scalarPlace = 'inside') {
  /** @type {(name: string, build: string) => string} */
  const hexOf = (name, build) => `'${readFileSync(`cpp/built/${fileOf(name, build)}`, 'hex')}'`;
  return {
    name: 'embed-assets',
    resolveId: (id) => (/^(kernels|scalar):/.test(id) ? `\0${id}` : null),
    load(id) {
      const [kind, name] = id.split(':');
      if (kind === '\0scalar') return `export default ${hexOf(name, 'scalar')};`;
      if (kind === '\0kernels') {
        const [imports, scalar] = {
          inside: ['', hexOf(name, 'scalar')],
          file: ['', `(await import('scalar:${name}')).default`],
          page: [
            `import { scalarFromPage } from ${JSON.stringify(resolve(SCALAR_BUILDS))};`,
            `scalarFromPage('${name}')`,
          ],
        }[scalarPlace];
        return `${imports}export default { name: '${name}', simd: ${hexOf(name, 'simd')}, scalar: async () => ${scalar} };`;
      }
      if (!/\.(glsl|frag|vert)$/.test(id)) return null;
      return `export default ${JSON.stringify(stripShader(readFileSync(id, 'utf8')))};`;
    },
  };
}

/** @returns {Plugin[]} What turns this project's source into JavaScript. `npm run lint` checks the types. */
export function sourcePlugins(/** @type {ScalarPlace} */ scalarPlace = 'inside') {
  return [
    embedAssets(scalarPlace),
    nodeResolve({ browser: true, extensions: ['.ts', '.mjs', '.js'] }),
    commonjs(),
    json({ compact: true }),
    {
      name: 'strip-types',
      transform: (code, id) => (id.endsWith('.ts') ? transformWithOxc(code, id, { target: TARGET }) : null),
    },
  ];
}

/**
 * @param {string} entry A key of `entryPoints`.
 * @returns {string} The comment that its script-tag file starts with. A model's holds its whole licence.
 */
function banner(entry) {
  const { version, license } = JSON.parse(readFileSync('package.json', 'utf8'));
  const title = `/*! Ocellus ${version}, ${license}.`;
  const borrowed = BORROWED[/** @type {keyof typeof BORROWED} */ (entry)];
  if (borrowed) return `${title} Includes ${borrowed}. The package's NOTICE has their licences. */`;
  if (!entry.startsWith('models/')) return `${title} */`;
  const source = readFileSync(entryPoints[entry], 'utf8');
  return `${title} This model has its own licence:${source.slice(source.indexOf('/*!') + 3, source.indexOf('*/'))}*/`;
}

/**
 * @param {string} entry A key of `entryPoints`.
 * @returns {OutputOptions} It is ASCII, so that the page's character set does not matter.
 */
function minified(entry) {
  /** @type {Plugin} */
  const minify = {
    name: 'minify',
    renderChunk(source, { fileName }, { format }) {
      const settings = {
        module: format === 'es',
        compress: { target: TARGET },
        codegen: { asciiOnly: true },
        sourcemap: true,
      };
      const { code, map, errors } = minifySync(fileName, source, settings);
      if (errors.length > 0) this.error(errors[0].message);
      // The banner has whole lines to itself, and a source map skips one with each semicolon.
      const head = `${banner(entry)}\n`;
      const mappings = head.replace(/[^\n]*\n/g, ';') + map?.mappings;
      return { code: head + code, map: JSON.stringify({ ...map, mappings }) };
    },
  };
  return { ...MAPPED, sourcemap: !entry.startsWith('models/'), plugins: [minify] };
}

/** @returns {Plugin} Makes the module that ts/runtime/worker/thread-source.d.ts declares, from the built thread. */
function embedThread() {
  const prefix = '\0embedded/thread-source';
  return {
    name: 'embed-thread',
    resolveId: (id) => (id === './thread-source' ? prefix : id.startsWith(prefix) ? id : null),
    load(id) {
      if (!id.startsWith(prefix)) return null;
      const pieces =
        readFileSync(THREAD_FILE, 'utf8')
          .replace(/^\/\/# sourceMappingURL.*/m, '')
          .match(new RegExp(`.{1,${MAX_PIECE_LENGTH}}`, 'gs')) ?? [];
      const ids = pieces.map((_, i) => `${prefix}-${i + 1}`);
      if (id !== prefix) return `export default ${JSON.stringify(pieces[ids.indexOf(id)])};`;
      const imports = ids.map((piece) => `import(${JSON.stringify(piece)}).then((piece) => piece.default)`);
      const builds = modules.map(({ name }) => `'${name}': () => import('scalar:${name}')`);
      return `export const loadThreadSource = () => Promise.all([${imports.join(', ')}]);
        const scalarBuilds = { ${builds.join(', ')} };
        export const loadScalarBuild = async (name) => (await scalarBuilds[name]()).default;`;
    },
  };
}

/** @returns {Plugin} Makes `require` of a model give the model, as `import` does, and its `default` too. */
function modelsForRequire() {
  return {
    name: 'models-for-require',
    renderChunk(code, { fileName }) {
      if (!fileName.startsWith('models/')) return null;
      if (fileName.endsWith('.d.cts')) return code.replace('export { model as default };', 'export = model;');
      return { code: `${code}\nObject.defineProperty(model, 'default', { value: model });`, map: null };
    },
  };
}

/**
 * @param {string} entry A key of `entryPoints`.
 * @returns {RollupOptions} Its script-tag file.
 */
function scriptTag(entry) {
  const modelName = /^models\/(.*)/.exec(entry)?.[1].replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  const program = [
    `import * as names from './${entryPoints[entry]}';`,
    "import { addLibrary, addModel, addNames } from './ts/entries/global.ts';",
    LIBRARIES.includes(entry)
      ? `import { operations } from './ts/entries/operations/${entry}.ts'; addLibrary(names, operations);`
      : modelName
        ? `addModel('${modelName}', names.default);`
        : 'addNames(names);',
  ].join('\n');
  const input = resolve('script-tag.js');
  /** @type {Plugin} */
  const main = {
    name: 'main',
    resolveId: (id) => (id === input ? id : null),
    load: (id) => (id === input ? program : null),
  };
  return {
    input,
    plugins: [main, embedThread(), ...sourcePlugins()],
    treeshake: { moduleSideEffects: false },
    output: {
      file: `dist/${entry === 'index' ? 'ocellus' : entry}.min.js`,
      format: 'iife',
      ...minified(entry),
      inlineDynamicImports: true,
    },
  };
}

/** @returns {RollupOptions[]} */
export default function configure() {
  rmSync('dist', { recursive: true, force: true });
  /** @type {(format: 'esm' | 'cjs', extension: string, chunks?: string) => OutputOptions} */
  const into = (format, extension, chunks = 'chunks') => ({
    dir: `dist/${format}`,
    entryFileNames: `[name].${extension}`,
    chunkFileNames: `${chunks}/[name].${extension}`,
    hoistTransitiveImports: false,
    plugins: format === 'cjs' ? [modelsForRequire()] : [],
  });
  /** @type {(chunks: string) => OutputOptions[]} */
  const formats = (chunks) => [
    { ...into('esm', 'js', chunks), ...MAPPED },
    { ...into('cjs', 'cjs', chunks), ...MAPPED, format: 'cjs' },
  ];
  const { worker, ...others } = entryPoints;
  return [
    {
      input: 'ts/entries/worker-thread.ts',
      plugins: sourcePlugins('page'),
      output: { file: THREAD_FILE, format: 'iife', ...minified('worker') },
    },
    { input: { ...others, ...APART }, plugins: sourcePlugins('file'), output: formats('chunks') },
    // Built by itself, the page's side of a worker keeps the signatures of the operations and none of their back ends.
    {
      input: { worker },
      plugins: [embedThread(), ...sourcePlugins('file')],
      ...SHARED_ERRORS,
      output: formats('worker').map((output) => ({
        ...output,
        paths: () => `./chunks/errors.${output.format === 'cjs' ? 'cjs' : 'js'}`,
      })),
    },
    // Node pays for each file and each byte that it imports, and no bundler comes after.
    {
      input: entryPoints.index,
      plugins: sourcePlugins('file'),
      ...SHARED_ERRORS,
      output: {
        ...into('esm', 'js', 'node'),
        ...minified('index'),
        entryFileNames: 'node.js',
        paths: () => './chunks/errors.js',
      },
    },
    ...Object.keys(entryPoints).map(scriptTag),
    {
      input: entryPoints,
      // Without a stable order, an inferred union follows the order in which the files happen to be read.
      plugins: [
        dts({ compilerOptions: { noCheck: true, stableTypeOrdering: true, stripInternal: true, types: [] } }),
      ],
      output: [into('esm', 'd.ts'), into('cjs', 'd.cts')],
    },
  ];
}
