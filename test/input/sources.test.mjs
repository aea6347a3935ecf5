// Every kind of source is seen as it is displayed, by every operation on every back end.
import { describe, expect, test } from 'vitest';
import { assertSame } from '../conformance/compare.mjs';
import { makeSource } from '../conformance/inputs.mjs';
import { makeImage } from '../image/reference/basics.mjs';
import { BACKENDS } from '../support/backends.mjs';
import { ENGINES } from '../support/engines.mjs';
import { sharpOf } from '../support/rgb.mjs';
import { serve } from '../support/server.mjs';
import { useKit } from '../support/use-kit.mjs';

/** What each EXIF orientation displays at (x, y), for a stored image of w×h. */
const ORIENTATIONS = {
  2: (x, y, w) => [w - 1 - x, y],
  3: (x, y, w, h) => [w - 1 - x, h - 1 - y],
  4: (x, y, w, h) => [x, h - 1 - y],
  5: (x, y) => [y, x],
  6: (x, y, w, h) => [y, h - 1 - x],
  7: (x, y, w, h) => [w - 1 - y, h - 1 - x],
  8: (x, y, w) => [w - 1 - y, x],
};

function oriented({ data, width, height }, orientation) {
  const size = orientation > 4 ? [height, width] : [width, height];
  return makeImage(...size, (x, y) => {
    const [u, v] = ORIENTATIONS[orientation](x, y, width, height);
    return data[v * width + u];
  });
}

describe.each(ENGINES)('%s', (engine) => {
  const browser = useKit(engine);

  /** The grey of each `[type, bytes, options]` on every back end, as a Blob and as an element, which must agree. */
  function graysOfFiles(files) {
    return browser.run(
      async (files, backends) => {
        const instances = await Promise.all(backends.map((backend) => Kit.visionOn(backend)));
        const grays = [];
        for (const [url, options] of files) {
          const sources = [await (await fetch(url)).blob(), await Kit.loadImage(url)];
          grays.push(await instances[0].gray(sources[0], options));
          for (const vision of instances) {
            for (const source of sources)
              Kit.assertSame(await vision.gray(source, options), grays.at(-1), 0, String(source));
          }
        }
        return grays;
      },
      files.map(([type, bytes, options]) => [browser.server.add(type, bytes), options]),
      BACKENDS,
    );
  }

  test.each(BACKENDS)('every kind of source gives the answers of its raw pixels on %s', (backend) =>
    browser.run(async (backend) => {
      const vision = await Kit.visionOn(backend);
      const pixels = Kit.scene();
      const canvas = Kit.toCanvas(pixels);
      const blob = await Kit.toBlob(pixels);
      const frame = document.body.appendChild(document.createElement('iframe'));
      const sources = [
        canvas,
        Kit.toCanvas(pixels, frame.contentDocument.createElement('canvas')),
        Kit.toCanvas(pixels, new OffscreenCanvas(1, 1)),
        Kit.toImageData(pixels),
        await createImageBitmap(canvas),
        await Kit.loadImage(canvas.toDataURL()),
        blob,
        new File([blob], 'scene.png'),
      ];
      const view = { region: { x: 7.5, y: 20, width: 300, height: 71.2 }, maxSide: 33 };
      await Kit.assertSeenAs(vision, sources, pixels, Kit.operationsOf(backend));
      for (const source of sources) {
        Kit.assertSame(await vision.gray(source, view), await vision.gray(pixels, view));
        Kit.assertSame(await vision.read(source, view), await vision.read(pixels, view));
      }
    }, backend),
  );

  test.each(BACKENDS)(
    'hidden, detached, CSS-scaled and loading images have their own size on %s',
    (backend) =>
      browser.run(async (backend) => {
        const vision = await Kit.visionOn(backend);
        const pixels = Kit.scene();
        const expected = await vision.gray(pixels);
        const newUrl = async () => URL.createObjectURL(await Kit.toBlob(pixels));
        for (const style of ['display: none', 'width: 10px; height: 300px']) {
          const image = await Kit.loadImage(await newUrl());
          document.body.appendChild(Object.assign(image, { style, width: 20 }));
          Kit.assertSame(await vision.gray(image), expected);
        }
        for (const loading of ['eager', 'lazy']) {
          const image = Object.assign(new Image(), { loading, src: await newUrl() });
          Kit.assert(!image.complete, 'the image should still be loading');
          Kit.assertSame(await vision.gray(image), expected);
        }
      }, backend),
  );

  test('a source with no pixels is named as such, and the next call works', async () => {
    const failures = await browser.run(async () => {
      const vision = await Ocellus.createVision();
      const closed = await createImageBitmap(Kit.toCanvas(Kit.scene()));
      closed.close();
      const sources = [
        document.createElement('video'),
        Object.assign(new Image(), { src: '/no-such-image.png' }),
        new Image(),
        closed,
        Object.assign(document.createElement('canvas'), { width: 0 }),
        new Blob(['<html>']),
        document.body,
      ];
      const failures = [];
      for (const source of sources) failures.push(await Kit.failure(vision.fast(source)));
      Kit.assert((await vision.fast(Kit.toCanvas(Kit.scene()))).count > 0, 'the next call should work');
      return failures;
    });
    const causes = [
      /no frame yet/,
      /failed to load/,
      /failed to load/,
      /closed/,
      /no size/,
      /cannot decode/,
      /must be/,
    ];
    expect(failures).toEqual(
      causes.map((cause) => ({
        code: 'invalid-source',
        message: expect.stringMatching(cause),
        isVisionError: true,
      })),
    );
  });

  test('all eight EXIF orientations are applied, to a region too', async () => {
    const stored = makeSource({ width: 48, height: 32, content: 'patches' });
    const file = async (orientation, options) => [
      'image/jpeg',
      await sharpOf(stored).withMetadata({ orientation }).jpeg().toBuffer(),
      options,
    ];
    const region = { x: 0, y: 10, width: 32, height: 20 };
    const files = await Promise.all([
      file(6, { region }),
      ...[1, 2, 3, 4, 5, 6, 7, 8].map((number) => file(number)),
    ]);
    const [part, upright, ...others] = await graysOfFiles(files);
    others.forEach((gray, i) => assertSame(gray, oriented(upright, i + 2)));
    assertSame(part.data, oriented(upright, 6).data.slice(10 * 32, 30 * 32));
  });

  test('a colour profile is applied as the page displays it', async () => {
    const data = new Uint8Array(3 * 16 * 16).map((_, i) => [230, 20, 20][i % 3]);
    const wide = await sharpOf({ data, width: 16, height: 16 }).withIccProfile('p3').png().toBuffer();
    // This red is 83 in grey. Its Display P3 numbers, read without their profile, would give 96.
    const [gray] = await graysOfFiles([['image/png', wide]]);
    expect(Math.abs(gray.data[0] - 83)).toBeLessThanOrEqual(2);
  });

  test('a wide-gamut ImageData is read as a canvas shows it', () =>
    browser.run(async () => {
      const red = new Uint8ClampedArray(64).map((_, i) => [211, 53, 41, 255][i % 4]);
      const image = new ImageData(red, 4, 4, { colorSpace: 'display-p3' });
      const shown = document.createElement('canvas').getContext('2d');
      shown.putImageData(image, 0, 0);
      const vision = await Ocellus.createVision();
      Kit.assertSame((await vision.read(image)).data, shown.getImageData(0, 0, 4, 4).data);
    }));

  test.each(BACKENDS)('transparent pixels are drawn over white on %s', (backend) =>
    browser.run(async (backend) => {
      const vision = await Kit.visionOn(backend);
      const logo = { data: new Uint8Array(4 * 40 * 40), width: 40, height: 40 };
      for (let y = 10; y < 30; y++)
        for (let x = 10; x < 30; x++) logo.data[4 * (40 * y + x) + 3] = 255 - x - y;
      const expected = await vision.fast(logo, { suppress: false });
      Kit.assert(expected.count >= 4, 'a black square on nothing should have corners');
      const canvas = Kit.toCanvas(logo);
      for (const source of [canvas, await Kit.toBlob(logo), await createImageBitmap(canvas)]) {
        Kit.assertSame(await vision.fast(source, { suppress: false }), expected);
      }

      // A canvas stores premultiplied colour, which costs a level at most.
      const veiled = Kit.makeSource({ width: 64, height: 64, channels: 4, opaque: false });
      Kit.assertSame(await vision.gray(Kit.toCanvas(veiled)), await vision.gray(veiled), 1);
    }, backend),
  );

  test.each(BACKENDS)('a canvas may be redrawn as soon as the call returns on %s', (backend) =>
    browser.run(async (backend) => {
      const vision = await Kit.visionOn(backend);
      const scenes = [Kit.scene(96, 136, 1), Kit.scene(136, 96, 2), Kit.scene(96, 136, 3)];
      const canvas = document.createElement('canvas');
      // Once while its shaders are still to be compiled, and once after.
      for (let round = 0; round < 2; round++) {
        const pending = scenes.map((scene) => vision.fast(Kit.toCanvas(scene, canvas)));
        canvas.width = 1;
        for (const [i, corners] of (await Promise.all(pending)).entries()) {
          Kit.assertSame(corners, await vision.fast(scenes[i]));
        }
      }
    }, backend),
  );

  test.each(BACKENDS)('an image from another origin is refused with its cure on %s', async (backend) => {
    const png = await sharpOf(makeSource({ width: 96, height: 136 }))
      .png()
      .toBuffer();
    const elsewhere = await serve();
    const failures = await browser
      .run(
        async (backend, url) => {
          const vision = await Ocellus.createVision({ backend });
          await vision.fast(Kit.scene());
          const image = await Kit.loadImage(url);
          const canvas = Kit.toCanvas(Kit.scene());
          canvas.getContext('2d').drawImage(image, 0, 0);
          const failures = [];
          for (const source of [image, canvas]) {
            failures.push(
              ...Object.values(await Kit.outcomes(vision, source, Ocellus.models, Kit.WITH_SOURCE)),
            );
          }
          await Kit.assertSeenAs(
            vision,
            await Kit.toBlob(Kit.scene()),
            Kit.scene(),
            Kit.operationsOf('webgl2'),
          );
          return failures;
        },
        backend,
        elsewhere.origin + elsewhere.add('image/png', png),
      )
      .finally(elsewhere.close);
    expect(failures.length).toBeGreaterThan(20);
    for (const failure of failures) {
      expect(failure).toEqual({ code: 'invalid-source', message: expect.stringMatching(/CORS/) });
    }
  });
});
