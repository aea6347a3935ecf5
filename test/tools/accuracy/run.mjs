// Prints the figures of docs/accuracy.md, which says what FOLDER holds.
//   npm run accuracy -- FOLDER [KIND...]
// Each other module of this folder is a kind, and exports `measure({ folder, vision })`.
import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { createVision } from 'ocellus';

const KINDS = readdirSync(new URL('.', import.meta.url))
  .filter((file) => /^[a-z-]+\.mjs$/.test(file) && file !== 'run.mjs')
  .map((file) => file.replace('.mjs', ''));

const [given, ...chosen] = process.argv.slice(2);
// npm runs a script in the package's folder, wherever it was called from.
const folder = given && resolve(process.env.INIT_CWD ?? '.', given);
if (!folder || !existsSync(folder) || chosen.some((kind) => !KINDS.includes(kind))) {
  console.error(`Usage: npm run accuracy -- FOLDER [${KINDS.join(' | ')}]...`);
  console.error('docs/accuracy.md lists the labelled data that FOLDER should hold.');
  process.exit(2);
}

const vision = await createVision();
for (const kind of chosen.length > 0 ? chosen : KINDS) {
  console.log(`\n## ${kind}\n`);
  const { measure } = await import(`./${kind}.mjs`);
  await measure({ folder, vision });
}
vision.dispose();
