// Reads the C interface from the sources: what is marked OCELLUS_EXPORT or OCELLUS_SHARED (see core/export.h).
// It knows only plain declarations. The compiler confirms every offset and value that it works out.
import { cppFiles, textOf } from './sources.mjs';

/**
 * @typedef {object} Declared
 * @property {string} file
 * @property {string} name As in the source.
 * @property {string} space Its namespace inside `ocellus`, or ''.
 * @property {string} comment
 *
 * @typedef {object} Type
 * @property {string} stored The name that DataView has for it, or '' for a struct.
 * @property {number} bytes
 * @property {number} alignment
 * @property {'number' | 'boolean' | 'Pointer'} [value] What TypeScript passes for it.
 * @property {Struct} [struct]
 *
 * @typedef {{ name: string, type: Type, offset: number, length?: number }} Field
 * @typedef {Declared & { fields: Field[], bytes: number, alignment: number }} Struct
 * @typedef {Declared & { result?: Type, parameters: { name: string, type: Type }[] }} Export
 */

/** @type {Record<string, string>} */
const STORED = {
  ...{ int8_t: 'Int8', int16_t: 'Int16', int32_t: 'Int32', int: 'Int32', float: 'Float32' },
  ...{ uint8_t: 'Uint8', uint16_t: 'Uint16', uint32_t: 'Uint32', unsigned: 'Uint32', uintptr_t: 'Uint32' },
  double: 'Float64',
};

/**
 * @param {RegExp} pattern Its first group is the name.
 * @returns {(Declared & { parts: Record<string, string> })[]}
 */
function findAll(pattern) {
  const marked = new RegExp(`^(?<comment>(?://.*\n)*)${pattern.source}`, 'gm');
  return cppFiles.flatMap((file) =>
    [...textOf[file].matchAll(marked)].map(({ groups: parts = {} }) => ({
      file,
      name: parts.name,
      space: /^namespace ocellus::(\w+) \{/m.exec(textOf[file])?.[1] ?? '',
      comment: parts.comment.replace(/^\/\/ ?/gm, '').trim(),
      parts,
    })),
  );
}

/** @type {(where: Declared, problem: string) => never} */
function refuse({ file, name }, problem) {
  throw new Error(`cpp/${file}, ${name}: ${problem}. See cpp/core/export.h.`);
}

/** @type {<T extends Declared>(list: T[], name: string, user: Declared) => T | undefined} */
const lookUp = (list, name, user) =>
  [user.space, ''].flatMap((space) => list.filter((item) => item.name === name && item.space === space))[0];

export const constants = findAll(/OCELLUS_SHARED constexpr \w+ (?<name>k\w+) = (?<value>[^;]+);/).map(
  (constant) => {
    const value = Number(constant.parts.value.replace(/(?<=\.\d*)F$/, ''));
    return Number.isNaN(value) ? refuse(constant, 'the value must be a literal') : { ...constant, value };
  },
);

export const enums = findAll(/OCELLUS_SHARED enum class (?<name>\w+)(?: : int)? \{(?<body>[^}]*)\}/).map(
  (found) => ({ ...found, members: found.parts.body.replace(/\/\/.*/g, '').match(/\bk\w+/g) ?? [] }),
);

const markedStructs = findAll(/OCELLUS_SHARED struct (?<name>\w+) \{\n(?<body>[^]*?)^\};/);

/** @type {(stored: string, value: Type['value']) => Type} */
function scalar(stored, value) {
  const bytes = Number(stored.replace(/\D/g, '')) / 8;
  return { stored, value, bytes, alignment: bytes };
}

/** @type {(text: string, user: Declared) => Type} */
function typeOf(text, user) {
  const name = text.replace(/\bconst\b/g, '').trim();
  if (/[*&]$/.test(name)) return scalar('Uint32', 'Pointer');
  if (name === 'bool') return scalar('Uint8', 'boolean');
  if (name in STORED) return scalar(STORED[name], 'number');
  if (lookUp(enums, name, user)) return scalar('Int32', 'number');
  const struct = layOut(lookUp(markedStructs, name, user) ?? refuse(user, `'${name}' is no shared type`));
  return { stored: '', struct, bytes: struct.bytes, alignment: struct.alignment };
}

/** @type {(text: string, user: Declared) => number} A product of numbers and shared constants. */
const lengthOf = (text, user) =>
  text
    .split(' * ')
    .map((term) => Number(term) || lookUp(constants, term, user)?.value)
    .reduce((/** @type {number} */ all, term) => all * (term ?? refuse(user, `[${text}] is not shared`)), 1);

/** @type {(marked: (typeof markedStructs)[number]) => Struct} */
function layOut(marked) {
  const roundUp = (/** @type {number} */ value, /** @type {number} */ unit) => Math.ceil(value / unit) * unit;
  const lines = marked.parts.body.matchAll(/^ {2}((?:const )?[\w:<>]+(?:\*| const)*) ([\w, [\]*]+);/gm);
  let end = 0;
  const fields = [...lines].flatMap(([, typeText, names]) =>
    names.split(', ').map((declarator) => {
      const [name, count] = declarator.split(/[[\]]/);
      const [type, length] = [typeOf(typeText, marked), count ? lengthOf(count, marked) : undefined];
      const offset = roundUp(end, type.alignment);
      end = offset + type.bytes * (length ?? 1);
      return { name, type, offset, length };
    }),
  );
  const alignment = Math.max(...fields.map(({ type }) => type.alignment));
  return { ...marked, fields, alignment, bytes: roundUp(end, alignment) };
}

export const structs = markedStructs.map(layOut);

/** @type {Export[]} */
export const exports = findAll(/OCELLUS_EXPORT\s(?<result>[^(;]+?)\s(?<name>\w+)\((?<list>[^)]*)\)/)
  .filter(({ name }, index, all) => index === all.findIndex((other) => other.name === name))
  .map((found) => {
    const passed = (/** @type {string} */ text) => {
      const type = typeOf(text.replace(/\bOCELLUS_\w+/g, ''), found);
      return type.struct ? refuse(found, 'a struct must cross by reference') : type;
    };
    const parameters = (found.parts.list.match(/[^,]+/g) ?? []).map((text) => {
      const [, type, name] =
        /^([^]*[\s*&])(\w+)$/.exec(text.trim()) ?? refuse(found, `'${text}' is not plain`);
      return { name, type: passed(type) };
    });
    const { result } = found.parts;
    return { ...found, parameters, result: /\bvoid$/.test(result) ? undefined : passed(result) };
  });

for (const file of cppFiles) {
  const marks = textOf[file].match(/^ *OCELLUS_SHARED\b/gm)?.length ?? 0;
  if (marks === [...constants, ...enums, ...structs].filter((item) => item.file === file).length) continue;
  throw new Error(`cpp/${file} has an OCELLUS_SHARED in a form that cpp/core/export.h does not list.`);
}
