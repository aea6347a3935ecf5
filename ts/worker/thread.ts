// The script that runs in the worker: an ordinary instance, behind Comlink.
import { expose, transfer } from 'comlink';
import type { Source } from '../api/common';
import type { Tracker } from '../api/tracking';
import type { Vision } from '../api/vision';
import { createVision } from '../calls/create-vision';
import { createCanvas } from '../core/canvas';
import { toVisionError } from '../core/errors';
import { sameSize } from '../core/geometry';
import { isObject } from '../core/rules';
import type { Portable, Reply, Request, Thread } from './protocol';

type Methods = Record<string, (...args: unknown[]) => Promise<unknown>>;

let vision: Vision;
const models = new Map<number, object>();
const trackers = new Map<number | undefined, Tracker>();

function replying<Args extends unknown[], Result>(work: (...args: Args) => Promise<Result>) {
  return async (...args: Args): Promise<Reply<Result>> => {
    try {
      const result = await work(...args);
      return transfer({ result }, [...new Set(buffersIn(result))]);
    } catch (error) {
      const { code, message } = toVisionError(error);
      return { code, message };
    }
  };
}

function buffersIn(value: unknown): ArrayBufferLike[] {
  if (ArrayBuffer.isView(value)) return [value.buffer];
  return isObject(value) ? Object.values(value).flatMap(buffersIn) : [];
}

/** A cutout goes back to its place in a blank source, whose other bytes are never touched. */
function asSource(portable: Portable): Source {
  if (!('pixels' in portable)) return portable;
  const { pixels, region, source } = portable;
  if (sameSize(region, source)) return pixels;
  const { channels, stride } = pixels;
  const data = new Uint8Array(source.width * source.height * channels);
  for (let y = 0; y < region.height; y++) {
    const row = pixels.data.subarray(y * stride, (y + 1) * stride);
    data.set(row, ((region.y + y) * source.width + region.x) * channels);
  }
  return { ...source, data, channels };
}

async function call({ method, sources, model, data, options, mask, trackerId }: Request): Promise<unknown> {
  try {
    if (model?.contents) models.set(model.id, model.contents);
    const owner = (method === 'update' ? trackers.get(trackerId) : vision) as unknown as Methods;
    const result = await owner[method](
      ...sources.map(asSource),
      ...(model ? [models.get(model.id)] : data),
      mask ? { ...options, mask: asSource(mask) } : options,
    );
    return method === 'createTracker' ? void trackers.set(trackerId, result as Tracker) : result;
  } finally {
    for (const portable of [...sources, mask]) if (portable && 'close' in portable) portable.close();
  }
}

/** No event tells a page that its worker has ended, but the release of this lock does. */
function holdLock(): Promise<string | undefined> {
  const name = `ocellus-worker-${crypto.getRandomValues(new Uint32Array(4)).join('-')}`;
  return new Promise((resolve) => {
    const hold = (): Promise<never> => new Promise(() => resolve(name));
    if (navigator.locks) navigator.locks.request(name, hold).catch(() => resolve(undefined));
    else resolve(undefined);
  });
}

const thread: Thread = {
  start: replying(async (options) => {
    const [started, lock] = await Promise.all([createVision(options), holdLock()]);
    vision = started;
    return { canDraw: Boolean(createCanvas()?.getContext('2d')), lock };
  }),
  call: replying(call),
  stats: replying(() => vision.stats()),
  release: replying(async (id) => {
    const tracker = trackers.get(id);
    models.delete(id);
    trackers.delete(id);
    await tracker?.dispose();
  }),
};

// A call that cannot be read would never be answered. An uncaught error reaches the page.
addEventListener('messageerror', () => {
  throw new Error('A call could not be read');
});
expose(thread);
