// The network engine against onnxruntime-web, both with WASM SIMD on one thread, and with the same weights.
//
//   node test/tools/bench/network.mjs [NETWORK.json]     by default, that of the bundled face model
import { readFileSync } from 'node:fs';
import * as onnx from 'onnxruntime-web';
import { planesOf } from '../../network/reference.mjs';
import { photo } from '../../support/fixtures.mjs';
import { startTable } from '../../support/text-table.mjs';
import { importModule } from '../training/source.mjs';
import { onnxOf } from './onnx.mjs';
import { race, timed } from './timing.mjs';

const SIZES = [
  { width: 256, height: 192 },
  { width: 640, height: 480 },
  { width: 1280, height: 960 },
];

const [file] = process.argv.slice(2);
const stored = file
  ? JSON.parse(readFileSync(file, 'utf8'))
  : (await import('ocellus/models/face')).default.network;
const { heapOf } = await importModule('test/support/heaps.js');
const { finish } = await importModule('ts/base/tasks.ts');
const { bindNetwork, evaluate, networkRule, planTiles } = await importModule('ts/ops/network/index.ts');
const network = networkRule(stored, 'network');
onnx.env.wasm.numThreads = 1;

function ourCall(build, planes) {
  const heap = heapOf(build);
  const bound = bindNetwork(heap, network);
  const images = planes.map((plane) => heap.copyInImage(plane));
  return () => finish(evaluate(heap, bound, images));
}

async function theirCall(planes, size) {
  const session = await onnx.InferenceSession.create(onnxOf(stored, size), { executionProviders: ['wasm'] });
  const units = Float32Array.from(
    planes.flatMap(({ data }) => [...data]),
    (level) => level - network.offset,
  );
  const image = new onnx.Tensor(units, [1, planes.length, size.height, size.width]);
  return async () => {
    const results = await session.run({ image });
    return session.outputNames.map((name) => results[name].data);
  };
}

/** The root mean square of the differences, over that of their outputs. */
function differenceOf(ours, theirs) {
  let [errors, squares] = [0, 0];
  ours.forEach(({ data, width, height, pitch }, output) =>
    theirs[output].forEach((unit, i) => {
      errors += (data[(i % (width * height)) * pitch + Math.floor(i / (width * height))] - unit) ** 2;
      squares += unit ** 2;
    }),
  );
  return Math.sqrt(errors / squares);
}

console.log('Milliseconds from planes to outputs: medians of interleaved turns.\n');
const printRow = startTable([
  'Size',
  'Multiply-adds',
  'SIMD',
  'onnxruntime-web',
  'Ratio',
  'Scalar',
  'Outputs differ by',
]);
for (const size of SIZES) {
  const planes = planesOf(await photo('street', size)).slice(0, network.channels);
  const calls = {
    simd: ourCall('simd', planes),
    theirs: await theirCall(planes, size),
    scalar: ourCall('scalar', planes),
  };
  const difference = differenceOf(calls.simd(), await calls.theirs());
  // Rounding each unit accounts for a few percent. A wrong graph differs by about the outputs' own size.
  if (!(difference < 0.1)) throw new Error(`The two do not compute the same: they differ by ${difference}.`);
  const contenders = Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, timed(call)]));
  const { simd, theirs, scalar } = await race(contenders, { turn: 30, warmUp: 400 });
  printRow([
    `${size.width}×${size.height}`,
    `${Math.round(planTiles(network, size)[0].cost / 1e6)} million`,
    ...[simd, theirs, theirs / simd, scalar].map((value) => value.toPrecision(3)),
    `${(100 * difference).toFixed(2)}%`,
  ]);
}
