// Evaluates a network on planes on the GPU: a pass a layer, over one tile at a time.
import { NetworkKind } from '../../../cpp/built/interface';
import layerShader from '../../../glsl/network/layer.frag';
import pixelsShader from '../../../glsl/network/pixels.frag';
import type { Batch } from '../../backends/webgl/batch';
import { defines, type Program } from '../../backends/webgl/device';
import type { Surface } from '../../backends/webgl/surface';
import { atFirstUse } from '../../base/first-use';
import type { Size } from '../../base/rectangles';
import { drawShrunk } from '../image/webgl/images';
import { channelsOf, GROUP, inGroups } from './layers';
import { blankOutputs, planBand, planTiles, shrinkingTo, type TensorPlan } from './plan';
import type { CheckedNetwork, Tensor } from './types';

/** Of the tensor that is largest, in a tile without its margins. A texel is 16 bytes. */
const TILE_TEXELS = 2 ** 21;

/** The list that glsl/network/layer.frag describes, and where each layer's part of it is. */
const listOf = /* @__PURE__ */ atFirstUse(({ layers }: CheckedNetwork) => {
  let items = 0;
  const parts = layers.map(({ weights, channels }) => {
    const part = { firstItem: items, itemsAGroup: 2 + weights.length / channels };
    items += (part.itemsAGroup * inGroups(channels)) / GROUP;
    return part;
  });
  const words = new Int32Array(4 * items);
  const halves = new Int16Array(words.buffer);
  layers.forEach(({ weights, biases }, i) => {
    const { firstItem, itemsAGroup } = parts[i];
    const length = itemsAGroup - 2;
    biases.forEach((bias, filter) => {
      const [first, lane] = [firstItem + Math.floor(filter / GROUP) * itemsAGroup, filter % GROUP];
      words[4 * (first + (lane & 1)) + (lane >> 1)] = bias;
      for (let at = 0; at < length; at++)
        halves[GROUP * (first + 2 + at) + lane] = weights[filter * length + at];
    });
  });
  return { words, parts };
});

/** A job uploads each network once, however many scales it has. */
const uploaderOf = /* @__PURE__ */ atFirstUse((batch: Batch) =>
  atFirstUse((network: CheckedNetwork) => batch.listOf(listOf(network).words)),
);

const groupsOf = (network: CheckedNetwork, tensor: number): number =>
  inGroups(channelsOf(network, tensor)) / GROUP;

/** The planes at any size, made as `maxSide` makes an image. */
export function drawPlanesAt(batch: Batch, planes: Surface[], size: Size): Promise<Surface[]> {
  return Promise.all(planes.map((plane) => drawShrunk(batch, plane, shrinkingTo(plane, size))));
}

/** Gives the surface of each output that has rows. The others go back to the pool after their last use. */
function drawTile(
  batch: Batch,
  [pixels, ...kinds]: Program[],
  network: CheckedNetwork,
  [red, green = red, blue = red]: Surface[],
  tensors: TensorPlan[],
): Surface[] {
  const { layers, outputs, offset } = network;
  const rowsOf = (tensor: number): number[] => [tensors[tensor].top, groupsOf(network, tensor)];
  const isOutput = (tensor: number): boolean => outputs.some((output) => output.tensor === tensor);
  const lastReaders = tensors.map((_, i) => i);
  layers.forEach(({ input, addend }, i) => {
    if (tensors[i + 1].top < tensors[i + 1].bottom)
      lastReaders[input] = lastReaders[addend < 0 ? input : addend] = i + 1;
  });
  const surfaces: Surface[] = [];
  tensors.forEach(({ width, top, bottom }, i) => {
    if (top >= bottom) return;
    surfaces[i] = batch.surface('words', { width: width * groupsOf(network, i), height: bottom - top });
    if (i === 0) return batch.draw(pixels, surfaces[i], { red, green, blue, top, offset });
    const { kind, input, addend, kernel, stride, spread, padding, shift, leastOwn, least, most } =
      layers[i - 1];
    const added = addend < 0 ? input : addend;
    const list = uploaderOf(batch)(network);
    batch.draw(kinds[NetworkKind[kind]], surfaces[i], {
      ...{ stride, spread, padding, shift, leastOwn, least, most, list, ...listOf(network).parts[i - 1] },
      source: surfaces[input],
      sourceRows: rowsOf(input),
      extent: [tensors[input].width, tensors[input].height, channelsOf(network, input)],
      kernel: [kernel.width, kernel.height],
      hasAddend: addend >= 0,
      addend: surfaces[added],
      addendRows: rowsOf(added),
      resultRows: rowsOf(i),
    });
    batch.release(...surfaces.filter((_, tensor) => lastReaders[tensor] === i && !isOutput(tensor)));
  });
  return outputs.map(({ tensor }) => surfaces[tensor]);
}

/** All rows of each output. One plane stands for three, and a grey network reads the first. */
export async function drawNetwork(
  batch: Batch,
  network: CheckedNetwork,
  planes: Surface[],
  tileTexels = TILE_TEXELS,
): Promise<Tensor[]> {
  const { convolution: CONVOLUTION, maximum: MAXIMUM } = NetworkKind;
  const programs = await Promise.all([
    batch.device.program(pixelsShader),
    ...Object.values(NetworkKind).map((KIND) =>
      batch.device.program(defines({ KIND, CONVOLUTION, MAXIMUM }), layerShader),
    ),
  ]);
  const [size] = planes;
  const whole = planBand(network, size);
  const results = blankOutputs(whole);
  const texels = Math.max(
    ...whole.tensors.map(({ width, height }, i) => width * height * groupsOf(network, i)),
  );

  for (const tile of planTiles(network, size, Math.ceil(texels / tileTexels))) {
    const { tensors, outputs } = planBand(network, size, tile);
    const surfaces = drawTile(batch, programs, network, planes, tensors);
    const wanted = [...outputs.keys()].filter((i) => outputs[i].width * outputs[i].height > 0);
    if (wanted.length === 0) continue;
    const buffers = await batch.read(wanted.map((i) => surfaces[i]));
    wanted.forEach((i, at) => {
      const { width, height, top, pitch } = outputs[i];
      const skipped = top - tensors[network.outputs[i].tensor].top;
      const rowLength = width * pitch;
      results[i].data.set(
        new Int16Array(buffers[at], 2 * skipped * rowLength, height * rowLength),
        top * rowLength,
      );
    });
    batch.release(...surfaces.filter(Boolean));
  }
  return results;
}
