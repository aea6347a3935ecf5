import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { API_PAGE, renderApiPage } from '../tools/api-page/render.mjs';
import { entryPoints } from '../tools/api-page/public-names.mjs';

const page = readFileSync(API_PAGE, 'utf8');
// The smaller entry points export parts of the main one, and a `Vision` of their own.
const exported = Object.values(entryPoints)
  .flat()
  .filter(({ name, file }) => name !== 'Vision' || file.endsWith('/index.ts'));
const members = exported.flatMap(({ name, members }) =>
  members.map((member) => ({ ...member, owner: name })),
);
const names = (items) => items.map(({ owner, name }) => (owner ? `${owner}.${name}` : name));

test('the page is up to date; if not, run `npm run docs`', async () =>
  expect(page).toBe(await renderApiPage()));

test('every public name and field has a doc comment', () => {
  expect(names(members)).toEqual(expect.arrayContaining(['FastOptions.threshold', 'VisionError.code']));
  expect(names([...exported, ...members].filter(({ doc }) => doc === ''))).toEqual([]);
});

test('every one of them is on the page', () => {
  expect(names([...exported, ...members].filter(({ doc, members }) => !isShown(doc, members)))).toEqual([]);
});

/** An interface that only groups methods is a section of the page. */
function isShown(doc, members) {
  const isGroup = members.length > 0 && members.every(({ isFunction }) => isFunction);
  return isGroup || page.includes(doc.split('\n')[0]);
}

test('every optional field of an argument gives its default', () => {
  const isArgument = ({ owner }) => /Options|Definition|Model|RawImage|Point/.test(owner);
  const optional = members.filter((member) => member.isOptional && isArgument(member));
  expect(optional.length).toBeGreaterThan(50);
  expect(names(optional.filter(({ doc }) => !/default/i.test(doc)))).toEqual([]);
});

test('every error code is explained', () => {
  const { signature, doc } = exported.find(({ name }) => name === 'VisionErrorCode');
  expect(doc.match(/(?<=^- `)'.*?'/gm)).toEqual(signature.match(/'.*?'/g));
});
