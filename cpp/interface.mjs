// Writes the C interface for both of its sides: as TypeScript, and as assertions for the C++ compiler.
import { constants, enums, exports, structs } from './declarations.mjs';

/** @import { Declared, Export, Field, Struct } from './declarations.mjs' */

/** @type {(name: string) => string} */
const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
/** @type {(name: string, joint: string) => string} The words of a constant's name, without its `k`. */
const joinWords = (name, joint) => name.slice(1).replace(/(?<=.)(?=[A-Z])/g, joint);
/** @type {(declared: Declared) => string} */
const typeName = ({ space, name }) => (space && camelCase(`_${space}`)) + name;
/** @type {(declared: Declared) => string} */
const documentation = ({ file, comment }) =>
  `/** ${`${comment.replaceAll('\n', ' ')} (cpp/${file})`.trim()} */\n`;

const HEAD = `// Generated from the C++ by cpp/interface.mjs. Do not edit.

/** An address in the module's memory. */
export type Pointer = number;

export type Scalar = \`\${'Int' | 'Uint'}\${8 | 16 | 32}\` | \`Float\${32 | 64}\`;

export interface Struct<Fields> {
  bytes: number;
  /** Each field's index in an array of its own scalar type that starts at the struct; in bytes for a struct. */
  at: Record<keyof Fields, number>;
  types: Record<keyof Fields, Scalar | Struct<object>>;
  /** Never present: it only carries the type. */
  fields?: Fields;
}
`;

/** @type {(declared: Export) => string} */
function signature(declared) {
  const parameters = declared.parameters.map(({ name, type }) => `${camelCase(name)}: ${type.value}`);
  // WebAssembly turns a boolean argument into a number, but never a result back.
  const result = declared.result?.value?.replace('boolean', '0 | 1') ?? 'void';
  return `  ${documentation(declared)}  ${declared.name}(${parameters.join(', ')}): ${result};\n`;
}

/** @type {(struct: Struct) => string} */
function layout(struct) {
  const name = typeName(struct);
  const each = (/** @type {(field: Field) => unknown} */ describe) =>
    `{ ${struct.fields.map((field) => `${camelCase(field.name)}: ${describe(field)}`).join(', ')} }`;
  const values = each(({ type, length }) => {
    const item = type.struct ? typeName(type.struct) : type.value;
    return length ? `ArrayLike<${item}>` : item;
  });
  return `${documentation(struct)}export type ${name} = ${values};
export const ${name}: Struct<${name}> = {
  bytes: ${struct.bytes},
  at: ${each(({ offset, type }) => (type.struct ? offset : offset / type.bytes))},
  types: ${each(({ type }) => (type.struct ? typeName(type.struct) : `'${type.stored}'`))},
};
`;
}

/** @type {(struct: Struct) => number} How deeply it nests others, which must be defined before it. */
const depthOf = ({ fields }) =>
  Math.max(0, ...fields.map(({ type }) => (type.struct ? 1 + depthOf(type.struct) : 0)));

/** The text of cpp/built/interface.ts. */
export const typeScript = [
  HEAD,
  `export interface Exports {\n${exports.map(signature).join('')}}\n`,
  ...constants.map((constant) => {
    const name = [constant.space, joinWords(constant.name, '_')].filter(Boolean).join('_').toUpperCase();
    return `${documentation(constant)}export const ${name} = ${constant.value};\n`;
  }),
  ...enums.map((found) => {
    const members = found.members.map((member, i) => `'${joinWords(member, '-').toLowerCase()}': ${i}`);
    return `${documentation(found)}export const ${typeName(found)} = { ${members.join(', ')} } as const;\n`;
  }),
  ...[...structs].sort((a, b) => depthOf(a) - depthOf(b)).map(layout),
].join('\n');

/** @type {(declared: Declared) => string} */
const qualified = ({ space, name }) => ['ocellus', space, name].filter(Boolean).join('::');

const claims = [
  ...enums.flatMap((found) =>
    found.members.map((member, i) => [found.file, `int(${qualified(found)}::${member}) == ${i}`]),
  ),
  ...structs.flatMap((struct) =>
    [
      `sizeof(${qualified(struct)}) == ${struct.bytes}`,
      ...struct.fields.map(
        ({ name, offset }) => `__builtin_offsetof(${qualified(struct)}, ${name}) == ${offset}`,
      ),
    ].map((claim) => [struct.file, claim]),
  ),
];

/**
 * @param {string[]} files A translation unit and its headers.
 * @returns {string} C++ that compiles after them only if the TypeScript is right about what they share.
 */
export function assertionsFor(files) {
  return claims
    .flatMap(([file, claim]) => (files.includes(file) ? `static_assert(${claim});\n` : []))
    .join('');
}
