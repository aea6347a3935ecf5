// Gets a stream's pixels out of a canvas. This can cost more than any kernel, and which of the two ways is
// quicker depends on the browser: getImageData allocates and converts, while a VideoFrame is copied as it is
// stored, but a task later.
import { createContext } from '../base/canvas';
import { bytesOf, type Pixels } from '../base/pixels';
import { areaClass, nextTurn, record, ruleOut, TimingBook } from '../base/timings';
import { videoFrameOf } from './video';

const TASK_MILLISECONDS = 0.3;

export function readCanvas(context: CanvasRenderingContext2D): Pixels {
  const { width, height } = context.canvas;
  const { data } = context.getImageData(0, 0, width, height);
  return { data: bytesOf(data), width, height, channels: 4, stride: 4 * width };
}

export class Grabber {
  private readonly timingBook = new TimingBook<'image-data' | 'video-frame'>();
  private buffer = new Uint8Array(0);
  private hasFailed = false;

  /** Takes the canvas as it is now. The bytes stay valid until the next grab. */
  grab(context: CanvasRenderingContext2D, kind: string): Pixels | Promise<Pixels> {
    const timings = this.timingBook.lookUp(`${kind} ${areaClass(context.canvas)}`);
    const { way } = nextTurn(timings, ['image-data', 'video-frame'], TASK_MILLISECONDS);
    const start = performance.now();
    const finish = (pixels: Pixels): Pixels => {
      record(timings, way, performance.now() - start);
      return pixels;
    };
    if (way === 'image-data' || this.hasFailed) return finish(readCanvas(context));

    const frame = plainFrameOf(context.canvas);
    if (frame) return this.copy(frame).then(finish);
    ruleOut(timings, way);
    return readCanvas(context);
  }

  dispose(): void {
    this.buffer = new Uint8Array(0);
  }

  private async copy(frame: VideoFrame): Promise<Pixels> {
    const { displayWidth: width, displayHeight: height, format } = frame;
    try {
      const length = 4 * width * height;
      if (this.buffer.length < length || this.buffer.length > 4 * length)
        this.buffer = new Uint8Array(length);
      const data = this.buffer.subarray(0, length);
      await frame.copyTo(data);
      return { data, width, height, channels: 4, stride: 4 * width, isBgr: format === 'BGRA' };
    } catch {
      // The canvas may have been drawn over by now, but the frame still has its pixels.
      this.hasFailed = true;
      const context = createContext(true, { width, height });
      context.drawImage(frame, 0, 0);
      return readCanvas(context);
    } finally {
      frame.close();
    }
  }
}

/** Nothing where there is no WebCodecs, or the canvas is not stored as four plain bytes. */
function plainFrameOf(canvas: HTMLCanvasElement): VideoFrame | undefined {
  const frame = videoFrameOf(canvas);
  if (!frame || frame.format === 'RGBA' || frame.format === 'BGRA') return frame;
  frame.close();
  return undefined;
}
