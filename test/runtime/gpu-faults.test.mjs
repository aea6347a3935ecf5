// GPUs that vanish, lie or offer only the minimum.
import { describe, expect, test } from 'vitest';
import { stored } from '../support/fixtures.mjs';
import { useKit } from '../support/use-kit.mjs';

const browser = useKit('chromium');

// One call for each group of shaders. A bundled model uses the same ones, at length, and reads back more than once.
const PRIMITIVES = ['gray', 'pyramid', 'fast', 'hog', 'hogModel', 'haarCascade'];

/** As `browser.run`, in a page whose `primitives` are the calls of these names. */
async function runWithPrimitives(work, ...args) {
  const page = await browser.openKit();
  await page.run((names) => {
    globalThis.primitives = Object.fromEntries(names.map((name) => [name, Kit.WITH_SHADERS[name]]));
  }, PRIMITIVES);
  return page.run(work, ...args);
}

describe('a lost context', () => {
  test.each(['never restored', 'restored'])('between calls, %s, costs no answer', (fate) =>
    runWithPrimitives(async (fate) => {
      const contexts = Kit.watchContexts();
      const vision = await Ocellus.createVision({ backend: 'webgl2' });
      const run = () => Kit.results(vision, Kit.scene(), Ocellus.models, globalThis.primitives);
      const expected = await run();

      const [gl] = contexts;
      const control = gl.getExtension('WEBGL_lose_context');
      control.loseContext();
      if (fate === 'restored') {
        await new Promise((resolve) =>
          gl.canvas.addEventListener('webglcontextlost', (event) => {
            event.preventDefault();
            setTimeout(resolve);
          }),
        );
        control.restoreContext();
        await Kit.once(gl.canvas, 'webglcontextrestored');
      }
      Kit.assertSame(await run(), expected);
      Kit.assertSame((await vision.stats()).lastBackend, 'webgl2');
    }, fate),
  );

  test.each([
    'texSubImage2D',
    'linkProgram',
    'drawArrays',
    'fenceSync',
    'getSyncParameter',
    'getBufferSubData',
  ])('at %s gives a named error, and the next call works', (step) =>
    browser.run(
      async (step, names) => {
        const reference = await Ocellus.createVision({ backend: 'wasm' });
        for (const name of names) {
          const call = Kit.WITH_SHADERS[name];
          const vision = await Ocellus.createVision({ backend: 'webgl2' });
          const run = (instance) => call(instance, Kit.scene(), Ocellus.models);
          // Only a first call compiles, and `gray` has nothing left to compile.
          if (step !== 'linkProgram') await run(vision);
          else if (name === 'gray') continue;
          const undo = Kit.patchGl(step, function (original, ...args) {
            undo();
            this.getExtension('WEBGL_lose_context').loseContext();
            return original(...args);
          });
          Kit.assertSame((await Kit.failure(run(vision))).code, 'context-lost', 0, name);
          Kit.assertSame(await run(vision), await run(reference), Kit.FLOAT_TOLERANCE, name);
          await vision.dispose();
        }
      },
      step,
      // Each new context compiles a cascade's shaders, which takes seconds in software.
      PRIMITIVES.filter(
        (name) => name !== 'haarCascade' || ['drawArrays', 'getBufferSubData'].includes(step),
      ),
    ),
  );

  test('that the browser will not replace is a named error until it does', async () => {
    const codes = await browser.run(async () => {
      const contexts = Kit.watchContexts();
      const vision = await Ocellus.createVision({ backend: 'webgl2' });
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = () => null;
      contexts[0].getExtension('WEBGL_lose_context').loseContext();
      const codes = [];
      for (const call of [vision.gray, vision.fast, vision.equalize])
        codes.push((await Kit.failure(call(Kit.scene()))).code);
      HTMLCanvasElement.prototype.getContext = getContext;
      return [...codes, (await Kit.failure(vision.fast(Kit.scene()))).code];
    });
    expect(codes).toEqual(['context-lost', 'context-lost', 'none', 'none']);
  });

  test("under 'auto' hands the call to WebAssembly", async () => {
    const backends = await browser.run(async () => {
      Kit.poseAsHardware();
      WebAssembly.validate = () => false;
      const vision = await Ocellus.createVision();
      const blob = await Kit.toBlob(Kit.scene());
      const expected = await vision.fast(blob);
      const before = await vision.stats();
      Kit.patchGl('fenceSync', function () {
        this.getExtension('WEBGL_lose_context').loseContext();
        return null;
      });
      Kit.assertSame(await vision.fast(blob), expected);
      const during = await vision.stats();
      Kit.assertSame(await vision.fast(Kit.scene()), expected);
      return [before, during, await vision.stats()].map(({ lastBackend }) => lastBackend);
    });
    expect(backends).toEqual(['webgl2', 'wasm', 'wasm']);
  });
});

test("fifty instances and probes leave no context behind, and the page's own alive", async () => {
  const alive = await browser.run(async () => {
    const contexts = Kit.watchContexts();
    document.createElement('canvas').getContext('webgl2');
    for (let i = 0; i < 50; i++) {
      const vision = await Ocellus.createVision({ backend: 'webgl2' });
      await vision.gray(Kit.scene());
      await vision.dispose();
      await Ocellus.probe();
    }
    return contexts.map((gl) => !gl.isContextLost());
  });
  expect(alive).toEqual([true, ...Array(100).fill(false)]);
});

test('readback is fenced, once a call, and needs neither animation frames nor timers in a hidden tab', async () => {
  const counts = await runWithPrimitives(async () => {
    const vision = await Ocellus.createVision({ backend: 'webgl2' });
    const run = () => Kit.results(vision, Kit.scene(), Ocellus.models, globalThis.primitives);
    const expected = await run();
    Object.defineProperty(document, 'hidden', { value: true });
    globalThis.requestAnimationFrame = globalThis.setTimeout = () => 0;
    const counts = { uploads: 0, fences: 0, blockingReads: 0 };
    Kit.patchGl('texSubImage2D', (original, ...args) => (counts.uploads++, original(...args)));
    Kit.patchGl('fenceSync', (original, ...args) => (counts.fences++, original(...args)));
    Kit.patchGl('readPixels', (original, ...args) => {
      if (typeof args[6] !== 'number') counts.blockingReads++;
      original(...args);
    });
    Kit.assertSame(await run(), expected);
    return counts;
  });
  const calls = PRIMITIVES.length;
  expect(counts).toEqual({ uploads: calls, fences: calls, blockingReads: 0 });
});

test('a first call compiles only its own shaders, all of high precision', async () => {
  const { atStart, afterFast, all } = await runWithPrimitives(async () => {
    const all = [];
    Kit.patchGl('shaderSource', (original, shader, source) => {
      if (!source.includes('gl_Position')) all.push(source);
      original(shader, source);
    });
    const vision = await Ocellus.createVision({ backend: 'webgl2' });
    const atStart = all.length;
    await vision.fast(Kit.scene());
    const afterFast = all.length;
    await Kit.results(vision, Kit.scene(), Ocellus.models, globalThis.primitives);
    await vision.pyramid(Kit.scene(), { variant: 'acl-orb' });
    return { atStart, afterFast, all };
  });
  expect([atStart, afterFast]).toEqual([1, 5]);
  for (const source of all) {
    expect(source).not.toMatch(/mediump|lowp|#extension/);
    for (const type of new Set(['float', 'int', ...source.match(/\b[iu]?sampler\w+/g)])) {
      expect(source).toContain(`precision highp ${type};`);
    }
  }
});

test.each(['16-bit integers', 'noise in its readback'])('a GPU with %s is not used', async (fault) => {
  const outcome = await browser.run(async (fault) => {
    Kit.poseAsHardware();
    WebAssembly.validate = () => false;
    if (fault === '16-bit integers') {
      Kit.patchGl('shaderSource', (original, shader, source) =>
        original(shader, source.replace('16384.0)', '16384.0)%65536')),
      );
    } else {
      Kit.patchGl('getBufferSubData', (original, target, offset, bytes) => {
        original(target, offset, bytes);
        bytes[5] ^= 1;
      });
    }
    const vision = await Ocellus.createVision();
    await vision.fast(Kit.scene());
    const forced = await Kit.failure(Ocellus.createVision({ backend: 'webgl2' }));
    return { facts: await Ocellus.probe(), stats: await vision.stats(), forced };
  }, fault);
  expect(outcome).toMatchObject({
    facts: { webgl2: 'wrong' },
    stats: { lastBackend: 'wasm', textures: 0, reason: expect.stringMatching(/known-answer/) },
    forced: { code: 'unsupported', message: expect.stringMatching(/known-answer/) },
  });
});

test('a texture that cannot be allocated is a named error, not a blank result', async () => {
  const code = await browser.run(async () => {
    const vision = await Ocellus.createVision({ backend: 'webgl2' });
    await vision.fast(Kit.scene());
    const undo = Kit.patchGl('texStorage3D', () => {});
    const failed = await Kit.failure(vision.fast(Kit.scene(200, 200)));
    undo();
    const reference = await Ocellus.createVision({ backend: 'wasm' });
    Kit.assertSame(await vision.fast(Kit.scene(200, 200)), await reference.fast(Kit.scene(200, 200)));
    return failed.code;
  });
  expect(code).toBe('out-of-memory');
});

// 2,048 is the least that WebGL2 allows. At 64, small images cross many tiles in every pass.
test.each([2048, 64])('with no extension and textures of %i texels, the answers stay', (limit) =>
  runWithPrimitives(
    async (limit, people) => {
      Kit.patchGl('getExtension', () => null);
      Kit.patchGl('getSupportedExtensions', () => []);
      Kit.limitTextures(limit);
      let largest = 0;
      for (const method of ['texStorage2D', 'texStorage3D']) {
        Kit.patchGl(method, (original, ...args) => {
          largest = Math.max(largest, args[3], args[4]);
          Kit.assert((args[5] ?? 1) <= 256, 'WebGL2 promises 256 layers');
          original(...args);
        });
      }
      const [gpu, cpu] = await Promise.all(
        ['webgl2', 'wasm'].map((backend) => Ocellus.createVision({ backend })),
      );
      const pixels = limit === 64 ? Kit.scene(301, 170) : Kit.scene(2100, 130);
      const operations = {
        ...globalThis.primitives,
        // Atlases of 64 texels take hundreds of draws each, and hold few windows.
        haarCascade: (...args) =>
          globalThis.primitives.haarCascade(...args, limit === 64 ? { maxSide: 80 } : {}),
        sampled: (vision, source) => vision.pyramid(source, { variant: 'acl-orb' }),
        reduced: (vision, source) => vision.gray(source, { maxSide: 131 }),
        async everyWindowsScore(vision, source) {
          const windows = await vision.detect(source, people, {
            threshold: -100,
            minNeighbors: 0,
            scaleFactor: 1.2,
          });
          return windows.sort((a, b) => a.width - b.width || a.y - b.y || a.x - b.x);
        },
      };
      const expected = await Kit.results(cpu, pixels, Ocellus.models, operations);
      for (const source of [pixels, Kit.toCanvas(pixels)]) {
        Kit.assertSame(
          await Kit.results(gpu, source, Ocellus.models, operations),
          expected,
          Kit.FLOAT_TOLERANCE,
        );
      }
      Kit.assertSame(largest, limit);
    },
    limit,
    stored('models').people,
  ),
);
