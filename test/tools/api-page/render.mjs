// Lays the public names out as docs/api.md: each call is followed by the types that it is the first to use.
import { format, resolveConfig } from 'prettier';
import { entryPoints } from './public-names.mjs';

export const API_PAGE = 'docs/api.md';

/** The sections that hold the methods of `Vision`, by the interface that declares them. */
const FAMILIES = {
  ImageOperations: 'Images',
  ShapeOperations: 'Shapes',
  HoughOperations: 'Lines and circles',
  TemplateOperations: 'Templates',
  CornerOperations: 'Corners',
  FeatureOperations: 'Features and matching',
  AlignOperations: 'Alignment',
  GeometryOperations: 'Transforms',
  PageOperations: 'Documents',
  InkOperations: 'Scans',
  HogOperations: 'HOG descriptors',
  DetectionOperations: 'Faces, pedestrians and other objects',
  ObjectTrackingOperations: 'Following objects through video',
  TrainingOperations: 'Training a detector',
  FlowOperations: 'Optical flow',
  TrackingOperations: 'Tracking',
};

// Where entry points share a name, the main one's is shown.
const named = new Map(
  Object.values(entryPoints)
    .reverse()
    .flatMap((items) => items.map((item) => [item.name, item])),
);
named.delete('default');

const code = (text) => `\`${text}\``;
const anchor = (title) => `#${title.toLowerCase().replace(/,/g, '').replace(/ /g, '-')}`;
const link = (title) => `[${title}](${anchor(title)})`;
const plainName = (type) => type.replace(/<.*/, '');
const linkToName = (type) => (named.has(plainName(type)) ? link(plainName(type)) : code(type));

function callsOf(entry) {
  const calls = ['index', 'worker'].includes(entry)
    ? undefined
    : entryPoints[entry].find(({ calls }) => calls)?.calls;
  return calls ? `. Its instances have ${calls.sort().map(code).join(', ')}` : '';
}

/** The sections of plain functions that are too many to list one by one, by the folder that declares them. */
const GROUPS = { '/ops/image/filters/': 'Filters', '/ops/shapes/': 'Functions of shapes' };

function linkToValue({ name, file }) {
  return link(Object.entries(GROUPS).find(([folder]) => file.includes(folder))?.[1] ?? name);
}

function entryTable() {
  const rows = Object.entries(entryPoints).map(([entry, items]) => {
    const values = items.filter(({ isValue }) => isValue);
    const global = entry.replace('/', '.').replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    const holds = entry.startsWith('models/')
      ? `${code(`Ocellus.${global}`)}. ${values[0].doc}`
      : [...new Set(values.map(linkToValue))].join(', ') + callsOf(entry);
    const [specifier, script] = entry === 'index' ? ['ocellus', 'ocellus'] : [`ocellus/${entry}`, entry];
    return `| ${code(specifier)} | ${code(`${script}.min.js`)} | ${holds} |`;
  });
  return ['| Import | Script in `dist/` | Holds |', '|-|-|-|', ...rows].join('\n');
}

function describe({ name, doc, isFunction, signature, parents, members }, level) {
  const fields = members.map((member) => `- ${code(member.signature)}. ${member.doc.replace(/\n/g, '\n  ')}`);
  const shown = parents.filter((parent) => !parent.startsWith('MethodsOf'));
  const inherited = shown.length > 0 && `Extends ${shown.map(linkToName).join(', ')}.`;
  const parts = [
    `${isFunction ? '###' : level} ${name}`,
    signature && code(signature),
    [doc, inherited].filter(Boolean).join(' '),
    fields.join('\n'),
  ];
  return parts.filter(Boolean).join('\n\n');
}

function namesUsedBy({ signature = '', parents, members }) {
  const words = [
    ...parents.map(plainName),
    ...(signature.match(/\b[A-Z]\w+/g) ?? []),
    ...members.flatMap(namesUsedBy),
  ];
  return words.filter((word) => named.has(word));
}

export async function renderApiPage() {
  const pick = (...names) => names.map((name) => named.get(name));
  const shared = ['input/types', 'base/rectangles', 'base/pixels'].flatMap((module) =>
    [...named.values()].filter(({ file }) => file.endsWith(`/${module}.ts`)),
  );
  const functionsIn = (folder) =>
    [...named.values()].filter(({ file, isFunction }) => isFunction && file.includes(folder));
  const sections = [
    ['Starting', pick('createVision', 'Vision', 'Instance', 'createWorkerVision', 'probe')],
    ['Sources and shared types', new Set([named.get('Source'), ...shared])],
    ['Filters', functionsIn('/ops/image/filters/')],
    ...Object.entries(FAMILIES).map(([name, title]) => [title, named.get(name).members]),
    ['Functions of shapes', functionsIn('/ops/shapes/')],
    ['Matrices', pick('invertMatrix', 'multiplyMatrices', 'transformPoints')],
    ['Pages', pick('pageFrom')],
    [
      'Model files',
      pick('parseCascade', 'parseHogModel', 'Cascade', 'HogModel', 'NetworkModel', 'Network', 'NetworkLayer'),
    ],
    ['Errors', pick('VisionError')],
  ].map(([title, items]) => ({ title, items: [...items] }));

  const placed = new Set([...sections.flatMap(({ items }) => items), ...pick(...Object.keys(FAMILIES))]);
  const withItsTypes = (item, level = '###') => [
    describe(item, level),
    ...pick(...namesUsedBy(item)).flatMap((type) =>
      placed.has(type) ? [] : (placed.add(type), withItsTypes(type, '####')),
    ),
  ];
  const page = [
    '<!-- `npm run docs` writes this page from the doc comments in ts/. -->',
    '# API',
    sections.map(({ title }) => link(title)).join(' · '),
    '## Entry points',
    'Each works by `import` and by `require`, with its types, and does nothing until it is called. A model is\n' +
      'the default export of its module. The scripts add to the global `Ocellus`, in any order. The smaller\n' +
      'entry points hold only their own code. With several of their scripts on a page, an instance has the calls of all.',
    entryTable(),
    ...sections.flatMap(({ title, items }) => [
      `## ${title}`,
      ...items.flatMap((item) => withItsTypes(item)),
    ]),
  ];
  return format(page.join('\n\n'), { ...(await resolveConfig(API_PAGE)), filepath: API_PAGE });
}
