// Opens what takes long to read and does not change: Blobs, ImageBitmaps, and snapshots of large drawables.
// They are converted to grey here, a strip at a time, so that later calls on any back end can share the result.
import { VisionError } from '../base/errors';
import { crop, type Pixels } from '../base/pixels';
import { clip, sameSize } from '../base/rectangles';
import { finish, runInSlices, type Steps } from '../base/tasks';
import { decode, inspect, type Picture } from './decode';
import { drawableFrame } from './drawable';
import {
  frameOfPixels,
  SLICE_PIXELS,
  STRIP_PIXELS,
  stripsOf,
  type Frame,
  type Input,
  type LateFrame,
  type SourceRequest,
} from './frame';
import { explainDrawingError, type Painter } from './painter';
import { StillCache, type Still } from './still-cache';
import type { View } from './view';

export class StillReader {
  private readonly cache = new StillCache();

  constructor(private readonly painter: Painter) {}

  openBlob(request: SourceRequest): LateFrame {
    const { name, size, identity: key = request.source } = request;
    const blob = request.source as Blob;
    if (typeof createImageBitmap === 'undefined') {
      throw new VisionError(
        'unsupported',
        `${name} is a Blob, which only a browser decodes: pass raw pixels.`,
      );
    }
    return {
      bytes: blob.size,
      open: async (checkWanted) => {
        const still = this.cache.use(key);
        still.readers++;
        const release = (): void => this.cache.release(key, still);
        try {
          still.picture ??= await decode(blob, name, size ? { size } : await inspect(blob, name));
        } catch (error) {
          release();
          throw error;
        }
        return this.read(still.picture, request, still, release, checkWanted);
      },
    };
  }

  /** `drawn` is the caller's bitmap as a frame, which shows that it is still open. */
  openBitmap(request: SourceRequest, drawn: Frame): Input {
    const { identity: key = request.source, needsColour } = request;
    const known = needsColour ? undefined : knownGray(this.cache.peek(key), drawn.view);
    if (known) return known;
    if (isSlowToRead(drawn)) return this.openSnapshot(request, drawn, key);
    return needsColour ? drawn : finish(convert(drawn, this.cache.use(key)));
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
        const still = key === undefined ? { readers: 0 } : this.cache.use(key);
        return this.read({ image, size }, request, still, () => image.close(), checkWanted);
      },
    };
  }

  dispose(): void {
    this.cache.clear();
  }

  /** Calls `release` once the picture is no longer needed: in colour, that is when the frame is closed. */
  private async read(
    picture: Picture,
    request: SourceRequest,
    still: Still,
    release: () => void,
    checkWanted: () => void,
  ): Promise<Frame> {
    let colour: Frame | undefined;
    try {
      const drawn = drawableFrame(picture.image, request, this.painter, picture.size);
      still.size = drawn.view.source;
      if (request.needsColour) return (colour = { ...drawn, stable: true, close: release });
      return knownGray(still, drawn.view) ?? (await runInSlices(convert(drawn, still), checkWanted));
    } finally {
      if (!colour) release();
    }
  }
}

/** Whether reading it in one go would block the page. A canvas is far quicker, as it may stay on the GPU. */
export function isSlowToRead({ kind, view: { region } }: Frame): boolean {
  return (
    kind !== 'video' && region.width * region.height > (kind === 'canvas' ? STRIP_PIXELS : 2 * SLICE_PIXELS)
  );
}

function* convert(drawn: Frame, still: Still): Steps<Frame> {
  const { region, source } = drawn.view;
  const { width, height } = region;
  const data = new Uint8Array(width * height);
  for (const strip of stripsOf(region, SLICE_PIXELS)) {
    yield;
    toGray(drawn.read(strip).data, data.subarray(strip.y * width, (strip.y + strip.height) * width));
  }
  const pixels: Pixels = { data, width, height, channels: 1, stride: width };
  still.size = source;
  if (data.length > (still.gray?.pixels.data.length ?? 0)) still.gray = { region, pixels };
  return frameOfPixels(pixels, drawn.view, true);
}

/** The formula of cpp/image/gray.cpp, for the opaque pixels of a canvas. */
function toGray(rgba: Uint8Array, gray: Uint8Array): void {
  const pixels = new Int32Array(rgba.buffer, rgba.byteOffset, gray.length);
  for (let i = 0; i < gray.length; i++) {
    const pixel = pixels[i];
    gray[i] =
      (9798 * (pixel & 255) + 19235 * ((pixel >> 8) & 255) + 3735 * ((pixel >> 16) & 255) + 16384) >> 15;
  }
}

function knownGray(still: Still | undefined, view: View): Frame | undefined {
  if (!still?.gray) return undefined;
  const { region, pixels } = still.gray;
  const part = { ...view.region, x: view.region.x - region.x, y: view.region.y - region.y };
  return sameSize(clip(part, region), part) ? frameOfPixels(crop(pixels, part), view, true) : undefined;
}
