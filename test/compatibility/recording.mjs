// What the scripts that record a release share. Their argument is a folder that holds a built copy of it.
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { samplesIn } from '../docs/samples.mjs';
import { fixturePath } from '../support/fixtures.mjs';

export const folder = process.argv[2];

export const load = (entry) => import(pathToFileURL(`${folder}/dist/esm/${entry}.js`));

export const store = (name, value) =>
  writeFileSync(fixturePath(`${name}.json.gz`), gzipSync(JSON.stringify(value), { level: 9 }));

/** Every program of these pages of its manual, under its heading. */
export function storeSamples(version, pages) {
  const blocks = pages
    .flatMap((page) => samplesIn(`${folder}/${page}`))
    .filter(({ language }) => language !== 'sh')
    .map(({ heading, language, code }) => `## ${heading}\n\n\`\`\`${language}\n${code}\`\`\`\n`);
  writeFileSync(fixturePath(`${version}/samples.md`), blocks.join('\n'));
}
