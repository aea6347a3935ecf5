// Opens what takes long to read and does not change: Blobs, ImageBitmaps, and snapshots of large drawables.
// Their pixels are brought into memory here, so that later calls, in grey or in colour, can share them.
import { VisionError } from '../base/errors';
import { crop, type Pixels } from '../base/pixels';
import { clip, sameSize, type Size } from '../base/rectangles';
import { runInSlices } from '../base/tasks';
import { closePicture, decode, decodeReduced, inspect, type Picture } from './decode';
import { drawableFrame } from './drawable';
import {
  frameOfDrawing,
  reducedFrame,
  SLICE_PIXELS,
  STRIP_PIXELS,
  type Frame,
  type Input,
  type LateFrame,
  type SourceRequest,
} from './frame';
import { explainDrawingError, type Painter } from './painter';
import { readBack, reserve } from './readback';
import { StillCache, type Still } from './still-cache';
import { planView, reductionOf, type View } from './view';

// 64 MB. A larger region stays with the browser, and each call reads it strip by strip.
const MOST_PIXELS_IN_MEMORY = 2 ** 24;

export class StillReader {
  private readonly cache = new StillCache();

  constructor(private readonly painter: Painter) {}

  openBlob(request: SourceRequest): LateFrame {
    const { name, identity: key = request.source } = request;
    if (typeof createImageBitmap === 'undefined') {
      throw new VisionError(
        'unsupported',
        `${name} is a Blob, which only a browser decodes: pass raw pixels.`,
      );
    }
    return {
      // A Blob is neither copied nor read while its call waits.
      bytes: 0,
      open: (checkWanted) => {
        const still = this.cache.use(key);
        still.readers++;
        return releasing(this.readFile(request, still, checkWanted), () => this.cache.release(key, still));
      },
    };
  }

  /** `drawn` is the caller's bitmap as a frame, which shows that it is still open. */
  openBitmap(request: SourceRequest, drawn: Frame): Input {
    const { identity: key = request.source, needsColour } = request;
    const known = !request.keepsAlpha && keptFrame(this.cache.peek(key), drawn.view);
    if (known) return known;
    if (isSlowToRead(drawn)) return this.openSnapshot(request, drawn, key);
    // A bitmap that is wanted in colour may be on its way to the worker, which is better placed to read it.
    if (needsColour) return drawn;
    const pixels = drawn.read({ ...drawn.view.region, x: 0, y: 0 });
    return keep(this.cache.use(key), drawn.view, pixels);
  }

  /** A bitmap of the source as it is now can be read in slices, after the call has returned. */
  openSnapshot(request: SourceRequest, { view }: Frame, key?: unknown): LateFrame {
    const size = view.source;
    const snapshot = createImageBitmap(request.source as ImageBitmapSource);
    // A failure is reported when the call starts, if it ever does.
    snapshot.catch(() => {});
    return {
      bytes: 4 * size.width * size.height,
      open: async (checkWanted) => {
        const image = await snapshot.catch((error) =>
          Promise.reject(explainDrawingError(error, request.name)),
        );
        const still = key === undefined ? undefined : this.cache.use(key);
        return releasing(this.read({ image, size }, request, checkWanted, still), () => image.close());
      },
    };
  }

  dispose(): void {
    this.cache.clear();
  }

  private async readFile(given: SourceRequest, still: Still, checkWanted: () => void): Promise<Frame> {
    const { name, leastSide } = given;
    const blob = given.source as Blob;
    const inspection = (still.inspection ??= { size: given.size, ...(await inspect(blob, name)) });
    // A JPEG is opaque, so the same pixels serve a call that keeps transparency.
    const request = inspection.jpeg ? { ...given, keepsAlpha: false } : given;
    const size = (still.size ??= inspection.size);
    const reduction = size ? reductionOf(size, leastSide) : 1;
    let reserving: Promise<Uint8Array | undefined> | undefined;
    if (size && reduction > 1) {
      if (still.reduced) return reducedFrame(still.reduced, size);
      const image = await decodeReduced(blob, inspection, reduction);
      if (image)
        return releasing(this.read({ image, size }, request, checkWanted, still), () => image.close());
    } else if (size) {
      const view = planView(size, request.view, name);
      const known = !request.keepsAlpha && keptFrame(still, view);
      if (known) return known;
      if (!still.picture && belongsInMemory(request, view)) reserving = reserve(view.region);
    }

    const [picture, reserved] = await Promise.all([
      still.picture ?? decode(blob, name, inspection),
      reserving,
    ]);
    still.picture = picture;
    const frame = await this.read(picture, request, checkWanted, still, reserved);
    if (
      inspection.jpeg &&
      still.readers === 1 &&
      still.kept &&
      sameSize(still.kept.region, frame.view.source)
    ) {
      // No call can need more than is kept.
      closePicture(picture);
      still.picture = undefined;
    }
    return frame;
  }

  /** Without a `still` to keep them, the pixels are the frame's own. */
  private async read(
    { image, size }: Picture,
    request: SourceRequest,
    checkWanted: () => void,
    still?: Still,
    reserved?: Uint8Array,
  ): Promise<Frame> {
    const drawnAt = (shown?: Size): Frame => ({
      ...drawableFrame(image, request, this.painter, shown, 'image'),
      stable: true,
    });
    const drawn = drawnAt(size);
    const { view } = drawn;
    if (still) still.size = view.source;
    const reduction = reductionOf(view.source, request.leastSide);
    if (reduction > 1) {
      const [width, height] = [view.source.width, view.source.height].map((side) =>
        Math.ceil(side / reduction),
      );
      const pixels = await runInSlices(readBack(drawnAt({ width, height })), checkWanted);
      if (still) still.reduced = pixels;
      return reducedFrame(pixels, view.source);
    }
    if (!belongsInMemory(request, view)) return drawn;
    const pixels = await runInSlices(readBack(drawn, reserved), checkWanted);
    return still ? keep(still, view, pixels) : { ...frameOfDrawing(pixels, view), isOwn: true };
  }
}

/** Whether reading it in one go would block the page. A canvas is far quicker, as it may stay on the GPU. */
export function isSlowToRead({ kind, view: { region } }: Frame): boolean {
  return (
    kind !== 'video' && region.width * region.height > (kind === 'canvas' ? STRIP_PIXELS : 2 * SLICE_PIXELS)
  );
}

/** Calls `release` once the picture is no longer needed: for a frame that draws it, that is when the frame is closed. */
async function releasing(reading: Promise<Frame>, release: () => void): Promise<Frame> {
  let drawn: Frame | undefined;
  try {
    const frame = await reading;
    return frame.lend ? (drawn = { ...frame, close: release }) : frame;
  } finally {
    if (!drawn) release();
  }
}

function belongsInMemory({ keepsAlpha }: SourceRequest, { region }: View): boolean {
  return !keepsAlpha && region.width * region.height <= MOST_PIXELS_IN_MEMORY;
}

function keep(still: Still, view: View, pixels: Pixels): Frame {
  still.size = view.source;
  if (pixels.data.length > (still.kept?.pixels.data.length ?? 0))
    still.kept = { region: view.region, pixels };
  return frameOfDrawing(pixels, view);
}

function keptFrame(still: Still | undefined, view: View): Frame | undefined {
  if (!still?.kept) return undefined;
  const { region, pixels } = still.kept;
  const part = { ...view.region, x: view.region.x - region.x, y: view.region.y - region.y };
  return sameSize(clip(part, region), part) ? frameOfDrawing(crop(pixels, part), view) : undefined;
}
