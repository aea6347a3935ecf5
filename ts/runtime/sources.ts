// Opens the sources of a call, on this thread or for a worker.
import { classOf } from '../base/rules';
import type { Input, SourceRequest } from '../input/frame';
import { arrivalOf, frameOf } from '../input/open';
import { explainDrawingError } from '../input/painter';
import type { SourcePlace } from './arguments';
import type { Turn } from './write-order';

export interface Sources {
  inputs: Input[];
  /** The call cannot start before this settles. */
  ready?: Promise<unknown>;
  /** To be called when the call is over. */
  close(): void;
}

type Open = (request: SourceRequest) => Input;

interface Snapshot {
  image: HTMLImageElement | Promise<ImageBitmap>;
  /** What it keeps from being freed. */
  bytes: number;
}

export function openSources(
  open: Open,
  places: (SourcePlace & { request: SourceRequest })[],
  turn?: Turn,
): Sources {
  const snapshots: Snapshot[] = [];
  const close = (): void => {
    for (const { image } of snapshots) if ('then' in image) image.then((bitmap) => bitmap.close(), ignore);
  };
  const inputOf = ({ request, index }: (typeof places)[number]): Input => {
    if (turn?.unwritten.includes(request)) {
      return { bytes: 0, open: async (checkWanted) => frameOf(open(request), checkWanted) };
    }
    // To read a whole list at once would block the page, and hold all its pixels.
    const snapshot = index === undefined ? undefined : snapshotOf(request.source);
    if (snapshot) {
      snapshots.push(snapshot);
      return openLater(open, request, snapshot);
    }
    return open(request);
  };
  try {
    const inputs = places.map(inputOf);
    const arrival = arrivalOf(inputs);
    return {
      inputs,
      ready: arrival && turn?.ready ? Promise.all([arrival, turn.ready]) : (arrival ?? turn?.ready),
      close,
    };
  } catch (error) {
    close();
    throw error;
  }
}

function ignore(): void {}

/** What a bitmap, a canvas or an image element shows now. The browser shares the pixels, so this takes no time. */
function snapshotOf(source: unknown): Snapshot | undefined {
  const name = classOf(source);
  if (name === 'HTMLImageElement') return twinOf(source as HTMLImageElement);
  if (!['ImageBitmap', 'HTMLCanvasElement', 'OffscreenCanvas'].includes(name)) return undefined;
  const { width, height } = source as ImageBitmap;
  if (width * height === 0 || typeof createImageBitmap === 'undefined') return undefined;
  const image = createImageBitmap(source as ImageBitmap);
  // A failure is reported when the source is opened, if it ever is.
  image.catch(ignore);
  return { image, bytes: 4 * width * height };
}

/** A bitmap would decode it at once. A second element shows the same without a request, if the browser still has it. */
function twinOf({
  complete,
  crossOrigin,
  currentSrc,
  naturalWidth,
  naturalHeight,
}: HTMLImageElement): Snapshot | undefined {
  if (!complete || naturalWidth === 0) return undefined;
  const image = Object.assign(new Image(), { crossOrigin, src: currentSrc });
  if (image.complete && image.naturalWidth === naturalWidth && image.naturalHeight === naturalHeight)
    return { image, bytes: 0 };
  image.removeAttribute('src');
  return undefined;
}

function openLater(open: Open, request: SourceRequest, { image, bytes }: Snapshot): Input {
  return {
    bytes,
    async open(checkWanted) {
      const source = await Promise.resolve(image).catch((error) =>
        Promise.reject(explainDrawingError(error, request.name)),
      );
      return { ...(await frameOf(open({ ...request, source }), checkWanted)), stable: true };
    },
  };
}
