// A stored network, evaluated the slow and obvious way. A tensor is `{ width, height, channels, units }`.
// A layer with weights but no `steps` is in real numbers, as it is before it is quantised.

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

function tensorOf(width, height, channels, unitAt) {
  const units = Array.from({ length: width * height * channels }, (_, i) => {
    const cell = Math.floor(i / channels);
    return unitAt(cell % width, Math.floor(cell / width), i % channels) + 0;
  });
  return { width, height, channels, units };
}

const at = ({ width, height, channels, units }, x, y, channel) =>
  x < 0 || y < 0 || x >= width || y >= height ? 0 : units[(y * width + x) * channels + channel];

function ownUnit(layer, input, x, y, channel) {
  const { kind, kernel = 1, stride = 1, padding = (kernel - 1) >> 1, weights, steps, biases, shift } = layer;
  if (kind === 'upsample') return at(input, Math.floor(x / stride), Math.floor(y / stride), channel);
  const read = [];
  for (let row = 0; row < kernel; row++) {
    for (let column = 0; column < kernel; column++) {
      for (let each = 0; each < input.channels; each++) {
        if (kind === 'convolution' || each === channel)
          read.push(at(input, x * stride + column - padding, y * stride + row - padding, each));
      }
    }
  }
  const total = (weightAt) => read.reduce((sum, unit, i) => sum + unit * weightAt(i), 0);
  if (kind === 'average-pool') return Math.round(total(() => Math.round(2 ** 14 / read.length)) / 2 ** 14);
  if (!weights) return Math.max(...read);
  if (!steps) return total((i) => weights[channel * read.length + i]) + biases[channel];
  return (
    Math.round(total((i) => weights[channel * read.length + i] * steps[channel]) / 2 ** shift) +
    biases[channel]
  );
}

/** The grey plane, or the red, green and blue ones, of opaque pixels with no padding. */
export function planesOf({ data, width, height }) {
  const channels = data.length / (width * height);
  return Array.from({ length: Math.min(channels, 3) }, (_, plane) => ({
    width,
    height,
    data: data.filter((_, i) => i % channels === plane),
  }));
}

/** Takes one or three grey images, and gives the outputs. */
export function evaluate({ channels, offset = 0, scale = 1, layers, outputs }, planes) {
  const [{ width, height }] = planes;
  const tensors = [
    tensorOf(
      width,
      height,
      channels,
      (x, y, i) => scale * ((planes[i] ?? planes[0]).data[y * width + x] - offset),
    ),
  ];
  for (const layer of layers) {
    const {
      kind,
      kernel = 1,
      stride = 1,
      padding = (kernel - 1) >> 1,
      rectify,
      add,
      addAfter,
      limit = 8191,
    } = layer;
    const input = tensors[layer.input ?? tensors.length - 1];
    const side = (axis) => {
      const own =
        kind === 'upsample'
          ? input[axis] * stride
          : Math.floor((input[axis] + 2 * padding - kernel) / stride) + 1;
      return clamp(own, 0, tensors[add ?? addAfter]?.[axis] ?? Infinity);
    };
    const unitAt = (...place) => {
      let unit = clamp(ownUnit(layer, input, ...place), -32768, 32767);
      if (add !== undefined) unit += at(tensors[add], ...place);
      if (rectify) unit = Math.max(unit, 0);
      if (addAfter !== undefined) unit += at(tensors[addAfter], ...place);
      return clamp(unit, -limit, limit);
    };
    tensors.push(tensorOf(side('width'), side('height'), layer.biases?.length ?? input.channels, unitAt));
  }
  return outputs.map(({ tensor }) => tensors[tensor]);
}

/** The same form of an output of the library, from the parts of it that the tiles gave. */
export function joined(parts) {
  const [{ width, channels, pitch }] = parts;
  const units = parts.flatMap(({ data }) => Array.from(data).filter((_, i) => i % pitch < channels));
  return { width, height: parts.reduce((sum, { height }) => sum + height, 0), channels, units };
}
