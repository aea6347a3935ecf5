// Lays the public names out as docs/api.md: each call is followed by its types.
import { format, resolveConfig } from 'prettier';
import { RULES, withoutConventions } from './conventions.mjs';
import { ENTRY_POINTS } from './entry-table.mjs';
import { code, link } from './markdown.mjs';
import { entryPoints } from './public-names.mjs';

export const API_PAGE = 'docs/api.md';

// Where entry points share a name, the main one's is shown.
const named = new Map(
  Object.values(entryPoints)
    .reverse()
    .flatMap((items) => items.map((item) => [item.name, item])),
);
named.delete('default');

const pick = (...names) => names.map((name) => named.get(name));
const declaredIn = (path) => [...named.values()].filter(({ file }) => file.includes(path));
const functionsIn = (folder) => declaredIn(folder).filter(({ isFunction }) => isFunction);

/** An interface whose name ends so only groups methods of `Vision`, and they stand in its place. */
const isFamily = ({ name }) => name.endsWith('Operations');

const SECTIONS = Object.entries({
  Starting: pick('createVision', 'Vision', 'Instance', 'createWorkerVision', 'probe'),
  'Sources and shared types': [
    ...new Set([...pick('Source'), ...['input/types', 'base/rectangles', 'base/pixels'].flatMap(declaredIn)]),
  ],
  'Faces and other objects': pick('DetectionOperations', 'ObjectTrackingOperations'),
  'Training a detector': pick('TrainingOperations'),
  Documents: pick('PageOperations', 'pageFrom', 'InkOperations'),
  'Aligning photos': pick('AlignOperations'),
  'Tracking flat targets': pick('TrackingOperations'),
  Filters: functionsIn('/ops/image/filters/'),
  Images: pick('ImageOperations'),
  Shapes: pick('ShapeOperations', 'HoughOperations', 'TemplateOperations'),
  'Functions of shapes': functionsIn('/ops/shapes/'),
  'Corners and features': pick('CornerOperations', 'FeatureOperations', 'FlowOperations', 'HogOperations'),
  Transforms: pick('GeometryOperations', 'invertMatrix', 'multiplyMatrices', 'transformPoints'),
  'Model files': pick('parseCascade', 'parseHogModel', 'Cascade', 'HogModel', 'NetworkModel'),
  Errors: pick('VisionError'),
});

const plainName = (type) => type.replace(/<.*/, '');
const linkToName = (type) => (named.has(plainName(type)) ? link(plainName(type)) : code(type));

/** The list of a type's fields. Neighbours with one type and one comment, such as `x` and `y`, share a line. */
function listFields(members) {
  const lines = [];
  for (const { name, signature, doc } of members) {
    const type = signature.slice(signature.indexOf(name) + name.length);
    const last = lines.at(-1);
    if (last?.doc === doc && last.type === type) last.names.push(name);
    else lines.push({ names: [signature.slice(0, -type.length)], type, doc });
  }
  return lines
    .map(({ names, type, doc }) => {
      const text = withoutConventions(doc).replace(/\n/g, '\n  ');
      const mark = type.startsWith('?') ? '?' : '';
      return `- ${code(names.join(`${mark}, `) + type)}${text && `. ${text}`}`;
    })
    .join('\n');
}

function describe({ name, doc, signature, parents, members }, level) {
  const shown = parents.filter((parent) => !parent.startsWith('MethodsOf'));
  const inherited = shown.length > 0 && `Extends ${shown.map(linkToName).join(', ')}.`;
  const parts = [
    `${level} ${name}`,
    signature && code(signature),
    [withoutConventions(doc), inherited].filter(Boolean).join(' '),
    listFields(members),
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
  const placed = new Set(SECTIONS.flatMap(([, items]) => items));
  const families = [...placed].filter(isFamily);

  function withItsTypes(item, section, level = '###') {
    // A type that is declared beside another section's calls, for their use, waits for that section.
    const isElsewhere = ({ name, file }) =>
      families.some(
        (family) => !section.includes(family) && family.file === file && namesUsedBy(family).includes(name),
      );
    return [
      describe(item, level),
      ...pick(...namesUsedBy(item)).flatMap((type) => {
        if (placed.has(type) || isElsewhere(type)) return [];
        placed.add(type);
        return withItsTypes(type, section, '####');
      }),
    ];
  }

  const page = [
    '<!-- `npm run docs` writes this page from the doc comments in ts/. -->',
    '# API',
    SECTIONS.map(([title]) => link(title)).join(' · '),
    [
      ...RULES,
      'A `matrix` is nine numbers, row by row.',
      "[Coming from OpenCV.js](opencv-js.md) names each primitive's counterpart, and says how closely they agree.",
    ]
      .map((rule) => `- ${rule}`)
      .join('\n'),
    '## Entry points',
    ...ENTRY_POINTS,
    ...SECTIONS.flatMap(([title, section]) => [
      `## ${title}`,
      ...section
        .flatMap((item) => (isFamily(item) ? item.members : [item]))
        .flatMap((item) => withItsTypes(item, section)),
    ]),
  ];
  return format(page.join('\n\n'), { ...(await resolveConfig(API_PAGE)), filepath: API_PAGE });
}
