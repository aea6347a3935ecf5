import type { MultiSighting, Size } from 'ocellus';
import astronaut from 'photos/astronaut.png';
import coffee from 'photos/coffee.png';
import graffiti from 'photos/graf1.png';
import { TIMED_FRAMES } from '../analysis';
import { drawFigure } from '../drawing/figures';
import { drawLabels, type Label } from '../drawing/labels';
import { inkOf, pointsOf, polygon, type Pen } from '../drawing/pen';
import { marked } from '../drawing/stage';
import type { Input } from '../inputs/input';
import { openSample } from '../inputs/stills';
import { maxSideSlider, slider, steps, toggle } from '../page/controls';
import { intakeOf, withOptions, type Intake } from '../page/listing';
import { counted, formatted, percent } from '../page/wording';
import { explain } from '../problems';
import { printsOnDesk } from '../samples/prints';
import { defineJob, forSession, type Table } from './view';

const FRAME_SHARE = 0.6;
const MOST_TARGETS = 6;
const USUAL_SIGHTINGS = 3;

// Of the target's shorter side.
const FIGURE_HEIGHT = 0.75;

const SAMPLES = { Astronaut: astronaut, Graffiti: graffiti, Coffee: coffee };

const DRAW_PYRAMIDS = [
  '// A pyramid stands on each target. Its top is half of the target’s width above the middle.',
  'for (const { target, corners, pose } of sightings) {',
  '  const toScreen = new DOMMatrix(pose.projection).multiply(new DOMMatrix(pose.modelView));',
  '  const { x, y, w } = toScreen.transformPoint({ z: 0.5 });',
  '  const top = [((1 + x / w) * source.width) / 2, ((1 - y / w) * source.height) / 2];',
  '  const base = Array.from(corners.x, (across, i) => [across, corners.y[i]]);',
  "  context.stroke(new Path2D(`M${base}z${base.map((corner) => `M${corner} ${top}`).join('')}`));",
  '  context.fillText(files[target].name, base[0][0], base[0][1] - 3 * context.lineWidth);',
  '}',
];

export const tracking = defineJob({
  name: 'Tracking',
  icon: 'M10 2.5l6.5 3.7v7.6L10 17.5l-6.5-3.7V6.2zM3.5 6.2L10 10l6.5-3.8M10 10v7.5',
  title: 'Put 3D on a picture',
  about:
    'Recognises flat pictures, and gives the pose of each, ready for WebGL or three.js. To try your own, start the camera, hold up a book and press “This frame”.',
  card: { uses: 'Bring a poster, a book or a pack to life.', call: 'vision.createMultiTracker(targets)' },
  openSample: async (targets) => printsOnDesk(targets.map(({ picture }) => picture)),
  sourceLabel: 'Scene',
  references: {
    label: 'Targets',
    most: MOST_TARGETS,
    frameShare: FRAME_SHARE,
    vet: ({ kind, name, picture }, vision) =>
      vision.prepareTarget(picture).catch((error: unknown) => {
        const subject = kind === 'frame' ? 'This frame' : `“${name}”`;
        throw explain(error, {
          'invalid-source': `${subject} has too little detail to be a target. Try a sharp picture with detail all over it.`,
        });
      }),
    openSamples: () => Promise.all(Object.entries(SAMPLES).map(([name, url]) => openSample(name, url))),
  },
  looks: { withFigures: toggle('Stand figures on them', true) },
  options: {
    maxSightings: slider('Most at once', steps(1, MOST_TARGETS), USUAL_SIGHTINGS),
    fov: slider('Camera’s field of view', steps(40, 100, 5), 65, { unit: '°' }),
    maxSide: maxSideSlider(),
  },
  code: ({ options: { maxSightings, ...options } }, input) => ({
    picker: { label: 'Targets', names: 'files', multiple: true },
    setup: [
      'const targets = await Promise.all(files.map(read));',
      `const tracker = await vision.createMultiTracker(${withOptions('targets', maxSightings ? { maxSightings } : {})});`,
    ],
    each: codeToUpdate(`await tracker.update(${withOptions('source', options)})`, intakeOf(input)),
    shows: {
      text: "sightings.map(({ target }) => files[target].name).join(', ') || 'No target in sight'",
      marks: DRAW_PYRAMIDS,
    },
    finish: ['await tracker.dispose();'],
  }),
  async start({ looks, options: { maxSightings, ...options } }, { vision, input, references, signal }) {
    const targets = references.map(({ picture }) => picture);
    const tracker = forSession(await vision.createMultiTracker(targets, { maxSightings, signal }), signal);
    const canTakeFrame = input.kind !== 'sample';

    return async (frame) => {
      const sightings = await tracker.update(frame, { ...options, signal });
      if (sightings.length === 0) {
        return {
          summary: 'No target in sight',
          mayFindMore: true,
          detail:
            input.motion && canTakeFrame
              ? 'Show one, or fill the box and press “This frame”.'
              : 'Add a target that is in this scene.',
          scene: marked(frame, (pen) => canTakeFrame && drawViewfinder(pen, frame)),
        };
      }
      const isAtLimit =
        sightings.length === (maxSightings ?? USUAL_SIGHTINGS) && sightings.length < targets.length;
      return {
        summary: `${formatted(sightings.length)} of ${counted(targets.length, 'target')}`,
        detail: isAtLimit
          ? 'Raise “Most at once” to look for the rest.'
          : sightings.map(({ target }) => references[target].name).join(', '),
        mayFindMore: !isAtLimit && sightings.length < targets.length,
        table: tableOf(sightings, references),
        scene: marked(frame, (pen) => {
          for (const { corners, target } of sightings) pen.outline(polygon(pointsOf(corners)), inkOf(target));
          if (looks().withFigures) drawFigures(pen, sightings, targets, frame);
          drawLabels(
            pen,
            sightings.map((sighting) => labelOf(sighting, references)),
            frame,
          );
        }),
      };
    };
  },
});

function codeToUpdate(update: string, intake: Intake): string[] {
  if (intake === 'camera') return [`const sightings = ${update};`];
  const updates = intake === 'photo' ? TIMED_FRAMES : `(isVideo ? 1 : ${TIMED_FRAMES})`;
  return [
    'let sightings; // The search is spread over several updates, so a photo gets more than one.',
    `for (let i = 0; i < ${updates}; i++) sightings = ${update};`,
  ];
}

/** The last column of `modelView` is where the target's centre is, in its own widths from the camera. */
function tableOf(sightings: MultiSighting[], targets: Input[]): Table {
  return {
    columns: ['target', 'confidence', 'x', 'y', 'z'],
    rows: sightings.map(({ target, confidence, pose }) => [
      targets[target].name,
      percent(confidence),
      ...pose.modelView.slice(12, 15),
    ]),
  };
}

/** It stands on the target's own bottom left corner, clear of its figure. */
function labelOf({ target, corners }: MultiSighting, targets: Input[]): Label {
  const [x, y] = pointsOf(corners)[3];
  return { text: targets[target].name, ink: inkOf(target), box: { x, y, width: 0, height: 0 } };
}

function drawViewfinder(pen: Pen, frame: Size): void {
  const [width, height] = [FRAME_SHARE * frame.width, FRAME_SHARE * frame.height];
  pen.context.setLineDash([8 * pen.pixel, 8 * pen.pixel]);
  pen.box({ x: (frame.width - width) / 2, y: (frame.height - height) / 2, width, height }, '#fff', 1.5);
}

/** The farthest is drawn first. */
function drawFigures(pen: Pen, sightings: MultiSighting[], targets: Size[], frame: Size): void {
  for (const { target, pose } of [...sightings].sort((a, b) => a.pose.modelView[14] - b.pose.modelView[14])) {
    const { width, height } = targets[target];
    drawFigure(pen, target, pose, FIGURE_HEIGHT * Math.min(1, height / width), frame);
  }
}
