// A video's grey is already in its luma plane. Copying that out is many times quicker than drawing the frame.
import type { Pixels } from '../base/pixels';
import { sameSize, square, type Size } from '../base/rectangles';
import { drawableFrame } from './drawable';
import { frameOfPixels, stabilize, type Frame, type LateFrame, type SourceRequest } from './frame';
import type { Painter } from './painter';
import { displayedPart, type TurnedFrame } from './plane';
import { videoFrameOf } from './video';
import type { View } from './view';

/** Those whose first plane is luma at eight bits, with no alpha. */
const FORMATS = ['I420', 'I422', 'I444', 'NV12'];
const THUMBNAIL_SIDE = 24;
// A rotation is remembered if it fits the thumbnail this much better than any other.
const CLEAR_LEAD = 0.6;

/** What is known of a video element's frames, for as long as `state` holds. */
interface Knowledge {
  state: unknown[];
  lacksLuma?: boolean;
  rotation?: number;
}

export class LumaReader {
  private readonly known = new WeakMap<HTMLVideoElement, Knowledge>();
  private spare?: Uint8Array;
  private hasFailed = false;

  constructor(private readonly painter: Painter) {}

  /** Takes the frame that is showing now, unless it has no luma to be had. `view` is that of the drawn frame. */
  open(request: SourceRequest, view: View): LateFrame | undefined {
    const source = request.source as HTMLVideoElement | VideoFrame;
    const known = 'clone' in source ? undefined : this.knowledgeOf(source);
    const frame = this.hasFailed || known?.lacksLuma ? undefined : videoFrameOf(source);
    if (!frame) return undefined;
    if (!hasPlainLuma(frame) || !showsAll(frame, view.source)) {
      if (known) known.lacksLuma = true;
      frame.close();
      return undefined;
    }
    // The copy starts at once, since a decoder or a camera stalls while many of its frames are held.
    const reading = this.read(frame, request, view, known);
    // A failure is reported when the call starts, if it ever does.
    reading.catch(() => {});
    return { bytes: 2 * view.source.width * view.source.height, open: () => reading };
  }

  dispose(): void {
    this.spare = undefined;
  }

  private knowledgeOf(video: HTMLVideoElement): Knowledge {
    // A camera's frames turn with the device.
    const state = [
      video.srcObject ?? video.currentSrc,
      video.videoWidth,
      video.videoHeight,
      screen.orientation?.angle,
    ];
    const known = this.known.get(video);
    if (known?.state.every((part, i) => part === state[i])) return known;
    this.known.set(video, { state });
    return this.known.get(video) as Knowledge;
  }

  private async read(
    frame: TurnedFrame,
    request: SourceRequest,
    view: View,
    known?: Knowledge,
  ): Promise<Frame> {
    try {
      // Where frames do not tell their rotation, only a drawing of the element shows it.
      const isUntold = known && (frame.rotation ?? known.rotation) === undefined;
      const thumbnail = isUntold && this.thumbnailOf(request);
      const copy = await this.copyPlane(frame).catch(() => undefined);
      if (!copy) {
        this.hasFailed = true;
        return stabilize(drawableFrame(frame, request, this.painter, view.source));
      }
      const { plane, buffer } = copy;
      const rotation = thumbnail
        ? findRotation(plane, thumbnail, known)
        : (frame.rotation ?? known?.rotation ?? 0);
      const pixels = displayedPart(plane, { rotation, flip: frame.flip }, view.source, view.region);
      return {
        ...frameOfPixels(pixels, view, true),
        isLimitedRange: !frame.colorSpace.fullRange,
        close: () => void (this.spare = buffer),
      };
    } finally {
      frame.close();
    }
  }

  private async copyPlane(frame: VideoFrame): Promise<{ plane: Pixels; buffer: Uint8Array }> {
    const length = frame.allocationSize();
    const buffer = this.spare?.length === length ? this.spare : new Uint8Array(length);
    this.spare = undefined;
    const { width, height } = frame.visibleRect as DOMRectReadOnly;
    const [{ offset, stride }] = await frame.copyTo(buffer);
    return { plane: { data: buffer.subarray(offset), width, height, channels: 1, stride }, buffer };
  }

  private thumbnailOf({ source, name }: SourceRequest): Pixels {
    const size = square(THUMBNAIL_SIDE);
    return this.painter.read(
      'memory',
      { image: source as HTMLVideoElement, name, ...size },
      { x: 0, y: 0, ...size },
    );
  }
}

function hasPlainLuma({ format, colorSpace: { matrix, transfer } }: VideoFrame): boolean {
  // High dynamic range needs the browser's tone mapping.
  return (
    FORMATS.includes(format as string) && matrix !== 'rgb' && !['pq', 'hlg'].includes(transfer as string)
  );
}

/** WebKit lends a frame of the wrong size when a video's pixels are not square. */
function showsAll({ displayWidth: width, displayHeight: height }: VideoFrame, displayed: Size): boolean {
  return sameSize({ width, height }, displayed) || sameSize({ width: height, height: width }, displayed);
}

function findRotation(plane: Pixels, thumbnail: Pixels, known: Knowledge): number {
  const [best, second] = [0, 90, 180, 270]
    .map((rotation) => {
      const { data } = displayedPart(plane, { rotation }, thumbnail, { ...thumbnail, x: 0, y: 0 });
      const misfit = data.reduce((sum, luma, i) => sum + Math.abs(luma - thumbnail.data[4 * i + 1]), 0);
      return { rotation, misfit };
    })
    .sort((a, b) => a.misfit - b.misfit);
  if (best.misfit < CLEAR_LEAD * second.misfit) known.rotation = best.rotation;
  return best.rotation;
}
