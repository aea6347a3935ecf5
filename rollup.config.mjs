import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import commonjs from '@rollup/plugin-commonjs';
import json from '@rollup/plugin-json';
import nodeResolve from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { dts } from 'rollup-plugin-dts';
import ts from 'typescript';
import { packBytes } from './ts/core/packed-bytes.mjs';

/** @import { Plugin, RollupOptions } from 'rollup' */

const MODELS = existsSync('ts/models/bundled')
  ? readdirSync('ts/models/bundled').flatMap((file) => /^([a-z-]+)\.ts$/.exec(file)?.[1] ?? [])
  : [];

const entryPoints = Object.fromEntries([
  ...['index', 'parse', 'worker']
    .map((name) => [name, `ts/${name}.ts`])
    .filter(([, file]) => existsSync(file)),
  ...MODELS.map((name) => [`models/${name}`, `ts/models/bundled/${name}.ts`]),
]);

/** @returns {Plugin} Turns the WebAssembly modules and the shaders into strings. */
export function embedAssets() {
  return {
    name: 'embed-assets',
    load(id) {
      const asModule = (/** @type {string} */ text) => `export default ${JSON.stringify(text)};`;
      if (id.endsWith('.wasm')) return asModule(packBytes(readFileSync(id)));
      return /\.(glsl|frag|vert)$/.test(id) ? asModule(squeezeShader(readFileSync(id, 'utf8'))) : null;
    },
  };
}

/**
 * @param {string} source
 * @returns {string} The shader without comments and needless spaces.
 */
function squeezeShader(source) {
  const lines = source.split('\n').map((line) => line.replace(/\/\/.*/, '').trim());
  const code = lines.map((line) => (line.startsWith('#') ? `\n${line}\n` : `${line} `)).join('');
  return code.replace(/^[^#].*/gm, (line) =>
    line.replace(/ +/g, ' ').replace(/ ?([(){}[\],;=*?:<>|]) ?/g, '$1'),
  );
}

/** @returns {Plugin[]} What turns this project's source into JavaScript. `npm run lint` checks the types. */
export function sourcePlugins() {
  const compilerOptions = { target: ts.ScriptTarget.ES2020, module: ts.ModuleKind.ESNext };
  return [
    embedAssets(),
    nodeResolve({ browser: true, extensions: ['.ts', '.mjs', '.js'] }),
    commonjs(),
    json({ compact: true }),
    {
      name: 'strip-types',
      transform: (code, id) =>
        id.endsWith('.ts') ? ts.transpileModule(code, { compilerOptions }).outputText : null,
    },
  ];
}

/**
 * @param {string} entry A key of `entryPoints`.
 * @returns {RollupOptions} Its script-tag file, which adds to the global `Ocellus` in any order.
 */
function scriptTag(entry) {
  const isModel = entry.startsWith('models/');
  const name = entry.replace('/', '.').replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  return {
    input: `dist/esm/${entry}.js`,
    output: {
      file: `dist/${entry === 'index' ? 'ocellus' : entry}.min.js`,
      format: 'iife',
      name: isModel ? `Ocellus.${name}` : 'Ocellus',
      extend: !isModel,
      // ASCII, so that the page's character set does not matter.
      plugins: [terser({ compress: { passes: 2 }, format: { ascii_only: true } })],
    },
    context: 'globalThis',
  };
}

/**
 * @param {{ configNoTypes?: boolean }} flags
 * @returns {RollupOptions[]}
 */
export default function configure({ configNoTypes }) {
  rmSync('dist', { recursive: true, force: true });
  /** @type {(folder: string, extension: string) => import('rollup').OutputOptions} */
  const into = (folder, extension) => ({
    dir: `dist/${folder}`,
    entryFileNames: `[name].${extension}`,
    chunkFileNames: `chunks/[name].${extension}`,
  });
  /** @type {RollupOptions} */
  const modules = {
    input: entryPoints,
    plugins: sourcePlugins(),
    output: [into('esm', 'js'), { ...into('cjs', 'cjs'), format: 'cjs' }],
  };
  const types = { input: entryPoints, plugins: [dts()], output: [into('esm', 'd.ts'), into('cjs', 'd.cts')] };
  return [modules, ...Object.keys(entryPoints).map(scriptTag), ...(configNoTypes ? [] : [types])];
}
