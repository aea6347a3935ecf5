// A stored network as an ONNX model in single precision, with the same weights. Its input is `pixel − offset`, and
// its outputs are in units. The field numbers are those of onnx.proto.

function varint(value) {
  const bytes = [];
  for (; value >= 128; value = Math.floor(value / 128)) bytes.push(128 + (value % 128));
  return Buffer.from([...bytes, value]);
}

/** A protocol buffer. A field is a whole number, a text, bytes, or an array of those. */
function message(fields) {
  const parts = Object.entries(fields).flatMap(([number, values]) =>
    [values]
      .flat()
      .flatMap((value) =>
        typeof value === 'number'
          ? [varint(8 * number), varint(value)]
          : [varint(8 * number + 2), varint(Buffer.byteLength(value)), Buffer.from(value)],
      ),
  );
  return Buffer.concat(parts);
}

const [FLOAT, INT, INTS] = [1, 2, 7];
const attribute = ([name, value]) =>
  message(Array.isArray(value) ? { 1: name, 8: value, 20: INTS } : { 1: name, 3: value, 20: INT });

function declaration(name, shape) {
  const dimensions = shape ? { 2: message({ 1: shape.map((length) => message({ 1: length })) }) } : {};
  return message({ 1: name, 2: message({ 1: message({ 1: FLOAT, ...dimensions }) }) });
}

/** Each side of the image must be a multiple of the coarsest cell, since ONNX adds only tensors of one size. */
export function onnxOf({ channels, layers, outputs }, { width, height }) {
  const [nodes, constants, tensors] = [[], [], [{ name: 'image', channels }]];
  const constant = (shape, values) => {
    const name = `constant${constants.length}`;
    constants.push(
      message({ 1: shape, 2: FLOAT, 8: name, 9: Buffer.from(Float32Array.from(values).buffer) }),
    );
    return name;
  };
  const node = (type, inputs, attributes = {}) => {
    const name = `node${nodes.length}`;
    nodes.push(message({ 1: inputs, 2: name, 4: type, 5: Object.entries(attributes).map(attribute) }));
    return name;
  };

  function ownResult(layer, input) {
    const {
      kind,
      kernel = 1,
      stride = 1,
      padding = (kernel - 1) >> 1,
      weights,
      steps,
      biases,
      shift,
    } = layer;
    if (kind === 'upsample') return node('Resize', [input.name, '', constant([4], [1, 1, stride, stride])]);
    if (kind === 'copy' && stride === 1) return input.name;
    const window = {
      kernel_shape: [kernel, kernel],
      strides: [stride, stride],
      pads: Array(4).fill(padding),
    };
    if (kind === 'average-pool')
      return node('AveragePool', [input.name], { ...window, count_include_pad: 1 });
    if (!weights) return node('MaxPool', [input.name], window);
    const group = kind === 'depthwise' ? input.channels : 1;
    const [area, depth] = [kernel * kernel, input.channels / group];
    // ONNX runs by filter, channel, row and column.
    const real = Array.from(weights, (_, i) => {
      const [filter, channel] = [Math.floor(i / area / depth), Math.floor(i / area) % depth];
      return (weights[(filter * area + (i % area)) * depth + channel] * steps[filter]) / 2 ** shift;
    });
    const lists = [constant([biases.length, depth, kernel, kernel], real), constant([biases.length], biases)];
    return node('Conv', [input.name, ...lists], { ...window, group });
  }

  for (const layer of layers) {
    const input = tensors[layer.input ?? tensors.length - 1];
    let name = ownResult(layer, input);
    if (layer.add !== undefined) name = node('Add', [name, tensors[layer.add].name]);
    if (layer.rectify) name = node('Relu', [name]);
    if (layer.addAfter !== undefined) name = node('Add', [name, tensors[layer.addAfter].name]);
    tensors.push({ name, channels: layer.biases?.length ?? input.channels });
  }
  const graph = message({
    1: nodes,
    2: 'network',
    5: constants,
    11: declaration('image', [1, channels, height, width]),
    12: outputs.map(({ tensor }) => declaration(tensors[tensor].name)),
  });
  return message({ 1: 8, 7: graph, 8: message({ 2: 13 }) });
}
