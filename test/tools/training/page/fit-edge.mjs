// Fits the perceptron that finds a page's edge along a probe. See README.md.
import { seededRandom } from '../../../conformance/inputs.mjs';
import { importModule, importSource } from '../source.mjs';
import { trainNetwork } from './choice-network.mjs';
import { keptPhotos, writeWeights } from './photos.mjs';

const { PROBE_CUES, PROBE_PLACES } = await importModule('cpp/built/interface.ts');
const { chordOf, isInFrame, meeting, pointOn, sidesOf } = await importSource('ops/page/lines');
const { alongOf, PROBES, REACH, readProbes } = await importSource('ops/page/probes');
const { stepOf } = await importSource('ops/page/refine');
const { WEIGHT_STEP } = await importSource('ops/page/wasm');
const heap = (await importModule('test/support/heaps.js')).heapOf('simd');
const random = seededRandom(1);

const RULED_SHARE = 0.2;

/** Prints a dark rule a few steps within the page's edges, where it is much the stronger edge. */
function drawRule({ data, width, height }, corners, step) {
  const [inset, thickness, light] = [step * (1.5 + 5 * random()), step * (1 + 3 * random()), 0.5 * random()];
  const within = (depth) =>
    sidesOf(corners).map((side) => ({ ...side, x: side.x - depth * side.dy, y: side.y + depth * side.dx }));
  const [outer, inner] = [within(inset), within(inset + thickness)];
  for (let y = 0; y < height; y++) {
    const [[from, to], [skipFrom, skipTo]] = [outer, inner].map((sides) =>
      chordOf(sides, { x: 0, y, dx: 1, dy: 0 }),
    );
    for (let x = Math.max(0, Math.ceil(from)); x < Math.min(width, to); x++)
      for (let c = 0; c < 3 && (x < skipFrom || x > skipTo); c++) data[3 * (y * width + x) + c] *= light;
  }
}

/** Probes across sides that are a few steps off. Their options are places. */
function examplesOf({ photo, corners }) {
  const step = stepOf(photo);
  if (random() < RULED_SHARE) drawRule(photo, corners, step);
  const sides = sidesOf(
    corners.map((corner) => corner.map((value) => value + 10 * step * (2 * random() - 1) ** 3)),
  );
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
    const merits = Array.from(
      { length: PROBE_PLACES },
      (_, k) => Math.exp(-2 * (k - REACH - offset) ** 2) + 0.001,
    );
    return { cues: cues.subarray(probe * length, (probe + 1) * length), merits };
  }).flat();
}

const examples = [];
for await (const scene of keptPhotos())
  if (scene.corners && scene.isExact) examples.push(...examplesOf(scene));
const steps = trainNetwork(examples, { units: 12, epochs: 8, decay: 3e-5, rate: 0.03, step: WEIGHT_STEP });
const units = steps.flatMap((_, i) => (i % PROBE_CUES ? [] : [steps.slice(i, i + PROBE_CUES)]));
writeWeights(
  'edge',
  `/** For each hidden unit of cpp/page/probe.cpp, its weights in steps. */\nexport const EDGE_WEIGHTS = ${JSON.stringify(units)};`,
);
