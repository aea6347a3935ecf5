// What every back end is put through. It is no .mjs file, since it imports TypeScript.
import { runJob } from '../../ts/backends/webgl/batch';
import { Device } from '../../ts/backends/webgl/device';
import { frameOfPixels } from '../../ts/input/frame';
import { planView } from '../../ts/input/view';
import {
  drawNetwork,
  drawPlanesAt,
  loadPlaneSurfaces,
  networkChecks,
  networkRule,
} from '../../ts/ops/network';
import { assert, assertSame } from '../conformance/compare.mjs';
import { makeSource, seededRandom } from '../conformance/inputs.mjs';
import { randomNetwork } from '../scenes/networks.mjs';
import { evaluate, joined, planesOf } from './reference.mjs';

export function frameOf(source, options = {}) {
  const channels = source.data.length / (source.width * source.height);
  const pixels = { ...source, channels, stride: channels * source.width };
  return frameOfPixels(pixels, planView(source, options, 'source'), true);
}

/** A network, a frame, how many tiles to cut it into, and the reference's answer. */
export function trialOf(seed) {
  const random = seededRandom(-seed);
  const [width, height] = [1 + (seed % 70), 1 + Math.floor(48 * random())];
  const channels = random() < 0.2 ? 1 : 3;
  const source = makeSource({ width, height, channels, seed, content: seed % 5 ? 'noise' : 'saturated' });
  const stored = randomNetwork(seed);
  const network = networkRule(JSON.parse(JSON.stringify(stored)), 'network');
  return {
    network,
    frame: frameOf(source),
    tiles: 1 + (seed % 4),
    expected: evaluate(stored, planesOf(source)),
  };
}

let opening;

async function onGpu(work) {
  const device = await (opening ??= Device.open());
  for (const check of networkChecks()) assert(await runJob(device, check), 'A known answer is wrong.');
  return runJob(device, work);
}

export function runTrialsOnGpu(seeds) {
  return onGpu(async (batch) => {
    for (const seed of seeds) {
      const { network, frame, tiles, expected } = trialOf(seed);
      const planes = await loadPlaneSurfaces(batch, frame);
      const outputs = await drawNetwork(batch, network, planes, tiles > 2 ? 700 : undefined);
      assertSame(
        outputs.map((output) => joined([output])),
        expected,
        0,
        `seed ${seed}`,
      );
    }
  });
}

/** The outputs for each size of a source's view. The sizes are drawn together. */
export function evaluateOnGpu(stored, recipe, options, sizes) {
  return onGpu(async (batch) => {
    const network = networkRule(stored, 'network');
    const planes = await loadPlaneSurfaces(batch, frameOf(makeSource(recipe), options));
    const drawing = sizes.map(async (size) =>
      drawNetwork(batch, network, await drawPlanesAt(batch, planes, size)),
    );
    return (await Promise.all(drawing)).map((outputs) => outputs.map((output) => joined([output])));
  });
}
