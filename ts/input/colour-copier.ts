// A video in colour, with no canvas: `copyTo` converts a frame to RGBA, in Chromium several times as quickly as it is
// drawn. A copy is used once it has given the very bytes of a drawing, unless drawing is then timed as quicker.
import { crop, type Pixels } from '../base/pixels';
import { sameSize } from '../base/rectangles';
import { areaClass, nextTurn, record, ruleOut, TimingBook } from '../base/timings';
import { drawableFrame } from './drawable';
import { copyPixels, frameOfDrawing, STRIP_PIXELS, type Frame, type SourceRequest } from './frame';
import { isPlain } from './luma-check';
import type { Painter } from './painter';
import type { TurnedFrame } from './plane';
import { videoFrameOf } from './video';
import { hasPlainLuma, signatureOf, type Video } from './video-frames';

export class ColourCopier {
  private readonly timingBook = new TimingBook<'drawing' | 'copy'>();
  private buffer = new Uint8Array(0);

  constructor(private readonly painter: Painter) {}

  /** `drawn` with a `grab`, where frames tell their rotation. */
  open(request: SourceRequest, drawn: Frame): Frame {
    const { width, height } = drawn.view.source;
    const canCopy =
      'rotation' in (globalThis.VideoFrame?.prototype ?? {}) && width * height <= 2 * STRIP_PIXELS;
    return canCopy ? { ...drawn, grab: () => this.grab(request, drawn) } : drawn;
  }

  dispose(): void {
    this.buffer = new Uint8Array(0);
  }

  /** Takes the frame that is showing now. The bytes stay valid until the next grab. */
  private async grab(request: SourceRequest, drawn: Frame): Promise<Frame> {
    const { view } = drawn;
    const draw = (): Frame => ({ ...frameOfDrawing(copyPixels(drawn), view), isOwn: true });
    const frame = videoFrameOf(request.source as Video);
    try {
      if (!frame || !isStoredAsShown(frame, drawn)) return draw();
      const timings = this.timingBook.lookUp(`${signatureOf(frame)} ${areaClass(view.region)}`);
      const { way } = nextTurn(timings, ['copy', 'drawing'], 0);
      const start = performance.now();
      if (way === 'drawing') {
        const result = draw();
        record(timings, way, performance.now() - start);
        return result;
      }

      const copy = await this.copy(frame).catch(() => undefined);
      const milliseconds = performance.now() - start;
      const isProven = Number.isFinite(timings.times.copy?.at(-1));
      if (copy && isProven && !isPlain(copy)) {
        record(timings, way, milliseconds);
        return frameOfDrawing(crop(copy, view.region), view);
      }
      const drawing = copyPixels(drawableFrame(frame, { ...request, view: {} }, this.painter));
      if (!copy || !hasSameBytes(copy, drawing)) ruleOut(timings, way);
      else if (!isPlain(copy)) record(timings, way, milliseconds);
      return frameOfDrawing(crop(drawing, view.region), view);
    } finally {
      frame?.close();
    }
  }

  private async copy(frame: VideoFrame): Promise<Pixels> {
    const { displayWidth: width, displayHeight: height } = frame;
    if (this.buffer.length !== 4 * width * height) this.buffer = new Uint8Array(4 * width * height);
    const data = this.buffer;
    await frame.copyTo(data, { format: 'RGBA' });
    return { data, width, height, channels: 4, stride: 4 * width };
  }
}

/** A copy is neither turned nor stretched, nor drawn over white. */
function isStoredAsShown(frame: TurnedFrame, { view }: Frame): boolean {
  const visible = frame.visibleRect as DOMRectReadOnly;
  return hasPlainLuma(frame) && frame.rotation === 0 && !frame.flip && sameSize(visible, view.source);
}

/** Each is tightly packed RGBA in a buffer of its own. */
function hasSameBytes(first: Pixels, second: Pixels): boolean {
  const [a, b] = [first, second].map(({ data }) => new Int32Array(data.buffer));
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}
