// What Faces and People share: boxes in a photo, and boxes with ids and trails in a video.
import type { Cascade, DetectOptions, HogModel, Landmarks, NetworkModel, ObjectTracker, Rect } from 'ocellus';
import { addCircle, inkOf, INKS, pointsOf, SHADE, trace, type Pen, type Point } from '../drawing/pen';
import type { Input, Picture } from '../inputs/input';
import { slider, type Control } from '../page/controls';
import { intakeOf, withOptions, type Snippet } from '../page/listing';
import { MOST_ROWS, type Session, type Table } from './view';

const TRAIL_FRAMES = 45;

/** In a photo it has no id and no trail. */
export interface Found extends Rect {
  score: number;
  landmarks?: Landmarks;
  id?: number;
  seen?: boolean;
  trail?: Point[];
}

export function enlargeSlider(): Control<number | undefined> {
  return slider('Enlarge, to find small ones', [undefined, 1, 1.5, 2, 3], undefined, { unit: '×' });
}

/** `name` is the variable that holds the result, and `model` the model's name in `Ocellus.models`. */
export function codeToFind(name: string, model: string, options: object, input: Input): Snippet {
  const modelAndOptions = withOptions(`Ocellus.models.${model}`, options);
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
    models: [model.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)],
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

/** `anchor` is how far down its box an object's trail starts, from 0 to 1. */
export function finderOf(
  model: NetworkModel | Cascade | HogModel,
  options: DetectOptions,
  anchor: number,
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
      const here: Point = [x + width / 2, y + anchor * height];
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

export function tableOf(found: Found[], { motion }: Input): Table {
  const rows = found
    .slice(0, MOST_ROWS)
    .map(({ id, x, y, width, height, score }) => [...(id ? [id] : []), x, y, width, height, score]);
  return {
    columns: [...(motion ? ['id'] : []), 'x', 'y', 'width', 'height', 'score'],
    rows,
    total: found.length,
  };
}

export function drawFound(pen: Pen, found: Found[], withTrails: boolean): void {
  const inkFor = ({ id }: Found): string => (id ? inkOf(id - 1) : INKS[0]);
  for (const object of withTrails ? found : []) drawTrail(pen, object.trail ?? [], inkFor(object));
  for (const object of found) {
    const { id, x, y, seen = true } = object;
    pen.faded(seen ? 1 : 0.4, () => pen.box(object, inkFor(object), 2));
    const dots = new Path2D();
    for (const point of object.landmarks ? pointsOf(object.landmarks) : [])
      addCircle(dots, point, 2 * pen.pixel);
    pen.fill(dots, inkFor(object));
    const corner: Point = [x - pen.pixel, Math.max(0, y - 18 * pen.pixel)];
    if (id) pen.tag(`#${id}`, corner, { ink: SHADE, paper: inkFor(object) });
  }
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
