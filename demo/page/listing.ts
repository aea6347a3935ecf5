// Writes a whole page that does what a view does, and that runs as it is.
import { LONGEST_SIDE, type Input } from '../inputs/input';

/**
 * A view's own part of the page, which runs anew whenever a file is picked. It finds these defined: `vision`; `source`,
 * the RGBA pixels of the photo or the frame; `read(file)`, which gives those of another photo; and what `Intake` names.
 */
export interface Snippet {
  /** The files in dist/models that it needs. */
  models?: string[];
  /** A picker for its other files. `names` is the pattern that their list is assigned to. */
  picker?: Picker;
  /** Whether `read` and the camera give every pixel. By default a large picture is shrunk as in the demo. */
  isFullSize?: boolean;
  /** What is done before the first frame. */
  setup?: string[];
  /** What is done with a photo, or with each frame. Whatever is awaited belongs here. */
  each: string[];
  shows: Display;
  /** What is done after the last frame. */
  finish?: string[];
}

interface Picker {
  label: string;
  names: string;
  multiple?: boolean;
  /** Default: photos. */
  accept?: string;
}

interface Display {
  /** An expression that says what was found, or that nothing was. Default: the size of `image`. */
  text?: string;
  /** An expression for an RGBA image. Default: `source`. */
  image?: string;
  /** Lines that mark that image through `context`, or that put more beside it with `draw(image, place)`. */
  marks?: string[];
}

/**
 * What the page asks for: a photo, the camera, or a file of either kind, which `isVideo` then tells apart.
 * The last two play in `video`.
 */
export type Intake = 'photo' | 'camera' | 'photo or video';

export function intakeOf({ kind, motion }: Input): Intake {
  if (kind === 'camera') return 'camera';
  return motion ? 'photo or video' : 'photo';
}

export interface Engine {
  script: string;
  statement: string;
}

/** A line of the page. The key lines are those that call the library. */
export interface Line {
  text: string;
  isKey: boolean;
}

/** Options as they would be written in source. */
export function literal(options: object): string {
  const fields = Object.entries(options).map(
    ([name, value]) => `${name}: ${typeof value === 'string' ? `'${value}'` : value}`,
  );
  return `{ ${fields.join(', ')} }`;
}

/** A list of arguments, which ends with the options if there are any. */
export function withOptions(list: string, options: object): string {
  return [list, Object.keys(options).length > 0 && literal(options)].filter(Boolean).join(', ');
}

const plain = (...texts: string[]): Line[] => texts.map((text) => ({ text, isKey: false }));
const key = (...texts: string[]): Line[] => texts.map((text) => ({ text, isKey: true }));
const block = (opening: string, lines: Line[], closing = '}'): Line[] => [
  ...plain(opening),
  ...lines.map((line) => ({ ...line, text: line.text && `  ${line.text}` })),
  ...plain(closing),
];

/** The files in dist/ that the page loads. */
export function scriptsOf({ models = [] }: Snippet, engine: Engine): string[] {
  return [engine.script, ...models.map((model) => `models/${model}.min.js`)];
}

export function writePage(snippet: Snippet, engine: Engine, input: Input, label = 'Source'): Line[] {
  const intake = intakeOf(input);
  const accept = intake === 'photo' ? undefined : 'image/*,video/*';
  const pickers = [snippet.picker, intake !== 'camera' && { label, names: '[file]', accept }].filter(
    (picker) => !!picker,
  );
  return [
    ...plain(
      '<!doctype html>',
      '<!-- Save this page beside the dist folder of the ocellus package, and open it. -->',
      '<meta charset="utf-8"><meta name="viewport" content="width=device-width">',
      '<style>canvas { max-width: 100%; max-height: 80vh; margin: 2px }</style>',
      ...scriptsOf(snippet, engine).map((script) => `<script src="dist/${script}"></script>`),
      ...pickers.map(markupOf),
      ...(intake === 'photo' ? [] : ['<video muted playsinline loop hidden></video>']),
      '<p><output>Waiting for the scripts in the dist folder beside this page…</output></p><div></div>',
    ),
    ...block(
      '<script type="module">',
      [
        ...key(engine.statement),
        ...plain(''),
        ...block('async function run(isLatest) {', writeRun(snippet, intake, pickers)),
        ...plain('', ...writeHelpers(snippet, intake)),
      ],
      '</script>',
    ),
  ];
}

function markupOf({ label, accept = 'image/*', multiple }: Picker): string {
  return `<p><label>${label} <input type="file" accept="${accept}"${multiple ? ' multiple' : ''}></label></p>`;
}

function writeRun(snippet: Snippet, intake: Intake, pickers: Picker[]): Line[] {
  const { setup = [], each, shows, finish = [] } = snippet;
  const { image = 'source', text = `\`\${${image}.width}×\${${image}.height} pixels\``, marks } = shows;
  const display = plain(
    `output.value = ${text};`,
    `${marks?.join().includes('context') ? 'const context = ' : ''}draw(${image});`,
    ...(marks ?? []),
  );
  const forPhoto = [
    ...plain('const source = await read(file);'),
    ...key(...each, ...finish),
    ...plain('if (!isLatest()) return;'),
    ...display,
  ];
  const forFrames = [
    ...block(`for await (const frame of frames(${intake === 'camera' ? '' : 'file, isVideo'})) {`, [
      ...plain('const source = await read(frame);'),
      ...key(...each),
      ...plain('if (!isLatest()) break;'),
      ...display,
    ]),
    ...key(...finish),
  ];
  return [
    ...plain(
      ...pickers.map(({ names }, i) => `const ${names} = [...inputs[${i}].files];`),
      ...(intake === 'photo or video' ? ["const isVideo = file.type.startsWith('video/');"] : []),
    ),
    ...key(...setup),
    ...(intake === 'photo' ? forPhoto : forFrames),
  ];
}

function writeHelpers({ isFullSize }: Snippet, intake: Intake): string[] {
  const read = isFullSize
    ? ['const read = (picture) => vision.read(picture);']
    : [
        '// The demo shrinks large pictures like this. Leave maxSide out to work on every pixel.',
        `const read = (picture) => vision.read(picture, { maxSide: ${LONGEST_SIDE} });`,
      ];
  return [...read, '', ...DRAW, '', ...framesOf(intake, isFullSize ? 8192 : 1280), ...startOf(intake)];
}

const DRAW = [
  'function draw({ data, width, height }, place = 0) {',
  "  const canvas = gallery.children[place] ?? gallery.appendChild(document.createElement('canvas'));",
  "  const context = Object.assign(canvas, { width, height }).getContext('2d');",
  '  context.putImageData(new ImageData(data, width), 0, 0);',
  '  const lineWidth = Math.ceil(Math.max(width, height) / 400);',
  '  const font = `bold ${10 * lineWidth}px sans-serif`;',
  "  const colours = { strokeStyle: '#0fc', fillStyle: '#0fc', shadowColor: '#000' };",
  '  return Object.assign(context, { lineWidth, font, ...colours, shadowOffsetY: lineWidth / 2 });',
  '}',
];

const playing = (parameters: string, ...opening: string[]): string[] => [
  "const video = document.querySelector('video');",
  `async function* frames(${parameters}) {`,
  ...opening.map((line) => `  ${line}`),
  '  await video.play();',
  '  while (true) yield new Promise((resolve) => video.requestVideoFrameCallback(() => resolve(video)));',
  '}',
  '',
];

function framesOf(intake: Intake, cameraWidth: number): string[] {
  if (intake === 'photo') return [];
  if (intake === 'camera') {
    return playing(
      '',
      `video.srcObject ??= await navigator.mediaDevices.getUserMedia({ video: { width: ${cameraWidth} } }).catch((error) => {`,
      '  throw new Error(`This page needs a camera. ${error.message}`);',
      '});',
    );
  }
  return playing(
    'file, isVideo',
    'if (!isVideo) return yield file;',
    'URL.revokeObjectURL(video.src);',
    'video.src = URL.createObjectURL(file);',
  );
}

/** It also runs at once, for the camera, and for files that were picked while the library was starting. */
function startOf(intake: Intake): string[] {
  return [
    "const [output, gallery] = document.querySelectorAll('output, div');",
    "const inputs = [...document.querySelectorAll('input')];",
    'let runs = 0;',
    'function start() {',
    '  const turn = ++runs;',
    '  gallery.replaceChildren();',
    "  if (inputs.some(({ files }) => files.length === 0)) return (output.value = 'Waiting for a file…');",
    `  output.value = '${intake === 'camera' ? 'Waiting for the camera, which this page needs…' : 'Working…'}';`,
    '  run(() => turn === runs).catch((error) => turn === runs && (output.value = error.message));',
    '}',
    "addEventListener('change', start);",
    'start();',
  ];
}
