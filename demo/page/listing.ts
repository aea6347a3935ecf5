// Writes a whole page that does what a view does, and that runs as it is.
import type { Input } from '../inputs/input';

/** A view's own part of the page. It finds `vision` and `source` defined, and `output` or `draw` for its result. */
export interface Snippet {
  /** The files in dist/models that it needs. */
  models?: string[];
  /** A picker for its other pictures, and the pattern that names their list. */
  picker?: { label: string; names: string; multiple?: boolean };
  /** What is done once. */
  setup?: string[];
  /** What is done with a photo, or with each frame. */
  each: string[];
  /** An expression for the result: some text, or an RGBA image if there is one. */
  shows: { text: string } | { image: string };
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
const indent = (lines: Line[]): Line[] => lines.map((line) => ({ ...line, text: `  ${line.text}` }));

export function writePage(snippet: Snippet, engine: Engine, input: Input, label = 'Source'): Line[] {
  const { models = [], picker, setup = [], each, shows } = snippet;
  const source = sourceOf(input, label);
  const pickers = [picker && { ...picker, accept: 'image/*' }, source.picker].filter((it) => !!it);
  const step = [
    ...key(...each),
    ...plain('text' in shows ? `output.value = ${shows.text};` : `draw(${shows.image});`),
  ];
  const everyFrame = [
    ...plain(
      'while (true) {',
      '  await new Promise((resolve) => source.requestVideoFrameCallback(resolve));',
    ),
    ...indent(step),
    ...plain('}'),
  ];
  return [
    ...plain(
      '<!doctype html>',
      '<!-- Save this page beside the dist folder of the ocellus package, and open it. -->',
      ...[engine.script, ...models.map((model) => `models/${model}.min.js`)].map(
        (script) => `<script src="dist/${script}"></script>`,
      ),
      ...pickers.map(
        ({ label, accept, multiple }) =>
          `<label>${label} <input type="file" accept="${accept}"${multiple ? ' multiple' : ''}></label>`,
      ),
      ...(input.motion ? ['<video muted playsinline loop width="480"></video>'] : []),
      'text' in shows ? '<p><output></output></p>' : '<p><canvas></canvas></p>',
      '<script type="module">',
    ),
    ...indent([
      ...plain(...('text' in shows ? FIND_OUTPUT : DEFINE_DRAW), ...awaitFiles(pickers), ...source.lines),
      ...key(engine.statement, ...setup),
      ...(input.motion ? everyFrame : step),
    ]),
    ...plain('</script>'),
  ];
}

const FIND_OUTPUT = ["const output = document.querySelector('output');"];

const DEFINE_DRAW = [
  'function draw(image) {',
  "  const canvas = document.querySelector('canvas');",
  '  [canvas.width, canvas.height] = [image?.width, image?.height];',
  "  if (image) canvas.getContext('2d').putImageData(new ImageData(image.data, image.width), 0, 0);",
  '}',
];

type Picker = NonNullable<Snippet['picker']> & { accept: string };

function awaitFiles(pickers: Picker[]): string[] {
  if (pickers.length === 0) return [];
  const names = pickers.map((picker) => picker.names).join(', ');
  return [
    'const picked = (input) => new Promise((resolve) => (input.onchange = () => resolve([...input.files])));',
    `const [${names}] = await Promise.all(Array.from(document.querySelectorAll('input'), picked));`,
  ];
}

/** The page asks for a photo, for a video file or for the camera, whichever is most like the input. */
function sourceOf({ kind, motion }: Input, label: string): { picker?: Picker; lines: string[] } {
  if (!motion) return { picker: { label, names: '[source]', accept: 'image/*' }, lines: [] };
  const play = (origin: string): string[] => [
    "const source = document.querySelector('video');",
    origin,
    'await source.play();',
  ];
  if (kind !== 'file') {
    return { lines: play('source.srcObject = await navigator.mediaDevices.getUserMedia({ video: true });') };
  }
  return {
    picker: { label, names: '[file]', accept: 'video/*' },
    lines: play('source.src = URL.createObjectURL(file);'),
  };
}
