// Fits the perceptron that finds a page's edge along a probe. See README.md.
import { seededRandom } from '../../../conformance/inputs.mjs';
import { importModule, importSource } from '../source.mjs';
import { trainNetwork } from './choice-network.mjs';
import { keptPhotos, writeWeights } from './photos.mjs';

const { PROBE_CUES, PROBE_PLACES } = await importModule('cpp/built/interface.ts');
const { isInFrame, meeting, pointOn, sidesOf } = await importSource('ops/page/lines');
const { alongOf, PROBES, REACH, readProbes } = await importSource('ops/page/probes');
const { stepOf } = await importSource('ops/page/refine');
const { WEIGHT_STEP } = await importSource('ops/page/wasm');
const heap = (await importModule('test/support/heaps.js')).heapOf('simd');
const random = seededRandom(1);

/** Probes across sides that are a few steps off. Their options are places. */
function examplesOf({ photo, corners }) {
  const step = stepOf(photo);
  const sides = sidesOf(corners.map((corner) => corner.map((value) => value + 10 * step * (2 * random() - 1) ** 3)));
  const [edges, length] = [sidesOf(corners), PROBE_PLACES * PROBE_CUES];
  const cues = heap.scope(() => {
    const pointer = heap.exports.page_probe_cues(heap.copyIn(readProbes(photo, sides, step)), 4 * PROBES);
    return heap.copyOut(Float32Array, pointer, 4 * PROBES * length);
  });
  return Array.from({ length: 4 * PROBES }, (_, probe) => {
    const [side, edge] = [sides, edges].map((lines) => lines[Math.floor(probe / PROBES)]);
    const [x, y] = pointOn(side, alongOf(side.length, probe % PROBES));
    const offset = meeting({ x, y, dx: -side.dy, dy: side.dx }, edge) / step;
    if (Math.abs(offset) >= REACH || !isInFrame(photo, [x, y], 0)) return [];
    // A probe may be under a thumb, so no place is wholly wrong.
    const merits = Array.from({ length: PROBE_PLACES }, (_, k) => Math.exp(-2 * (k - REACH - offset) ** 2) + 0.001);
    return { cues: cues.subarray(probe * length, (probe + 1) * length), merits };
  }).flat();
}

const examples = [];
for await (const scene of keptPhotos()) if (scene.corners && scene.isExact) examples.push(...examplesOf(scene));
const steps = trainNetwork(examples, { units: 12, epochs: 8, decay: 3e-5, rate: 0.03, step: WEIGHT_STEP });
const units = steps.flatMap((_, i) => (i % PROBE_CUES ? [] : [steps.slice(i, i + PROBE_CUES)]));
writeWeights(
  'edge',
  `/** For each hidden unit of cpp/page/probe.cpp, its weights in steps. */\nexport const EDGE_WEIGHTS = ${JSON.stringify(units)};`,
);
