// Follows the page in a moving input, says what keeps it from being captured, and captures it.
import type { Size, TrackedPage } from 'ocellus';
import { canvasOfRgba } from '../../drawing/canvases';
import { INKS, pointsOf, SHADE, type Pen, type Point } from '../../drawing/pen';
import type { Motion } from '../../inputs/motion';
import { forSession, type Outcome, type Session, type Step } from '../view';
import { drawOutline, scanScene } from './layout';
import type { ScanSettings } from './settings';
import { originalOf, pageWithin, takeShot } from './shots';

/** A page is captured once it has been ready for this long, which leaves time to frame it. */
const HOLD_MS = 900;

/** The hold starts again if a corner strays this far from where it began, as a share of the frame's diagonal. */
const MOST_DRIFT = 0.025;

/** The longer side of the preview of the flat page, in pixels. */
const PREVIEW_SIDE = 560;

/** Times how long a page has been ready in one place. */
class Hold {
  private start?: { time: number; corners: Point[] };

  /** How much of the hold is done, from 0 to 1. `corners` are absent if no page is ready. */
  update(corners: Point[] | undefined, frame: Size): number {
    const [time, reach] = [performance.now(), MOST_DRIFT * Math.hypot(frame.width, frame.height)];
    const hasStayed = this.start?.corners.every(
      ([x, y], i) => corners && Math.hypot(corners[i][0] - x, corners[i][1] - y) < reach,
    );
    if (!hasStayed) this.start = corners && { time, corners };
    return this.start ? Math.min(1, (time - this.start.time) / HOLD_MS) : 0;
  }
}

export async function startViewfinder(
  { mode, capturesByItself, showing }: ScanSettings,
  { vision, input, signal }: Session,
  motion: Motion,
): Promise<Step> {
  const tracker = forSession(await vision.createPageTracker({ signal }), signal);
  const hold = new Hold();

  function capture(corners: Point[], frame: Size): void {
    const { size } = originalOf(input);
    const inOriginal = corners.map(([x, y]): Point => [
      (x * size.width) / frame.width,
      (y * size.height) / frame.height,
    ]);
    takeShot(input, pageWithin(inOriginal, size) ?? null);
    motion.setPaused(true);
  }

  return async (frame) => {
    const page = await tracker.update(frame, { signal });
    const preview = page && (await vision.scan(frame, { page, mode, maxSide: PREVIEW_SIDE, signal }));
    const corners = page ? pointsOf(page.corners) : undefined;
    const obstacle = obstacleOf(page);
    const held = hold.update(!obstacle && capturesByItself ? corners : undefined, frame);
    if (corners && held === 1) capture(corners, frame);
    return {
      ...(obstacle ?? (capturesByItself ? HOLDING : READY)),
      scene: scanScene({
        picture: frame,
        size: frame,
        flat: preview ? canvasOfRgba(preview) : undefined,
        showing,
        mark(pen) {
          if (corners) drawOutline(pen, corners, INKS[obstacle ? 1 : 0]);
          if (corners && held > 0) drawCountdown(pen, corners, held);
        },
      }),
    };
  };
}

type Words = Pick<Outcome, 'summary' | 'detail'>;

const HOLDING = { summary: 'Hold still', detail: 'It is captured when the ring closes.' };
const READY = { summary: 'Steady and sharp', detail: 'Press Capture.' };

function obstacleOf(page: TrackedPage | null): Words | undefined {
  if (!page) return { summary: 'No page in sight', detail: 'Lay it on a ground of another shade.' };
  if (page.isCutOff) return { summary: 'Move back', detail: 'Part of the page is out of view.' };
  if (!page.isSteady) return { summary: 'Hold still', detail: 'The page is moving.' };
  if (!page.isSharp) return { summary: 'Blurred', detail: 'Add light, move back, or press Capture.' };
  return undefined;
}

function drawCountdown(pen: Pen, corners: Point[], share: number): void {
  const [x, y] = [0, 1].map((axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / 4);
  const arc = (part: number): Path2D => {
    const path = new Path2D();
    path.arc(x, y, 22 * pen.pixel, -Math.PI / 2, (2 * part - 0.5) * Math.PI);
    return path;
  };
  pen.faded(0.7, () => pen.stroke(arc(1), SHADE, 10));
  pen.stroke(arc(share), INKS[0], 6);
}
