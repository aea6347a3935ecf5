// The Scanner's part of the page that is copied.
import type { Input } from '../../inputs/input';
import { intakeOf, literal, withOptions, type Snippet } from '../../page/listing';
import type { ScanSettings } from './settings';
import { shotOf, type Shot } from './shots';

const SIZE = '${flat.width}×${flat.height} pixels';
const DESCRIBE_FLAT = `\`\${flat.page ? 'The page' : 'No page found. The whole photo'} has ${SIZE}\``;

export function scannerCode({ mode }: ScanSettings, input: Input): Snippet {
  const shot = shotOf(input);
  const options = { ...(mode !== 'color' && { mode }), ...(shot?.turn && { turn: shot.turn }) };
  const withPage = `{ ${['page', literal(options).slice(2, -2)].filter(Boolean).join(', ')} }`;
  const scanFile = `await vision.scan(${withOptions('file', options)})`;
  const intake = intakeOf(input);

  if (intake === 'photo') {
    const edits = shot && shot.page !== shot.found && input.file ? editsOf(shot, input.file) : undefined;
    return {
      each: edits
        ? [...edits, `const flat = await vision.scan(file, ${withPage});`]
        : [`const flat = ${scanFile};`],
      shows: { text: DESCRIBE_FLAT, image: 'flat', marks: ['draw(source, 1);'] },
    };
  }

  const scanFrame = `isReady && (await vision.scan(source, ${withPage}))`;
  const isCamera = intake === 'camera';
  return {
    isFullSize: isCamera,
    setup: ['const tracker = await vision.createPageTracker();'],
    each: [
      'const page = await tracker.update(source);',
      'const isReady = page?.isSteady && page.isSharp && !page.isCutOff;',
      ...(isCamera
        ? [`const flat = ${scanFrame};`]
        : ['const flat = isVideo', `  ? ${scanFrame}`, `  : ${scanFile};`]),
    ],
    shows: {
      text: `flat ? ${DESCRIBE_FLAT} : page ? 'Hold still…' : 'No page in sight'`,
      image: 'flat || source',
      marks: ['if (flat) break;'],
    },
    finish: ['await tracker.dispose();', ...(isCamera ? ['video.srcObject.getTracks()[0].stop();'] : [])],
  };
}

/** The visitor's corners fit one photo, which the code knows by its length in bytes. */
function editsOf({ page, size, lens }: Shot, file: Blob): string[] {
  const comment = '// Your corners are for the photo that you set them on. In any other, the page is sought.';
  const choose = (chosen: string): string =>
    `const page = file.size === ${file.size} ? ${chosen} : undefined;`;
  if (!page) return [comment, choose('null')];
  const { x, y } = page.corners;
  const corners = Array.from(x, (_, i) => literal({ x: +x[i].toFixed(1), y: +y[i].toFixed(1) }));
  return [
    comment,
    `const corners = [${corners.join(', ')}];`,
    choose(`Ocellus.pageFrom(${withOptions(`corners, ${literal(size)}`, lens)})`),
  ];
}
