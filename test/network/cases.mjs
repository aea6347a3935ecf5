// Random networks through `detect`. Each gets a head whose every cell is a box of its own, so the scores are its units.
import fc from 'fast-check';
import { assertSame } from '../conformance/compare.mjs';
import { between, forAll, makeSource } from '../conformance/inputs.mjs';
import { randomNetwork } from '../scenes/networks.mjs';
import { evaluate, planesOf } from './reference.mjs';

/** In pixels: that of a box, and the least of a cell. */
const SIDE = 4;

function withHead(network) {
  const tensors = [{ channels: network.channels, cell: 1 }];
  for (const { kind, input, stride, biases } of network.layers) {
    const { channels, cell } = tensors[input];
    tensors.push({
      channels: biases?.length ?? channels,
      cell: kind === 'upsample' ? cell / stride : cell * stride,
    });
  }
  const { channels, cell } = tensors.at(-1);
  // The score is a mix of all that lies under a cell. The other channels are the side, and places at the centre.
  const side = Math.ceil(SIDE / cell);
  const head = {
    ...{ kind: 'convolution', kernel: side, stride: side, padding: 0, shift: 4, limit: 32767 },
    weights: Array.from({ length: 8 * side * side * channels }, (_, i) => (i % 2 ? -1 : 1) * (1 + (i % 7))),
    steps: [1, 0, 0, 0, 0, 0, 0, 0],
    biases: [0, SIDE, 0, 0, 0, 0, 0, 0],
  };
  return { ...network, layers: [...network.layers, head], outputs: [{ tensor: tensors.length, scale: 1 }] };
}

const recipes = fc.record({
  width: between(24, 70),
  height: between(24, 40),
  seed: fc.nat(),
});

const rising = (list) => list.sort((a, b) => a - b);

export const cases = [
  {
    name: 'detect with a random network',
    hasShaders: true,
    run: (vision) =>
      forAll(
        [recipes],
        async (recipe) => {
          const network = withHead(randomNetwork(recipe.seed));
          const source = makeSource({ ...recipe, channels: network.channels });
          const model = { version: 1, network, units: [1], scoreUnit: 1, leastSize: 8, mostSize: 1024 };
          const found = await vision.detect(source, model, { minScore: -32767 });
          const [{ units }] = evaluate(network, planesOf(source));
          assertSame(rising(found.map(({ score }) => score)), rising(units.filter((_, i) => i % 8 === 0)));
        },
        40,
      ),
  },
];
