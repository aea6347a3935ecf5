import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

const FOLDERS = ['api', 'calls', 'input', 'models', 'ops', 'select', 'wasm', 'webgl', 'worker'];

/** The folders of ts/ that each may import, beside core/ and itself. */
const MAY_IMPORT = {
  core: [],
  api: [],
  input: [],
  wasm: [],
  webgl: [],
  models: ['api'],
  ops: ['api', 'models'],
  select: ['api', 'wasm', 'webgl'],
  calls: ['api', 'input', 'ops', 'select'],
  worker: ['api', 'calls', 'input', 'ops'],
};

const layers = Object.entries(MAY_IMPORT).map(([folder, allowed]) => {
  const others = FOLDERS.filter((other) => other !== folder && !allowed.includes(other));
  const patterns = [
    { regex: `^(\\.\\./)+(${others.join('|')})/`, message: `ts/${folder} may not depend on that folder.` },
    { regex: '^node:', message: 'The library also runs in browsers.' },
    folder !== 'webgl' && { regex: '^twgl|/glsl/', message: 'Only ts/webgl touches WebGL.' },
    folder !== 'wasm' && { regex: '\\.wasm$', message: 'Only ts/wasm touches WebAssembly.' },
    folder === 'core' && { regex: '^[^.]', message: 'ts/core imports nothing.' },
  ].filter(Boolean);
  return { files: [`ts/${folder}/**/*.ts`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
});

export default [
  { ignores: ['**/dist', 'demo/build'] },
  js.configs.recommended,
  ...typescript.configs.strict,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { eqeqeq: 'error', 'no-eval': 'error', 'no-new-func': 'error', 'prefer-const': 'error' },
  },
  {
    files: ['**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['test/**'],
    languageOptions: { globals: { Ocellus: 'readonly', Conformance: 'readonly', Kit: 'readonly' } },
  },
  ...layers,
];
