// What the pages of these tests have, as the global `Kit`, beside the library and its models.
import { assertSame } from '../conformance/compare.mjs';
import { pinned } from '../conformance/pinned.mjs';
import { results, WITH_SOURCE } from './every-operation.mjs';

export * from '../conformance/compare.mjs';
export * from './every-operation.mjs';
export { makeSource, scene, seededRandom } from '../conformance/inputs.mjs';

// HOG is in floats, which differ between back ends by less than this.
export const FLOAT_TOLERANCE = 1e-3;

export function toImageData({ data, width, height }) {
  return new ImageData(new Uint8ClampedArray(data), width, height);
}

export function toCanvas(pixels, canvas = document.createElement('canvas')) {
  Object.assign(canvas, { width: pixels.width, height: pixels.height });
  canvas.getContext('2d').putImageData(toImageData(pixels), 0, 0);
  return canvas;
}

export function toBlob(pixels) {
  return new Promise((resolve) => toCanvas(pixels).toBlob(resolve));
}

export function once(target, event) {
  return new Promise((resolve) => target.addEventListener(event, resolve, { once: true }));
}

export async function loadImage(url) {
  const image = Object.assign(new Image(), { src: url });
  await once(image, 'load');
  return image;
}

export async function loadVideo(url) {
  const video = Object.assign(document.createElement('video'), { muted: true, src: url });
  await once(video, 'loadeddata');
  return video;
}

/** For what must obey the page's Content Security Policy, from which a driver's scripts are exempt. */
export function loadScript(url) {
  return once(
    document.body.appendChild(Object.assign(document.createElement('script'), { src: url })),
    'load',
  );
}

/** An instance whose every call fails unless it ran on `backend`. */
export async function visionOn(backend) {
  return pinned(await Ocellus.createVision({ backend }), backend);
}

export function failure(promise) {
  return promise.then(
    () => ({ code: 'none' }),
    (error) => ({
      code: error.code,
      message: error.message,
      isVisionError: error instanceof Ocellus.VisionError,
    }),
  );
}

/** Throws unless every operation gives the same for `sources`, one or a list, as for the pixels that they show. */
export async function assertSeenAs(vision, sources, pixels, operations = WITH_SOURCE) {
  const expected = await results(vision, pixels, Ocellus.models, operations);
  for (const source of [sources].flat())
    assertSame(await results(vision, source, Ocellus.models, operations), expected, 0, String(source));
}

/** Records each WebGL2 context that is made from now on. */
export function watchContexts() {
  const contexts = [];
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, attributes) {
    const context = getContext.call(this, type, attributes);
    if (type === 'webgl2' && context) contexts.push(context);
    return context;
  };
  return contexts;
}

/** From now on, counts the WebGL2 objects of each kind that were made, and those that were not deleted. */
export function countGlObjects() {
  const counts = { made: {}, alive: {} };
  for (const kind of ['Texture', 'Framebuffer', 'Buffer', 'Program']) {
    const alive = new Set();
    counts.made[kind] = counts.alive[kind] = 0;
    patchGl(`create${kind}`, (original) => {
      const object = original();
      counts.made[kind]++;
      counts.alive[kind] = alive.add(object).size;
      return object;
    });
    patchGl(`delete${kind}`, (original, object) => {
      alive.delete(object);
      counts.alive[kind] = alive.size;
      original(object);
    });
  }
  return counts;
}

/** Replaces a method of WebGL2 contexts by `replacement(original, ...args)`, and returns the way back. */
export function patchGl(method, replacement) {
  const { prototype } = WebGL2RenderingContext;
  const original = prototype[method];
  prototype[method] = function (...args) {
    return replacement.call(this, original.bind(this), ...args);
  };
  return () => void (prototype[method] = original);
}

export function limitTextures(side) {
  patchGl('getParameter', function (original, name) {
    return name === this.MAX_TEXTURE_SIZE ? side : original(name);
  });
}

/** Has the software renderer pass for a real GPU, which `'auto'` is willing to use. */
export function poseAsHardware() {
  patchGl('getParameter', function (original, name) {
    return name === this.RENDERER ? 'Adreno (TM) 640' : original(name);
  });
}

/** Replaces `performance.now` by a clock that stands still, save for 5 ms at each `getImageData`. */
export function slowCanvasClock() {
  const clock = { now: 0 };
  performance.now = () => clock.now;
  const { getImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.getImageData = function (...args) {
    clock.now += 5;
    return getImageData.apply(this, args);
  };
  return clock;
}
