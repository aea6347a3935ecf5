import type { DetectOptions } from 'ocellus';
import { marked } from '../../drawing/stage';
import type { Input } from '../../inputs/input';
import { slider, steps } from '../../page/controls';
import { withOptions, type Snippet } from '../../page/listing';
import { counted } from '../../page/wording';
import { filmOfStickers } from '../../samples/stickers';
import { codeToSearch, drawFound, finderOf, tableOf } from '../objects';
import { defineView, MOST_ROWS, type Outcome, type Session, type Step } from '../view';
import { boxesOf, openSamples } from './examples';
import { Studio } from './studio';

/** Each is kept at up to 2,048 pixels a side, and a phone has room for about so many. */
const MOST_PHOTOS = 12;

const MODEL_FILE = 'model.json';

const studio = new Studio();

export const train = defineView({
  name: 'Train',
  icon: 'M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4M10 7v6M7 10h6',
  title: 'Train a detector',
  about:
    'Add five to ten photos of a rigid thing, such as a sign or a logo, and draw a box round every one in them. What has no box is learnt as background. Press Train, and try another photo or the camera as the scene.',
  openSample: filmOfStickers,
  sourceLabel: 'Scene',
  references: {
    label: 'Examples',
    most: MOST_PHOTOS,
    frameShare: 1,
    openSamples,
    list: (photos, remove) => studio.list(photos, remove),
  },
  hasDownload: true,
  parts: {
    overlay: studio.editor.overlay.element,
    tray: studio.tray,
    actions: studio.actions,
    controls: studio.hint,
  },
  choices: {
    mirror: studio.mirror,
    // A model keeps no window that falls more than 0.3 short of its own least score.
    strictness: slider('Strictness', steps(-0.3, 1, 0.1), 0),
  },
  options: { tilt: slider('Most tilt', steps(0, 45, 15), 0, { unit: '°' }) },
  code: ({ strictness, options }, input) => codeOf(searchOptions(strictness, options), input),
  start({ strictness, options }, session) {
    studio.refresh();
    return studio.chosen ? showPhoto(studio.chosen) : search(searchOptions(strictness, options), session);
  },
});

function searchOptions(strictness: number, options: DetectOptions): DetectOptions {
  const usual = studio.trainer.trained?.model.defaults?.minScore;
  if (strictness === 0 || usual === undefined) return options;
  return { minScore: Number((usual + strictness).toFixed(2)), ...options };
}

function codeOf(options: DetectOptions, input: Input): Snippet {
  const snippet = codeToSearch('objects', withOptions('model', options), input);
  return {
    ...snippet,
    picker: { label: `Your downloaded ${MODEL_FILE}`, names: '[modelFile]', accept: '.json' },
    setup: [
      '// The file holds what vision.trainDetector([{ source, boxes }, …]) gave.',
      'const model = JSON.parse(await modelFile.text());',
      ...(snippet.setup ?? []),
    ],
  };
}

/** The scene's thumbnail goes on moving, so that a camera never runs unseen. */
function showPhoto(photo: Input): Step {
  const { editor, strip } = studio;
  const boxes = boxesOf(photo);
  const rows = boxes.slice(0, MOST_ROWS).map(({ x, y, width, height }) => [x, y, width, height]);
  const outcome: Outcome = {
    summary: counted(boxes.length, 'box', 'boxes'),
    detail: 'Drag a box round each one, and then press Train.',
    table: { columns: ['x', 'y', 'width', 'height'], rows, total: boxes.length },
    scene: marked(photo.picture, (pen) => {
      if (studio.chosen !== photo) return;
      editor.overlay.cover(pen, photo.picture);
      editor.edit(boxes);
    }),
  };
  return async (frame) => {
    strip.draw(0, frame, '');
    return outcome;
  };
}

function search(options: DetectOptions, session: Session): Step {
  const { strip, trainer, isUpToDate } = studio;
  const model = trainer.isRunning ? undefined : trainer.trained?.model;
  if (!model) {
    const words = trainer.isRunning
      ? { summary: 'Training…', detail: `It learns from ${counted(studio.boxCount, 'box', 'boxes')}.` }
      : { summary: 'No model yet', detail: 'Draw boxes on the examples, and press Train.' };
    return async (frame) => {
      strip.draw(0, frame, '');
      return { ...words, scene: marked(frame) };
    };
  }

  const find = finderOf(model, options, session);
  return async (frame) => {
    const found = await find(frame);
    strip.draw(0, frame, `${found.length} found`);
    return {
      summary: found.length > 0 ? counted(found.length, 'object') : 'Nothing found',
      detail: isUpToDate ? adviceOn(found.length, session) : 'The examples have changed. Press Train.',
      table: tableOf(found, session.input),
      scene: marked(frame, (pen) => drawFound(pen, found, frame, false)),
      download: async () => new File([JSON.stringify(model)], MODEL_FILE, { type: 'application/json' }),
    };
  };
}

function adviceOn(count: number, { input, references }: Session): string {
  if (input.kind === 'sample' && references[0].kind !== 'sample')
    return 'Now choose a scene: a photo or the camera.';
  return count > 0 ? 'Download saves the model.' : 'Lower Strictness, or add examples like this scene.';
}
