import { describe, expect, test } from 'vitest';
import { choose } from '../../ts/runtime/policy';
import { noTimings, record, ruleOut, TimingBook } from '../../ts/base/timings';

const WEBKIT = 'AppleWebKit/605.1.15 (KHTML, like Gecko)';
const iPhone = (version, browser = `Version/${version} Mobile/15E148 Safari/604.1`) => ({
  userAgent: `Mozilla/5.0 (iPhone; CPU iPhone OS ${version.replace('.', '_')} like Mac OS X) ${WEBKIT} ${browser}`,
  renderer: 'Apple GPU',
  hasCanvasReset: parseFloat(version) >= 17.2,
});
const mac = (browser, hasCanvasReset) => ({
  userAgent: `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${WEBKIT} ${browser}`,
  renderer: 'Apple GPU',
  hasCanvasReset,
});
const ANDROID_WEBVIEW = {
  userAgent:
    'Mozilla/5.0 (Linux; Android 13; SM-A536B; wv) AppleWebKit/537.36 (KHTML, like Gecko) Version/4.0 ' +
    'Chrome/116.0.0.0 Mobile Safari/537.36',
  renderer: 'Mali-G68',
  hasCanvasReset: false,
};
const SWIFTSHADER = {
  renderer: 'ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero)), SwiftShader driver)',
};

const facts = (device) => ({ wasm: 'works', simd: 'works', webgl2: 'works', ...ANDROID_WEBVIEW, ...device });
const situation = (changes) => ({
  requested: 'auto',
  operation: 'fast',
  hasShaders: true,
  gpuIsWarm: true,
  timings: noTimings(),
  ...changes,
});

function outcome(device, changes) {
  try {
    return choose(facts(device), situation(changes)).backend;
  } catch (error) {
    return error.code;
  }
}

test.each([
  // The device; then what runs an operation with shaders, and one without.
  ['iOS 15', { ...iPhone('15.8'), simd: 'missing' }, 'webgl2', 'wasm'],
  ['iOS 16.4', iPhone('16.4'), 'webgl2', 'wasm'],
  ['Chrome on iOS 16.7', iPhone('16.7', 'CriOS/120.0 Mobile/15E148 Safari/604.1'), 'webgl2', 'wasm'],
  ['a worker on iOS 16.4', { ...iPhone('16.4'), webgl2: 'missing' }, 'wasm', 'wasm'],
  ['Safari 16.6 on a Mac', mac('Version/16.6 Safari/605.1.15', false), 'webgl2', 'wasm'],
  ['a WebView on iPadOS 16', mac('', false), 'webgl2', 'wasm'],
  ['a WebView on iPadOS 17', mac('', true), 'wasm-simd', 'wasm-simd'],
  ['iOS 17.1', iPhone('17.1'), 'webgl2', 'wasm'],
  [
    "Chrome's desktop mode on iOS 16",
    mac('CriOS/120 Version/11.1.1 Safari/605.1.15', false),
    'webgl2',
    'wasm',
  ],
  [
    'Firefox on iOS 18, with its fixed version',
    mac('Version/16.4 Safari/605.1.15', true),
    'wasm-simd',
    'wasm-simd',
  ],
  ['iOS 17', iPhone('17.5'), 'wasm-simd', 'wasm-simd'],
  ['an Android WebView', {}, 'wasm-simd', 'wasm-simd'],
  ['wrong SIMD', { simd: 'wrong' }, 'webgl2', 'wasm'],
  ['a strict CSP', { wasm: 'forbidden' }, 'webgl2', 'unsupported'],
  ['a software renderer', SWIFTSHADER, 'wasm-simd', 'wasm-simd'],
  ['a software renderer without SIMD', { ...SWIFTSHADER, simd: 'missing' }, 'wasm', 'wasm'],
  ['a software renderer under a strict CSP', { ...SWIFTSHADER, wasm: 'forbidden' }, 'webgl2', 'unsupported'],
  [
    'Lockdown Mode',
    { ...iPhone('17.5'), wasm: 'missing', simd: 'missing', webgl2: 'missing' },
    'unsupported',
    'unsupported',
  ],
  ['a lost context under a strict CSP', { wasm: 'forbidden', webgl2: 'lost' }, 'context-lost', 'unsupported'],
  ['Node', { userAgent: '', renderer: '', webgl2: 'missing' }, 'wasm-simd', 'wasm-simd'],
])("'auto' on %s", (_, device, withShaders, withoutShaders) => {
  expect([outcome(device), outcome(device, { hasShaders: false })]).toEqual([withShaders, withoutShaders]);
});

test.each([
  ['wasm', {}, true, 'wasm'],
  ['wasm', {}, false, 'wasm'],
  ['wasm', { wasm: 'forbidden' }, true, 'unsupported'],
  ['wasm-simd', { simd: 'missing' }, true, 'unsupported'],
  ['wasm-simd', iPhone('16.4'), false, 'unsupported'],
  ['webgl2', SWIFTSHADER, true, 'webgl2'],
  ['webgl2', {}, false, 'wasm-simd'],
  ['webgl2', { webgl2: 'wrong' }, true, 'unsupported'],
  ['webgl2', { webgl2: 'lost' }, true, 'context-lost'],
])('forced %s with %o is never quietly replaced', (requested, device, hasShaders, expected) => {
  expect(outcome(device, { requested, hasShaders })).toBe(expected);
});

describe('over a stream of calls', () => {
  /** Plays calls whose times are given by `cost(side, index)`, and returns the side and time of each. */
  function play(device, cost, count = 2000, timings = noTimings()) {
    return Array.from({ length: count }, (_, i) => {
      const side = choose(facts(device), situation({ timings })).backend === 'webgl2' ? 'gpu' : 'cpu';
      record(timings, side, cost(side, i));
      return { side, time: cost(side, i) };
    });
  }
  const meanTime = (calls) => calls.reduce((sum, { time }) => sum + time, 0) / calls.length;

  test.each([
    [{}, 6, 1.2],
    [{}, 2, 2.6],
    [{}, 3, 60],
    [{}, 400, 9],
    [{ simd: 'missing' }, 1, 8],
    [{ simd: 'missing' }, 30, 8],
  ])('%o with %f ms on the CPU and %f on the GPU comes within 5% of the faster', (device, cpu, gpu) => {
    const settled = play(device, (side) => ({ cpu, gpu })[side]).slice(10);
    expect(meanTime(settled)).toBeLessThan(1.05 * Math.min(cpu, gpu));
  });

  test('a side that speeds up is found again', () => {
    const calls = play({}, (side, i) => (side === 'cpu' ? 4 : i < 100 ? 6 : 1));
    expect(meanTime(calls.slice(-500))).toBeLessThan(1.1);
  });

  test('quick calls, a software renderer and a GPU that ran out of memory get no GPU trial', () => {
    const ruledOut = noTimings();
    ruleOut(ruledOut, 'gpu');
    const calls = [
      play({}, () => 0.2),
      play(SWIFTSHADER, () => 50),
      play({ simd: 'missing' }, () => 50, 500, ruledOut),
    ];
    expect(new Set(calls.flat().map(({ side }) => side))).toEqual(new Set(['cpu']));
  });

  test('no call waits for a cold GPU', () => {
    const timings = { ...noTimings(), times: { cpu: [9, 9, 9, 9, 9] } };
    const decision = choose(facts({ webgl2: 'untested' }), situation({ timings, gpuIsWarm: false }));
    expect(decision).toMatchObject({ backend: 'wasm-simd', warmGpu: true });
  });

  test('only the latest kinds of call are remembered', () => {
    const book = new TimingBook();
    const first = book.lookUp('0');
    expect(book.lookUp('0')).toBe(first);
    for (let kind = 1; kind <= 64; kind++) book.lookUp(String(kind));
    expect(book.lookUp('0')).not.toBe(first);
  });
});
