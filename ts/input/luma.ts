// A video's grey is already in its luma plane. Copying that out is many times quicker than drawing the frame, but a
// plane is believed only once it has matched a drawing. Until then, and whenever there is doubt, the frame is drawn too.
import { crop, type Pixels } from '../base/pixels';
import { sameSize, type Size } from '../base/rectangles';
import { drawableFrame } from './drawable';
import {
  copyPixels,
  frameOfDrawing,
  frameOfPixels,
  type Frame,
  type LateFrame,
  type SourceRequest,
} from './frame';
import { GRID, isPlain, isTurnedAs, provenLayout, type LumaLayout } from './luma-check';
import type { Painter } from './painter';
import { displayedPart, type TurnedFrame } from './plane';
import { hasFrame, videoFrameOf } from './video';
import { hasPlainLuma, signatureOf, type Video } from './video-frames';
import type { View } from './view';

const MAX_SIGNATURES = 16;

/** What is known of a video element's frames for as long as `state` holds, or of all the caller's own VideoFrames. */
interface Knowledge {
  state: unknown[];
  lacksLuma?: boolean;
  /** Those that have matched a drawing, by the signature of the frame. */
  layouts: Map<string, LumaLayout>;
}

export class LumaReader {
  private readonly ofElements = new WeakMap<HTMLVideoElement, Knowledge>();
  private readonly ofFrames: Knowledge = { state: [], layouts: new Map() };
  private spare?: Uint8Array;
  private hasFailed = false;

  constructor(private readonly painter: Painter) {}

  /** Takes the frame that is showing now, unless it has no luma to be had. `view` is that of the drawn frame. */
  open(request: SourceRequest, view: View): LateFrame | undefined {
    const video = request.source as Video;
    const known = this.knowledgeOf(video);
    const frame = this.hasFailed || known.lacksLuma ? undefined : videoFrameOf(video);
    if (!frame) return undefined;
    if (!hasPlainLuma(frame) || !showsAll(frame, view.source)) {
      known.lacksLuma = known !== this.ofFrames;
      frame.close();
      return undefined;
    }
    // The copy starts at once, since a decoder or a camera stalls while many of its frames are held.
    const reading = this.read(frame, request, view, known).finally(() => frame.close());
    // A failure is reported when the call starts, if it ever does.
    reading.catch(() => {});
    return { bytes: 2 * view.source.width * view.source.height, open: () => reading };
  }

  dispose(): void {
    this.spare = undefined;
  }

  private knowledgeOf(video: Video): Knowledge {
    if ('clone' in video) return this.ofFrames;
    const stream = video.srcObject as Partial<MediaStream> | null;
    const state = [
      stream ?? video.currentSrc,
      stream?.getVideoTracks?.()[0],
      video.videoWidth,
      video.videoHeight,
    ];
    const known = this.ofElements.get(video);
    if (known?.state.every((part, i) => part === state[i])) return known;
    this.ofElements.set(video, { state, layouts: new Map() });
    return this.ofElements.get(video) as Knowledge;
  }

  private async read(
    frame: TurnedFrame,
    request: SourceRequest,
    view: View,
    known: Knowledge,
  ): Promise<Frame> {
    const { source, name } = request;
    const video = source as Video;
    const draw = (image: Video): Pixels =>
      copyPixels(drawableFrame(image, { name, view: {}, needsColour: true }, this.painter, view.source));
    const signature = signatureOf(frame);
    let layout = known.layouts.get(signature);
    let drawing = layout ? undefined : draw(video);
    const thumbnail =
      layout &&
      mayTurnUntold(video, frame) &&
      this.painter.read('memory', { image: video, name, ...GRID }, GRID);
    const time = 'clone' in video ? 0 : video.currentTime;

    const copy = await this.copyPlane(frame).catch(() => undefined);
    this.hasFailed ||= !copy;
    if (
      !copy ||
      !layout ||
      isPlain(copy.plane) ||
      (thumbnail && !isTurnedAs(layout, copy.plane, thumbnail, frame))
    ) {
      // An element is the better witness, since its frame may be drawn unturned, or from the same bad copy.
      drawing ??= draw(this.stillShows(video, known, time) ? video : frame);
      layout = copy && provenLayout(copy.plane, drawing, frame);
      if (layout && known.layouts.size === MAX_SIGNATURES) known.layouts.clear();
      if (layout) known.layouts.set(signature, layout);
      else known.layouts.delete(signature);
      if (!copy || !layout) return frameOfDrawing(crop(drawing, view.region), view);
    }
    return {
      ...frameOfPixels(displayedPart(copy.plane, layout, view.source, view.region), view, true),
      isLimitedRange: layout.isLimitedRange,
      close: () => void (this.spare = copy.buffer),
    };
  }

  /** Whether it is an element that the caller has not moved on since `time`. Playing on by a frame does no harm. */
  private stillShows(video: Video, known: Knowledge, time: number): boolean {
    if ('clone' in video || this.knowledgeOf(video) !== known) return false;
    return (video.paused ? video.currentTime === time : !video.seeking) && hasFrame(video);
  }

  private async copyPlane(frame: VideoFrame): Promise<{ plane: Pixels; buffer: Uint8Array }> {
    const length = frame.allocationSize();
    const buffer = this.spare?.length === length ? this.spare : new Uint8Array(length);
    this.spare = undefined;
    const { width, height } = frame.visibleRect as DOMRectReadOnly;
    const [{ offset, stride }] = await frame.copyTo(buffer);
    return { plane: { data: buffer.subarray(offset), width, height, channels: 1, stride }, buffer };
  }
}

/**
 * Where frames do not tell their rotation, only a file's stays the same. A camera's or a remote sender's can change by a
 * half turn with no event and no change of size, and each of the caller's frames may come from anywhere.
 */
function mayTurnUntold(video: Video, frame: TurnedFrame): boolean {
  return frame.rotation === undefined && ('clone' in video || Boolean(video.srcObject));
}

/** WebKit lends a frame of the wrong size when a video's pixels are not square. */
function showsAll({ displayWidth: width, displayHeight: height }: VideoFrame, displayed: Size): boolean {
  return sameSize({ width, height }, displayed) || sameSize({ width: height, height: width }, displayed);
}
