import { readFileSync } from 'node:fs';
import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** The folders of ts/ that each may import, beside base/ and itself. */
const MAY_IMPORT = {
  base: [],
  input: ['backends'],
  backends: [],
  runtime: ['backends', 'input'],
  models: ['input', 'ops'],
  ops: ['backends', 'input', 'models', 'runtime'],
  entries: ['input', 'models', 'ops', 'runtime'],
};

/** The files of one back end: its own folder, and each family's file or folder of that name. */
const filesOf = (/** @type {string} */ backend) => [`ts/**/${backend}.ts`, `ts/**/${backend}/**/*.ts`];

const NO_WEBGL = { regex: '^twgl|/glsl/', message: 'Only files named webgl touch WebGL.' };

/** @type {(folder: string, files: string[], more: object[]) => object} */
function importRules(folder, files, more) {
  const others = Object.keys(MAY_IMPORT).filter(
    (other) => ![folder, 'base', ...MAY_IMPORT[folder]].includes(other),
  );
  const patterns = [
    { regex: `^(\\.\\./)+(${others.join('|')})/`, message: `ts/${folder} may not depend on that folder.` },
    { regex: '^node:', allowTypeImports: true, message: 'The library also runs in browsers.' },
    folder === 'base' && { regex: '^[^.]', message: 'ts/base imports nothing.' },
    ...more,
  ].filter(Boolean);
  return {
    files: files.map((pattern) => [`ts/${folder}/**/*.ts`, pattern]),
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

const apartFrom = (/** @type {string} */ backend) => ({
  regex: `/${backend}(/|$)`,
  message: 'Back ends never import each other.',
});

const layers = Object.keys(MAY_IMPORT).flatMap((folder) => [
  importRules(folder, ['**'], [NO_WEBGL]),
  importRules(folder, filesOf('wasm'), [NO_WEBGL, apartFrom('webgl')]),
  importRules(folder, filesOf('webgl'), [apartFrom('wasm')]),
]);

/** The families on each floor, the lowest first. */
const FLOORS = Object.values(
  JSON.parse(readFileSync(new URL('ts/ops/floors.json', import.meta.url), 'utf8')),
);
const JOBS = FLOORS.at(-1);

// A rule of another name, since a file takes only the last settings of each.
const floors = FLOORS.flatMap((floor, height) =>
  floor.map((family) => {
    const notBelow = FLOORS.slice(height)
      .flat()
      .filter((other) => other !== family);
    const pattern =
      floor === JOBS
        ? {
            regex: `^(\\.\\./)+(${notBelow.join('|')})/`,
            message: 'A job uses another only through its index.',
          }
        : {
            regex: `^(\\.\\./)+(${notBelow.join('|')})(/|$)`,
            message: `${family} may use only lower floors.`,
          };
    return {
      files: [`ts/ops/${family}/**/*.ts`],
      rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns: [pattern] }] },
    };
  }),
);

const toolsApart = {
  files: ['test/**'],
  ignores: ['test/tools/**'],
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [{ regex: '/tools/', message: 'Tests import no tool.' }] },
    ],
  },
};

const pointers = {
  files: ['ts/**/*.ts'],
  ignores: filesOf('wasm'),
  rules: {
    'no-restricted-properties': [
      'error',
      { object: 'heap', property: 'exports', message: 'Only files named wasm call C++.' },
    ],
  },
};

export default [
  { ignores: ['**/dist', 'demo/build', 'cpp/built'] },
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
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  ...layers,
  ...floors,
  toolsApart,
  pointers,
];
