// Which rows of which tensors a tile needs. It reads no pixels, and so comes out the same on every thread.
import { halfSize, type Size } from '../../base/rectangles';
import type { View } from '../../input/view';
import { cellCost, channelsOf, depthOf } from './layers';
import type { CheckedNetwork, Layer, Tensor, Tile } from './types';

export type Band = Pick<Tile, 'top' | 'bottom'>;

/** A tensor's whole size, and the rows of it that are made. It is not needed unless `top < bottom`. */
export type TensorPlan = Size & Band & { isKnown?: boolean };

export function sizesOf(layers: Layer[], { width, height }: Size): Size[] {
  const sizes = [{ width, height }];
  for (const { input, addend, kernel, stride, spread, padding } of layers) {
    const along = (axis: keyof Size): number => {
      const places = Math.floor((sizes[input][axis] + 2 * padding - kernel[axis]) / stride) + 1;
      return Math.min(Math.max(0, places) * spread, sizes[addend]?.[axis] ?? Infinity);
    };
    sizes.push({ width: along('width'), height: along('height') });
  }
  return sizes;
}

/** The first row that row `y` of a layer reads, which may lie above its input. */
export const firstRowRead = ({ stride, spread, padding }: Layer, y: number): number =>
  Math.floor((y * stride) / spread) - padding;

export interface BandPlan {
  tensors: TensorPlan[];
  outputs: Omit<Tensor, 'data'>[];
}

export const blankOutputs = ({ outputs }: BandPlan): Tensor[] =>
  outputs.map((output) => ({ ...output, data: new Int16Array(output.width * output.height * output.pitch) }));

/** `isKnown` says whether these rows of a tensor are at hand, so that nothing is needed to make them. */
export function planBand(
  network: CheckedNetwork,
  size: Size,
  band: Band = { top: 0, bottom: size.height },
  isKnown?: (tensor: number, rows: Band) => boolean,
): BandPlan {
  const tensors: TensorPlan[] = sizesOf(network.layers, size).map(({ width, height }) => ({
    width,
    height,
    top: height,
    bottom: 0,
  }));
  const need = (tensor: TensorPlan, top: number, bottom: number): void => {
    tensor.top = Math.max(0, Math.min(tensor.top, top));
    tensor.bottom = Math.min(tensor.height, Math.max(tensor.bottom, bottom));
  };
  const outputs = network.outputs.map(({ tensor, scale }) => {
    const { width, height } = tensors[tensor];
    const [top, bottom] = [band.top, band.bottom].map((y) => Math.floor((y * height) / size.height));
    if (top < bottom && width > 0) need(tensors[tensor], top, bottom);
    const [channels, pitch] = [channelsOf(network, tensor), depthOf(network, tensor)];
    return { width, height: bottom - top, top, channels, pitch, scale };
  });
  for (let i = network.layers.length; i > 0; i--) {
    const [layer, { top, bottom }] = [network.layers[i - 1], tensors[i]];
    if (top >= bottom) continue;
    if (isKnown?.(i, tensors[i])) {
      tensors[i].isKnown = true;
      continue;
    }
    need(
      tensors[layer.input],
      firstRowRead(layer, top),
      firstRowRead(layer, bottom - 1) + layer.kernel.height,
    );
    if (layer.addend >= 0) need(tensors[layer.addend], top, bottom);
  }
  return { tensors, outputs };
}

/** Cuts an image into `count` tiles, or one a row. Each makes its margins again, so more tiles cost more in all. */
export function planTiles(network: CheckedNetwork, size: Size, count = 1): Tile[] {
  const length = Math.min(count, size.height);
  return Array.from({ length }, (_, i) => {
    const [top, bottom] = [i, i + 1].map((edge) => Math.floor((edge * size.height) / length));
    const [, ...results] = planBand(network, size, { top, bottom }).tensors;
    const cells = results.map((result) => result.width * Math.max(0, result.bottom - result.top));
    return {
      top,
      bottom,
      cost: network.layers.reduce((sum, layer, at) => sum + cellCost(layer) * cells[at], 0),
    };
  });
}

/** How an image gets to another size, as in a view: it is halved while it is at least twice too large. */
export function shrinkingTo(from: Size, size: Size): Pick<View, 'halvings' | 'halved' | 'size'> {
  let [halved, halvings] = [{ width: from.width, height: from.height }, 0];
  for (; halved.width >= 2 * size.width && halved.height >= 2 * size.height; halvings++)
    halved = halfSize(halved);
  return { halvings, halved, size };
}
