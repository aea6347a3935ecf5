// The part of docs/api.md that says what each entry point holds.
import { code, link, table } from './markdown.mjs';
import { entryPoints } from './public-names.mjs';

/** The sections of plain functions that are too many to list one by one, by the folder that declares them. */
const GROUPS = { '/ops/image/filters/': 'Filters', '/ops/shapes/': 'Functions of shapes' };

const [models, libraries] = [true, false].map((isModel) =>
  Object.entries(entryPoints).filter(([entry]) => entry.startsWith('models/') === isModel),
);
const listed = (words) => new Intl.ListFormat('en-GB').format(words);
const valuesOf = (items) => items.filter(({ isValue }) => isValue);
const callsOf = (items) => items.find(({ calls }) => calls)?.calls ?? [];
const commonTo = (lists) => lists.reduce((common, list) => common.filter((name) => list.includes(name)));

const starters = libraries.filter(([, items]) => items.some(({ name }) => name === 'createVision'));
const commonValues = commonTo(starters.map(([, items]) => valuesOf(items).map(({ name }) => name)));
const commonCalls = commonTo(starters.map(([, items]) => callsOf(items))).sort();

function libraryRow([entry, items]) {
  const isStarter = starters.some(([name]) => name === entry);
  const values = valuesOf(items)
    .filter(({ name }) => !isStarter || !commonValues.includes(name))
    .map(({ name, file }) => Object.entries(GROUPS).find(([folder]) => file.includes(folder))?.[1] ?? name);
  const calls = callsOf(items).filter((name) => !commonCalls.includes(name));
  return [
    code(entry === 'index' ? 'ocellus' : `ocellus/${entry}`),
    ['index', 'worker'].includes(entry) ? 'All' : calls.sort().map(code).join(', '),
    [...new Set(values)].map(link).join(', '),
  ];
}

function modelRow([entry, items]) {
  const global = entry.replace('/', '.').replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  return [code(`ocellus/${entry}`), code(`Ocellus.${global}`), valuesOf(items)[0].doc];
}

export const ENTRY_POINTS = [
  'Each works by `import` and by `require`, with its types, and does nothing until it is called. For a script tag,\n' +
    '`ocellus` is `dist/ocellus.min.js` and `ocellus/NAME` is `dist/NAME.min.js`. Scripts add to the global `Ocellus`\n' +
    'in any order, and an instance has the calls of all that are loaded.',
  `All but \`ocellus/parse\` and \`ocellus/worker\` export ${listed(commonValues.map(link))}.\n` +
    `Every instance has ${listed(commonCalls.map(code))}.`,
  table(['Import', 'Further calls of an instance', 'Further exports'], libraries.map(libraryRow)),
  table(['Model, as the default export', 'From a script tag', 'Finds'], models.map(modelRow)),
];
