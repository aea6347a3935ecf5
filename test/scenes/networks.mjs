// Random networks in the stored form, with every kind of layer and of connection.
import { seededRandom } from '../conformance/inputs.mjs';

const KINDS = [
  'convolution',
  'convolution',
  'convolution',
  'depthwise',
  'depthwise',
  'max-pool',
  'average-pool',
  'upsample',
  'copy',
];

/** Weights about as large as 32-bit sums allow, with a shift that leaves most units inside their limit. */
function randomFilters(random, count, length, mostInput, limit) {
  const below = (end) => Math.floor(random() * end);
  const mostStep = Math.min(258, Math.floor(2 ** 30 / (127 * length * mostInput)));
  const usualSum = 10 * mostStep * mostInput * Math.sqrt(length);
  const shift = Math.min(24, Math.max(0, Math.round(Math.log2(usualSum / limit))));
  const mostBias = Math.min(limit >> 2, 2 ** (29 - shift));
  return {
    weights: Array.from({ length: count * length }, () => below(255) - 127),
    steps: Array.from({ length: count }, () => mostStep - below(mostStep / 2)),
    biases: Array.from({ length: count }, () => below(2 * mostBias) - mostBias),
    shift,
  };
}

export function randomNetwork(seed) {
  const random = seededRandom(seed);
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const channels = pick([1, 3, 3]);
  const widths = [pick([1, 3, 5, 8]), pick([8, 12, 16, 17])];
  const tensors = [{ channels, cell: 1, limit: 255 }];
  const layers = Array.from({ length: pick([1, 3, 6, 10]) }, (_, i) => {
    const input = pick([i, i, i, pick([...tensors.keys()])]);
    const source = tensors[input];
    const kind = pick(KINDS);
    const isUpsampling = kind === 'upsample';
    const strides = [1, 1, 1, 1, 2, 2, 2, 3, 4].filter((each) =>
      isUpsampling ? source.cell % each === 0 : source.cell * each <= 12,
    );
    const [stride, limit] = [pick(strides), pick([255, 8191, 8191, 32767])];
    const kernel =
      isUpsampling || kind === 'copy'
        ? 1
        : pick([1, 2, 3, 3, 4, 5, 7].filter((side) => side < 5 || source.channels < 9));
    const result = {
      channels: kind === 'convolution' ? pick(widths) : source.channels,
      cell: isUpsampling ? source.cell / stride : source.cell * stride,
      limit,
    };
    const alike = [...tensors.keys()].filter(
      (at) => tensors[at].cell === result.cell && tensors[at].channels === result.channels,
    );
    tensors.push(result);
    const length = kernel * kernel * (kind === 'convolution' ? source.channels : 1);
    return {
      ...{ kind, input, kernel, stride, limit, rectify: random() < 0.5 },
      ...(random() < 0.2 && { padding: 0 }),
      ...(alike.length > 0 && random() < 0.7 && { [pick(['add', 'addAfter'])]: pick(alike) }),
      ...(['convolution', 'depthwise'].includes(kind) &&
        randomFilters(random, result.channels, length, source.limit, limit)),
    };
  });
  const outputs = [layers.length, 1 + pick([...layers.keys()]), 1 + pick([...layers.keys()])];
  return {
    version: 1,
    channels,
    offset: pick([0, 128, 255]),
    layers,
    outputs: outputs.map((tensor) => ({ tensor, scale: 1 })),
  };
}
