// Opens Blobs and ImageBitmaps, with whatever an earlier call has left of them.
import { VisionError } from '../base/errors';
import { crop } from '../base/pixels';
import { clip, sameSize } from '../base/rectangles';
import { drawableFrame } from './drawable';
import { frameOfPixels, type Frame, type SourceRequest } from './frame';
import type { LateFrame } from './open';
import type { Painter } from './painter';
import type { Still, StillCache } from './still-cache';
import { planView } from './view';

export function openBlob(request: SourceRequest, painter: Painter, cache: StillCache): LateFrame {
  const { name, identity: key = request.source } = request;
  const blob = request.source as Blob;
  return {
    bytes: blob.size,
    async open() {
      const still = cache.use(key);
      const known = knownGray(still, request);
      if (known) return known;
      const close = (): void => cache.release(key, still);
      still.readers++;
      try {
        still.bitmap ??= await decode(blob, name);
        const frame = drawableFrame(still.bitmap, request, painter);
        still.size = frame.view.source;
        return { ...frame, stable: true, keepGray: keeperOf(frame, () => still), close };
      } catch (error) {
        close();
        throw error;
      }
    },
  };
}

export function openBitmap(request: SourceRequest, painter: Painter, cache: StillCache): Frame {
  const { identity: key = request.source } = request;
  // This comes first, since a bitmap that has been closed is an error however much is known of it.
  const frame = drawableFrame(request.source as ImageBitmap, request, painter);
  return knownGray(cache.peek(key), request) ?? { ...frame, keepGray: keeperOf(frame, () => cache.use(key)) };
}

function keeperOf({ view }: Frame, stillOf: () => Still): Frame['keepGray'] {
  return (image) => {
    const still = stillOf();
    const { region, source } = view;
    still.size = source;
    if (still.gray && still.gray.pixels.data.length >= image.data.length) return;
    still.gray = { region, pixels: { ...image, channels: 1, stride: image.width } };
  };
}

function knownGray(still: Still | undefined, request: SourceRequest): Frame | undefined {
  if (request.needsColour || !still?.gray || !still.size) return undefined;
  const view = planView(still.size, request.view, request.name);
  const { region, pixels } = still.gray;
  const part = { ...view.region, x: view.region.x - region.x, y: view.region.y - region.y };
  return sameSize(clip(part, region), part) ? frameOfPixels(crop(pixels, part), view, true) : undefined;
}

async function decode(blob: Blob, name: string): Promise<ImageBitmap> {
  if (typeof createImageBitmap === 'undefined') {
    throw new VisionError('unsupported', `${name} is a Blob, which only a browser decodes: pass raw pixels.`);
  }
  try {
    return await createImageBitmap(blob);
  } catch (error) {
    throw new VisionError(
      'invalid-source',
      `${name} is a Blob that this browser cannot decode as an image.`,
      error,
    );
  }
}
