// Fails unless docs/api.md is up to date, and tells of every public name. `npm run lint` runs it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { withoutConventions } from './conventions.mjs';
import { entryPoints } from './public-names.mjs';
import { API_PAGE, renderApiPage } from './render.mjs';

const page = readFileSync(API_PAGE, 'utf8');
// The smaller entry points export parts of the main one, and a `Vision` of their own.
const exported = Object.values(entryPoints)
  .flat()
  .filter(({ name, file }) => name !== 'Vision' || file.endsWith('/index.ts'));
const members = exported.flatMap(({ name, members }) =>
  members.map((member) => ({ ...member, owner: name })),
);
const names = (items) => items.map(({ owner, name }) => (owner ? `${owner}.${name}` : name));

function refuseAny(items, fault) {
  assert(items.length === 0, `${fault}: ${names(items).join(', ')}.`);
}

/** An interface that only groups methods is a section of the page. */
function isShown({ name, doc, members }) {
  const isGroup = members.length > 0 && members.every(({ isFunction }) => isFunction);
  const isNamed = name === 'default' || new RegExp(`(^#+ |^- .*\\b)${name}\\b`, 'm').test(page);
  return isGroup || (isNamed && page.includes(withoutConventions(doc).split('\n')[0]));
}

assert(page === (await renderApiPage()), `${API_PAGE} is out of date: run \`npm run docs\`.`);

const everything = [...exported, ...members];
assert(names(members).includes('FastOptions.threshold'), 'The fields of the options were not read.');
refuseAny(
  everything.filter(({ doc }) => doc === ''),
  'These have no doc comment',
);
refuseAny(
  everything.filter((item) => !isShown(item)),
  'These are not on the page',
);

const isArgument = ({ owner }) => /Options|Definition|Model|RawImage|Point/.test(owner);
const optional = members.filter((member) => member.isOptional && isArgument(member));
refuseAny(
  optional.filter(({ doc }) => !/default/i.test(doc)),
  'These do not give their default',
);

const { signature, doc } = exported.find(({ name }) => name === 'VisionErrorCode');
assert.deepEqual(doc.match(/(?<=^- `)'.*?'/gm), signature.match(/'.*?'/g), 'An error code is not explained.');
