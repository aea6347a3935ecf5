// Fills atlases with parts of a grey surface at many scales, by OpenCV's exact bilinear rule.
import neighboursShader from '../../../../glsl/image/neighbours.frag';
import neighboursLibrary from '../../../../glsl/image/neighbours.glsl';
import scaleShader from '../../../../glsl/image/scale.frag';
import type { Piece } from '../../../backends/webgl/atlas';
import type { Batch } from '../../../backends/webgl/batch';
import { LIST_WIDTH, type Device } from '../../../backends/webgl/device';
import type { Surface } from '../../../backends/webgl/surface';
import type { Size } from '../../../base/rectangles';
import { reflect, type Surround } from '../border';
import { resizeTaps } from '../resize-taps';

/** The pixels from (left, top) of the source resized to `image`. They may reach beyond it. */
export interface Cutout extends Size {
  image: Size;
  left: number;
  top: number;
}

/** Draws the pieces of the atlas with this index, and returns `target`. */
export type DrawScales = (atlas: number, target: Surface) => Surface;

/** `atlases` are the pieces of each. They are placed in pixels, at multiples of four across. */
export async function prepareScales(
  batch: Batch,
  gray: Surface,
  atlases: Piece<Cutout>[][],
  { border, borderValue }: Surround,
): Promise<DrawScales> {
  const { device } = batch;
  const [gather, scale] = await Promise.all(
    [neighboursShader, scaleShader].map((shader) => device.program(neighboursLibrary, shader)),
  );
  // Every scale then needs one fetch a pixel instead of four. A larger source is not worth the memory.
  const isGathered = Math.max(gray.width, gray.height) <= device.tileSide;
  const gathered = { width: 4 * gray.width, height: gray.height };
  const source = isGathered ? batch.draw(gather, batch.surface('gray', gathered), { source: gray }) : gray;
  device.gl.flush();

  const { taps, starts } = tapsOf(device, atlases, gray, border);
  const uniforms = { source, isGathered, borderValue, taps: batch.listOf(taps) };
  return (atlas, target) => {
    const areas = atlases[atlas].map(({ x, y, width, height }, i) => {
      const [columns, rows] = starts[atlas][i];
      const tapOffsets = [(columns - x) / 4, rows - y];
      return { x: x / 4, y, width: Math.ceil(width / 4), height, uniforms: { tapOffsets } };
    });
    return batch.draw(scale, target, uniforms, areas);
  };
}

interface Taps {
  /** As glsl/image/scale.frag reads them. */
  taps: Int32Array;
  /** For each piece of each atlas, where the taps of its columns and of its rows start. */
  starts: number[][][];
}

// Every frame of a stream needs the same taps, which take over a millisecond to make for full HD.
const recentTaps = new WeakMap<Device, (Taps & { key: string })[]>();
const MAX_RECENT = 8;

function tapsOf(device: Device, atlases: Cutout[][], source: Size, border: Surround['border']): Taps {
  const layout = atlases.map((pieces) =>
    pieces.map(({ image, left, top, width, height }) => [
      image.width,
      image.height,
      left,
      top,
      width,
      height,
    ]),
  );
  const key = [source.width, source.height, border, ...layout].join(' ');
  const recent = recentTaps.get(device) ?? [];
  const taps = recent.find((made) => made.key === key) ?? { key, ...makeTaps(atlases, source, border) };
  recentTaps.set(device, [taps, ...recent.filter((made) => made !== taps)].slice(0, MAX_RECENT));
  return taps;
}

function makeTaps(atlases: Cutout[][], source: Size, border: Surround['border']): Taps {
  const most = atlases.flat().reduce((sum, { width, height }) => sum + width + height + 6, 0);
  // Whole rows of a list are uploaded without a copy.
  const taps = new Int32Array(4 * LIST_WIDTH * Math.ceil(most / (4 * LIST_WIDTH)));
  let end = 0;
  const append = (line: Int32Array, first: number, count: number): number => {
    const start = end;
    for (let i = 0; i < count; i++) taps[start + i] = tapOrBorder(line, first + i, border);
    end += 4 * Math.ceil(count / 4);
    return start;
  };
  const starts = atlases.map((pieces) =>
    pieces.map(({ image, left, top, width, height }) => [
      append(resizeTaps(source.width, image.width), left, width),
      append(resizeTaps(source.height, image.height), top, height),
    ]),
  );
  return { taps, starts };
}

function tapOrBorder(line: Int32Array, index: number, border: Surround['border']): number {
  const last = line.length - 1;
  if (index >= 0 && index <= last) return line[index];
  if (border === 'constant') return -1;
  if (border === 'replicate') return line[index < 0 ? 0 : last];
  return line[reflect(index, line.length)];
}
