// Pages that lack something, forbid something, or are not pages at all.
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BACKENDS } from '../support/backends.mjs';
import { ENGINES } from '../support/engines.mjs';
import { WITH_SHADERS, WITHOUT_SHADERS } from '../support/every-operation.mjs';
import { fixturePath } from '../support/fixtures.mjs';
import { LIBRARY_SCRIPTS } from '../support/pages.mjs';
import { kitScript, useKit } from '../support/use-kit.mjs';

/** Runs in a page: what `'auto'` makes of every operation. */
async function survey() {
  const vision = await Ocellus.createVision();
  const results = await Kit.outcomes(vision, Kit.scene(), Ocellus.models);
  await vision.fast(Kit.scene());
  const errors = Object.fromEntries(Object.entries(results).filter(([, result]) => result?.code));
  return { errors, stats: await vision.stats(), facts: await Ocellus.probe() };
}

function refusals(cause) {
  const refusal = { code: 'unsupported', message: expect.stringMatching(cause) };
  return Object.fromEntries(Object.keys(WITHOUT_SHADERS).map((name) => [name, refusal]));
}

describe.each(ENGINES)('%s', (engine) => {
  const browser = useKit(engine);

  test('script tags alone find the same corners and face in a photo on every back end', async () => {
    const page = await browser.open({ scripts: LIBRARY_SCRIPTS });
    const results = await page.run(
      async (backends) => {
        const image = Object.assign(new Image(), { src: '/test/fixtures/photos/astronaut.png' });
        const results = [];
        for (const backend of backends) {
          const vision = await Ocellus.createVision({ backend });
          const corners = await vision.fast(image, { threshold: 20, levels: 4 });
          const { lastBackend } = await vision.stats();
          results.push({
            lastBackend,
            corners,
            faces: await vision.detect(image, Ocellus.models.face, { maxSide: 320 }),
          });
        }
        return results;
      },
      ['auto', ...BACKENDS],
    );
    await page.close();
    const [{ corners, faces }] = results;
    expect(results).toEqual(
      ['wasm-simd', ...BACKENDS].map((lastBackend) => ({ lastBackend, corners, faces })),
    );
    expect(new Set(corners.level)).toEqual(new Set([0, 1, 2, 3]));
    expect(
      Math.hypot(faces[0].x + faces[0].width / 2 - 224, faces[0].y + faces[0].height / 2 - 114),
    ).toBeLessThan(10);
  });

  test("under script-src 'self' the shaders work, and the rest name the missing source", async () => {
    const page = await browser.openKit({ headers: { 'content-security-policy': "script-src 'self'" } });
    const script = browser.server.add('text/javascript', `globalThis.surveyed = (${survey})()`);
    const { errors, stats, facts } = await page.run(async (src) => {
      await Kit.loadScript(src);
      return globalThis.surveyed;
    }, script);
    expect(errors).toEqual(refusals(/'wasm-unsafe-eval'/));
    expect([stats.lastBackend, facts.wasm]).toEqual(['webgl2', 'forbidden']);
  });
});

describe('chromium', () => {
  const browser = useKit('chromium');
  const surveyAfter = async (before) => (await browser.openKit({ before })).run(survey);

  test('without WebAssembly, the shaders work and the rest say why not', async () => {
    const { errors, stats, facts } = await surveyAfter(() => delete globalThis.WebAssembly);
    expect(errors).toEqual(refusals(/WebAssembly is missing/));
    expect([stats.lastBackend, facts.wasm, facts.simd]).toEqual(['webgl2', 'missing', 'missing']);
  });

  test('where asking for WebGL2 throws, everything works', async () => {
    const { errors, stats, facts } = await surveyAfter(() => {
      HTMLCanvasElement.prototype.getContext = () => {
        throw new Error('blocked');
      };
    });
    expect([errors, stats.lastBackend, facts.webgl2]).toEqual([{}, 'wasm-simd', 'missing']);
  });

  test('with neither, the probe answers and createVision names both', async () => {
    const [facts, failure] = await browser.run(async () => {
      delete globalThis.WebAssembly;
      HTMLCanvasElement.prototype.getContext = () => null;
      return [await Ocellus.probe(), await Kit.failure(Ocellus.createVision())];
    });
    expect(facts).toMatchObject({ wasm: 'missing', webgl2: 'missing' });
    expect(failure).toMatchObject({
      code: 'unsupported',
      message: expect.stringMatching(/WebAssembly.*WebGL2/),
    });
  });

  test('SIMD that gives a wrong answer is passed over, and so is software WebGL2', async () => {
    const { errors, stats, facts } = await surveyAfter(() => {
      const { compile, instantiate } = WebAssembly;
      const faulty = new WeakSet();
      WebAssembly.compile = async (bytes) => {
        const module = await compile(bytes);
        // 0xfd 0x53 is `any_true`, which only a SIMD module has.
        if (bytes.some((byte, i) => byte === 0xfd && bytes[i + 1] === 0x53)) faulty.add(module);
        return module;
      };
      WebAssembly.instantiate = async (module, imports) => {
        const { exports } = await instantiate(module, imports);
        const fast_corners = (image, threshold, ...rest) =>
          exports.fast_corners(image, threshold + 40, ...rest);
        const isFaulty = faulty.has(module) && 'fast_corners' in exports;
        return { exports: isFaulty ? { ...exports, fast_corners } : exports };
      };
    });
    expect([errors, stats.lastBackend, stats.textures, facts.simd]).toEqual([{}, 'wasm', 0, 'wrong']);
  });

  test('Safari before 17.2 gets no SIMD, whatever version it claims', async () => {
    const { errors, stats } = await surveyAfter(() => {
      const value =
        'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0';
      for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D])
        delete prototype.reset;
      Object.defineProperty(navigator, 'userAgent', { value });
    });
    expect([errors, stats.lastBackend]).toEqual([{}, 'wasm']);
    expect(stats.reason).toMatch(/Safari before 17.2/);
  });

  test("'auto' times a real GPU on a stream of frames, keeps to the faster side, and frees its textures if it loses", async () => {
    const backends = await browser.run(async () => {
      Kit.poseAsHardware();
      const clock = Kit.slowCanvasClock();
      let fenceCost = 1;
      delete globalThis.VideoFrame;
      Kit.patchGl('fenceSync', (original, ...args) => ((clock.now += fenceCost), original(...args)));

      const vision = await Ocellus.createVision();
      const canvas = Kit.toCanvas(Kit.scene());
      const expected = await vision.fast(canvas);
      const next = async () => {
        await new Promise((resolve) => setTimeout(resolve));
        Kit.assertSame(await vision.fast(canvas), expected);
        return (await vision.stats()).lastBackend;
      };
      const stream = async () => {
        const seen = [];
        for (let i = 0; i < 30; i++) seen.push(await next());
        return [...new Set(seen.slice(10))];
      };
      const first = await next();
      while ((await next()) !== 'webgl2');
      const whileQuick = await stream();
      const { textures } = await vision.stats();
      fenceCost = 50;
      return [first, whileQuick, textures > 0, await stream(), (await vision.stats()).textures];
    });
    expect(backends).toEqual(['wasm-simd', ['webgl2'], true, ['wasm-simd'], 0]);
  });

  test('from file:// with no fetch everything works, and a file beside the page is explained', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'ocellus-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    for (const script of LIBRARY_SCRIPTS) cpSync(`.${script}`, join(folder, script));
    cpSync(fixturePath('photos/box.png'), join(folder, 'box.png'));
    writeFileSync(join(folder, 'kit.js'), kitScript);
    const tags = [...LIBRARY_SCRIPTS, '/kit.js']
      .map((script) => `<script src=".${script}"></script>`)
      .join('');
    writeFileSync(
      join(folder, 'index.html'),
      `<script>delete window.fetch; delete window.XMLHttpRequest</script>${tags}`,
    );

    const page = await browser.visit(pathToFileURL(join(folder, 'index.html')).href);
    expect((await page.run(survey)).errors).toEqual({});
    const failure = await page.run(async () =>
      Kit.failure((await Ocellus.createVision()).gray(await Kit.loadImage('box.png'))),
    );
    expect(failure).toMatchObject({
      code: 'invalid-source',
      message: expect.stringMatching(/Blob or a data URL/),
    });
  });

  test.each([
    ['classic', 'webgl2', 'webgl2'],
    ['module', 'webgl2', 'webgl2'],
    ['classic', 'no WebGL2', 'wasm-simd'],
    ['module', 'no OffscreenCanvas', 'wasm-simd'],
  ])('a %s worker with %s runs everything', async (type, support, expected) => {
    const { server } = browser;
    const kit = server.add('text/javascript', `${kitScript}; globalThis.Kit = Kit;`);
    const imports = {
      classic: `importScripts(...${JSON.stringify([...LIBRARY_SCRIPTS, kit])});`,
      module: `import * as library from '/dist/esm/index.js'; import '${kit}';
        import face from '/dist/esm/models/face.js'; import faceLbp from '/dist/esm/models/face-lbp.js';
        import faceHaar from '/dist/esm/models/face-haar.js';
        import people from '/dist/esm/models/people.js';
        globalThis.Ocellus = { ...library, models: { face, faceHaar, faceLbp, people } };`,
    }[type];
    const inWorker = async (support) => {
      if (support === 'no WebGL2') OffscreenCanvas.prototype.getContext = () => null;
      if (support === 'no OffscreenCanvas') delete globalThis.OffscreenCanvas;
      const vision = await Ocellus.createVision({ backend: support === 'webgl2' ? 'webgl2' : 'auto' });
      const source =
        support === 'webgl2' ? await createImageBitmap(Kit.toImageData(Kit.scene())) : Kit.scene();
      const results = await Kit.results(vision, source, Ocellus.models);
      await vision.fast(source);
      return { results, backend: (await vision.stats()).lastBackend, webgl2: (await Ocellus.probe()).webgl2 };
    };
    const script = `${imports} (${inWorker})('${support}').catch(String).then(postMessage);`;
    const seen = await browser.run(
      async (url, type) => {
        const { data } = await Kit.once(new Worker(url, { type }), 'message');
        Kit.assert(data.results, data);
        const onPage = await Kit.results(await Ocellus.createVision(), Kit.scene(), Ocellus.models);
        Kit.assertSame(data.results, onPage, Kit.FLOAT_TOLERANCE);
        return [data.backend, data.webgl2];
      },
      server.add('text/javascript', script),
      type,
    );
    expect(seen).toEqual([expected, support === 'webgl2' ? 'works' : 'missing']);
  });

  test("forced 'webgl2' keeps what has shaders, and starts WebAssembly only for the rest", async () => {
    const seen = await browser.run(async () => {
      const vision = await Ocellus.createVision({ backend: 'webgl2' });
      const seen = {};
      for (const [name, call] of Object.entries({ ...Kit.WITH_SHADERS, ...Kit.WITHOUT_SHADERS })) {
        await call(vision, Kit.scene(), Ocellus.models);
        const { lastBackend, heapBytes } = await vision.stats();
        seen[name] = [lastBackend, heapBytes > 0];
      }
      return seen;
    });
    for (const name in WITH_SHADERS) expect(seen[name]).toEqual(['webgl2', false]);
    for (const name in WITHOUT_SHADERS) expect(seen[name]).toEqual(['wasm-simd', true]);
  });
});
