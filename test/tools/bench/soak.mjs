// npm run soak -- [calls]: mixed calls in Chromium, with failures and context losses thrown in.
import { bundle } from '../../support/bundle.mjs';
import { LIBRARY_SCRIPTS, startBrowser } from '../../support/pages.mjs';
import { startTable } from '../../support/text-table.mjs';

const CALLS = Number(process.argv[2] ?? 100_000);
const REPORTS = 10;

/** Runs in the page, and leaves `soak(count)` there. */
async function prepare() {
  const contexts = Kit.watchContexts();
  const instances = await Promise.all(
    ['auto', 'wasm', 'webgl2'].map((backend) => Ocellus.createVision({ backend })),
  );
  const operations = Object.entries(Kit.EVERY_OPERATION);
  const scenes = await Promise.all(
    [
      [40, 30],
      [64, 128],
      [97, 61],
      [72, 136],
      [23, 90],
    ].map(async ([width, height], seed) => {
      const pixels = Kit.scene(width, height, seed);
      const answers = await Kit.outcomes(
        await Ocellus.createVision(),
        pixels,
        Ocellus.models,
        Object.fromEntries(operations),
      );
      return {
        answers,
        sources: [pixels, Kit.toCanvas(pixels), await createImageBitmap(Kit.toImageData(pixels))],
      };
    }),
  );
  const random = Kit.seededRandom(1);
  const pick = (items) => items[Math.floor(random() * items.length)];
  /** Says whether there was one to lose. */
  const loseContext = () => {
    const live = contexts.find((gl) => !gl.isContextLost());
    live?.getExtension('WEBGL_lose_context').loseContext();
    return live !== undefined;
  };
  const mishaps = [
    ['invalid-argument', { unknown: 1 }],
    ['aborted', { signal: AbortSignal.abort() }],
  ];

  globalThis.soak = async (count) => {
    const tally = { right: 0, refused: 0, losses: 0, lostCalls: 0, heapBytes: 0, textures: 0 };
    for (let i = 0; i < count; i++) {
      const [vision, [name, call], { answers, sources }] = [pick(instances), pick(operations), pick(scenes)];
      const [expectedCode, options] = random() < 0.05 ? pick(mishaps) : [];
      const pending = call(vision, pick(sources), Ocellus.models, options).catch(({ code, message }) => ({
        code,
        message,
      }));
      const isLoss = random() < 0.001 && loseContext();
      const result = await pending;

      tally.losses += isLoss;
      if (expectedCode) Kit.assertSame(result.code, expectedCode, 0, name);
      else if (!isLoss || result?.code !== 'context-lost')
        Kit.assertSame(result, answers[name], Kit.FLOAT_TOLERANCE, name);
      tally[expectedCode || answers[name]?.code ? 'refused' : result?.code ? 'lostCalls' : 'right']++;
      const stats = await vision.stats();
      for (const key of ['heapBytes', 'textures']) tally[key] = Math.max(tally[key], stats[key]);
    }
    globalThis.gc();
    return { ...tally, scriptBytes: performance.memory.usedJSHeapSize };
  };
}

const browser = await startBrowser('chromium', ['--js-flags=--expose-gc', '--enable-precise-memory-info']);
try {
  const kit = browser.server.add('text/javascript', await bundle('test/support/kit.mjs', 'Kit'));
  const page = await browser.open({ scripts: [...LIBRARY_SCRIPTS, kit] });
  await page.run(prepare);
  const columns = [
    'Calls',
    'Right',
    'Refused',
    'Contexts lost',
    'Calls lost',
    'Peak heap, KB',
    'Peak textures',
    'JS heap, MB',
  ];
  const printRow = startTable(columns, console.log, 8);
  for (let report = 1; report <= REPORTS; report++) {
    const { right, refused, losses, lostCalls, heapBytes, textures, scriptBytes } = await page.run(
      (count) => globalThis.soak(count),
      CALLS / REPORTS,
    );
    const memory = [Math.round(heapBytes / 1000), textures, (scriptBytes / 1e6).toFixed(1)];
    printRow([(report * CALLS) / REPORTS, right, refused, losses, lostCalls, ...memory]);
  }
} finally {
  await browser.close();
}
