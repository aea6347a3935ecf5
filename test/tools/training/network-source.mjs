// Writes networks as TypeScript, with their lists packed.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { packList } from '../../../ts/models/packed-model.mjs';

const LISTS = ['weights', 'steps', 'biases'];

/** An expression for a list of whole numbers. Its module must import `unpackList`. */
export const packed = (list) => `/* @__PURE__ */ unpackList(${JSON.stringify(packList(Array.from(list)))})`;

/** The fields of an object literal. */
export const fieldsOf = (object) =>
  Object.entries(object).map(
    ([key, value]) => `${key}: ${LISTS.includes(key) ? packed(value) : JSON.stringify(value)}`,
  );

/** An expression for the result of `quantise`. */
export const sourceOf = ({ layers, ...network }) =>
  `{ ${fieldsOf(network)}, layers: [${layers.map((layer) => `{ ${fieldsOf(layer)} }`)}] }`;

/** `path` is within ts/. */
export async function writeModule(path, source) {
  const filepath = fileURLToPath(new URL(`../../../ts/${path}`, import.meta.url));
  writeFileSync(filepath, await format(source, { ...(await resolveConfig(filepath)), filepath }));
}
