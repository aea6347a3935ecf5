// Tests, on known pixels, for the ways in which a browser's canvas is not to be trusted.
import { createContext } from '../base/canvas';
import { VisionError } from '../base/errors';
import { square, type Rect } from '../base/rectangles';
import type { TurnedFrame } from './plane';
import { copyAsRgba } from './video-frames';

// Brave and Firefox's milder protection flip low bits, which changes no answer by much.
const TOLERATED_NOISE = 3;
const TEST_SIDE = 4;

function testContext(): CanvasRenderingContext2D {
  return createContext(true, square(TEST_SIDE));
}

/** A context with opaque pixels of many colours, and those. */
function testPattern(): [CanvasRenderingContext2D, Uint8ClampedArray] {
  const context = testContext();
  const known = new Uint8ClampedArray(4 * TEST_SIDE ** 2).map((_, i) => (i % 4 === 3 ? 255 : (37 * i) % 251));
  context.putImageData(new ImageData(known, TEST_SIDE), 0, 0);
  return [context, known];
}

let copiesRgba: Promise<boolean> | undefined;

/** Whether `copyAsRgba` gives a canvas's very bytes. Older browsers give blue first, without a word. */
export function copiesAsRgba(): Promise<boolean> {
  return (copiesRgba ??= (async () => {
    const [{ canvas }, known] = testPattern();
    const copy = new Uint8Array(known.length);
    return (await copyAsRgba(canvas, copy)) && copy.every((value, i) => value === known[i]);
  })());
}

/** Firefox's `resistFingerprinting` and Tor Browser give random or white pixels, until the user allows more. */
export function requireHonestReadback(name: string): void {
  const [context, known] = testPattern();
  const { data } = context.getImageData(0, 0, TEST_SIDE, TEST_SIDE);
  if (data.every((value, i) => Math.abs(value - known[i]) <= TOLERATED_NOISE)) return;
  throw new VisionError(
    'unsupported',
    `The pixels of ${name} cannot be read: this browser's protection against fingerprinting scrambles ` +
      'canvas data. Allow canvas access for this site, or pass raw pixels.',
  );
}

/** For each way to turn the white half of a test frame to the left, whether drawing does. */
const heeded: { visibleRect?: boolean; rotation?: boolean } = {};

function heeds(field: keyof typeof heeded): boolean {
  if (heeded[field] !== undefined) return heeded[field];
  const data = new Uint8Array(4 * TEST_SIDE ** 2).map((_, i) => (i & 8 ? 255 : 0));
  const change = field === 'rotation' ? 180 : { x: 2, y: 0, width: 2, height: TEST_SIDE };
  const whole = new VideoFrame(data, {
    format: 'RGBX',
    codedWidth: TEST_SIDE,
    codedHeight: TEST_SIDE,
    timestamp: 0,
  });
  const frame = new VideoFrame(whole, { [field]: change });
  whole.close();
  const context = testContext();
  context.drawImage(frame, 0, 0, TEST_SIDE, TEST_SIDE);
  frame.close();
  return (heeded[field] = context.getImageData(0, 0, 1, 1).data[1] > 127);
}

/** Draws a frame as it is displayed, at `place`. WebKit itself would draw it unrotated and whole. */
export function drawVideoFrame(context: CanvasRenderingContext2D, frame: TurnedFrame, place: Rect): void {
  const { rotation = 0, flip, codedWidth, codedHeight } = frame;
  const visible = frame.visibleRect as Rect;
  const mustTurn = (rotation !== 0 || flip) && !heeds('rotation');
  const mustCrop = (visible.width < codedWidth || visible.height < codedHeight) && !heeds('visibleRect');
  if (!mustTurn && !mustCrop) return context.drawImage(frame, place.x, place.y, place.width, place.height);

  // From here on, the visible rectangle is a square of side 1 about the origin.
  context.save();
  context.setTransform(
    place.width,
    0,
    0,
    place.height,
    place.x + place.width / 2,
    place.y + place.height / 2,
  );
  if (mustTurn && flip) context.scale(-1, 1);
  if (mustTurn) context.rotate((rotation * Math.PI) / 180);
  const { x, y, width, height } = mustCrop ? visible : { x: 0, y: 0, width: codedWidth, height: codedHeight };
  context.drawImage(frame, -0.5 - x / width, -0.5 - y / height, codedWidth / width, codedHeight / height);
  context.restore();
}
