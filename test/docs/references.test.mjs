// What the manual points at exists.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';

const read = (file) => readFileSync(file, 'utf8');
const { scripts } = JSON.parse(read('package.json'));
const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs', { recursive: true }).flatMap((file) => (file.endsWith('.md') ? `docs/${file}` : [])),
];

function anchorsIn(page) {
  const titles = read(page).match(/(?<=^#+ ).*/gm);
  return titles.map((title) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

describe.each(PAGES)('%s', (page) => {
  const all = (pattern) => read(page).match(pattern) ?? [];

  test('its links lead somewhere', () => {
    const isBroken = (link) => {
      const [path, anchor] = link.split('#');
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor));
    };
    expect(all(/(?<=\]\()(?!https?:)[^)]+/g).filter(isBroken)).toEqual([]);
  });

  test('the source files and npm scripts that it names exist', () => {
    const paths = all(/(?<=[` ])(ts|cpp|glsl|test|demo|\.ci)\/[\w./-]*(?=[` ])/g);
    expect(paths.filter((path) => !/\/(dist|build)\//.test(path) && !existsSync(path))).toEqual([]);
    expect(all(/(?<=npm run )[\w:]+/g).filter((name) => !(name in scripts))).toEqual([]);
  });
});

test('every page is linked from the README, or from the page of its folder', () => {
  const isLinked = (page) =>
    dirname(page) === 'docs'
      ? read('README.md').includes(`](${page})`)
      : read(`${dirname(page)}.md`).includes(`](${page.slice('docs/'.length)})`);
  expect(PAGES.filter((page) => page.startsWith('docs/') && !isLinked(page))).toEqual([]);
});
