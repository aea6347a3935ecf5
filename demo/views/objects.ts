// What Faces and People share: boxes in a photo, and boxes with ids and trails in a video.
import type {
  Cascade,
  DetectOptions,
  HogModel,
  Landmarks,
  NetworkModel,
  ObjectTracker,
  Rect,
  Size,
} from 'ocellus';
import { drawLabels } from '../drawing/labels';
import { inkOf, INKS, SHADE, trace, type Pen, type Point } from '../drawing/pen';
import { LONGEST_SIDE, type Input, type Picture } from '../inputs/input';
import { following, maxSideSlider, slider, steps, type Control, type Controls } from '../page/controls';
import { intakeOf, withOptions, type Snippet } from '../page/listing';
import { MOST_ROWS, type Session, type Table } from './view';

const TRAIL_FRAMES = 45;
const ENLARGEMENTS = [1, 1.5, 2, 3];
const SCORES = steps(0, 10, 0.5);

type Model = NetworkModel | Cascade | HogModel;

/** In a photo it has no id and no trail. */
export interface Found extends Rect {
  score: number;
  angle: number;
  landmarks?: Landmarks;
  id?: number;
  seen?: boolean;
  trail?: Point[];
}

/** They start at the defaults of `model()`, which `decider` may choose. */
export function searchControls(
  model: () => Model,
  decider?: Control<unknown>,
): Controls<{ minScore: number | undefined; enlarge: number; maxSide: number | undefined }> {
  const usualScore = (): number => model().defaults?.minScore ?? 0;
  const usualSide = (): number => Math.min(model().defaults?.maxSide ?? Infinity, LONGEST_SIDE);
  return {
    minScore: following(slider('Least score', SCORES, 0), usualScore, decider),
    enlarge: slider('Enlarge, to find small ones', ENLARGEMENTS, 1, { unit: '×' }),
    maxSide: following(maxSideSlider(), usualSide, decider),
  };
}

/** The likeliest remedy that the controls still allow. */
export function adviseOnNone({ enlarge, minScore, maxSide = Infinity }: DetectOptions): string {
  if (maxSide < LONGEST_SIDE / 2) return 'If they are small, raise “Longest side”.';
  if (enlarge === undefined && minScore === undefined) return 'If they are small, try Enlarge.';
  return minScore === SCORES[0] ? 'Try another picture.' : 'Lower “Least score” to see doubtful ones too.';
}

/** `name` is the variable that holds the result, and `model` the model's name in `Ocellus.models`. */
export function codeToFind(name: string, model: string, options: object, input: Input): Snippet {
  return {
    models: [model.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)],
    ...codeToSearch(name, withOptions(`Ocellus.models.${model}`, options), input),
  };
}

/** The same for any model. `modelAndOptions` are the arguments, as they are written. */
export function codeToSearch(name: string, modelAndOptions: string, input: Input): Snippet {
  const detect = `await vision.detect(source, ${modelAndOptions})`;
  const update = 'await tracker.update(source, { time: 1000 * video.currentTime })';
  const each = {
    photo: [`const ${name} = ${detect};`],
    camera: [`const ${name} = ${update};`],
    'photo or video': [`const ${name} = isVideo`, `  ? ${update}`, `  : ${detect};`],
  }[intakeOf(input)];
  const tracking = {
    setup: [`const tracker = await vision.createObjectTracker(${modelAndOptions});`],
    finish: ['await tracker.dispose();'],
  };
  return {
    ...(input.motion && tracking),
    each,
    shows: {
      text: `\`${name[0].toUpperCase()}${name.slice(1)}: \${${name}.length}\``,
      marks: [
        `for (const { ${input.motion ? 'id, ' : ''}x, y, width, height } of ${name}) {`,
        '  context.strokeRect(x, y, width, height);',
        ...(input.motion ? ['  if (id) context.fillText(`#${id}`, x, y - 2 * context.lineWidth);'] : []),
        '}',
      ],
    },
  };
}

/** An object's trail starts at the foot of its box. */
export function finderOf(
  model: Model,
  options: DetectOptions,
  { vision, input: { motion }, signal }: Session,
): (frame: Picture) => Promise<Found[]> {
  if (!motion) return (frame) => vision.detect(frame, model, { ...options, signal });

  let tracker: Promise<ObjectTracker> | undefined;
  let lap = motion.laps;
  let trails = new Map<number, Point[]>();
  const forget = (): void => {
    tracker?.then((made) => made.dispose()).catch(() => {});
    tracker = undefined;
    trails.clear();
  };
  signal.addEventListener('abort', forget);

  return async (frame) => {
    // When a video starts again, everyone in it is new.
    if (lap !== motion.laps) forget();
    lap = motion.laps;
    tracker ??= vision.createObjectTracker(model, options);
    // The frame is a copy on a canvas, which has no clock of its own.
    const objects = await (await tracker).update(frame, { time: motion.time, signal });
    const found = objects.map((object) => {
      const { id, x, y, width, height } = object;
      const here: Point = [x + width / 2, y + height];
      return { ...object, trail: [...(trails.get(id) ?? []).slice(1 - TRAIL_FRAMES), here] };
    });
    trails = new Map(found.map(({ id, trail }) => [id, trail]));
    return found;
  };
}

export function describeFound({ motion }: Input): string {
  return motion
    ? 'Each keeps its number while it is in view.'
    : 'In a video, each also gets a number and a trail.';
}

/** `extras` are more fields to list. */
export function tableOf(found: Found[], { motion }: Input, extras: 'angle'[] = []): Table {
  const columns = [
    ...(motion ? (['id'] as const) : []),
    'x',
    'y',
    'width',
    'height',
    'score',
    ...extras,
  ] as const;
  return {
    columns: [...columns],
    rows: found.slice(0, MOST_ROWS).map((object) => columns.map((name) => object[name] ?? '')),
    total: found.length,
  };
}

export function inkOfFound({ id }: Found): string {
  return id ? inkOf(id - 1) : INKS[0];
}

export function drawFound(pen: Pen, found: Found[], frame: Size, withTrails: boolean): void {
  for (const object of withTrails ? found : []) drawTrail(pen, object.trail ?? [], inkOfFound(object));
  for (const object of found)
    pen.faded(object.seen === false ? 0.4 : 1, () => pen.box(object, inkOfFound(object), 2));
  const labels = found.flatMap((box) => (box.id ? { text: `#${box.id}`, ink: inkOfFound(box), box } : []));
  drawLabels(pen, labels, frame);
}

/** It thins towards its old end. Each point is averaged with its neighbours, which hides the bob of a walk. */
function drawTrail(pen: Pen, trail: Point[], ink: string): void {
  const smooth = trail.map((_, i): Point => {
    const reach = Math.min(2, i, trail.length - 1 - i);
    const near = trail.slice(i - reach, i + reach + 1);
    const mean = (axis: number): number => near.reduce((sum, point) => sum + point[axis], 0) / near.length;
    return [mean(0), mean(1)];
  });
  pen.context.lineCap = 'round';
  pen.faded(0.3, () => pen.stroke(trace(smooth), SHADE, 3));
  for (let i = 1; i < smooth.length; i++) {
    pen.stroke(trace(smooth.slice(i - 1, i + 1)), ink, 1 + (3 * i) / smooth.length);
  }
}
