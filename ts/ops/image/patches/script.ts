// The twin of ./wasm.ts for WebGL2 without WebAssembly, with the same bytes. cpp/image/patches/lattice.cpp has the formula.
import type { GrayImage } from '../../../base/pixels';
import { halfSize, type Size } from '../../../base/rectangles';
import { LATTICE_UNIT, type LatticeSampler } from './lattice';

export function blankImage({ width, height }: Size): GrayImage {
  return { data: new Uint8Array(width * height), width, height };
}

/** Each pixel is the mean of four. */
function halve({ data, width, height }: GrayImage): GrayImage {
  const half = blankImage(halfSize({ width, height }));
  const out = half.data;
  const words = new DataView(data.buffer, data.byteOffset);
  const pairSums = (at: number): number => {
    const word = words.getInt32(at, true);
    return (word & 0xff00ff) + ((word >> 8) & 0xff00ff);
  };
  for (let y = 0, at = 0; y < height; y += 2) {
    const down = y + 1 < height ? width : 0;
    let left = y * width;
    const last = left + width - 1;
    // Two means at once, in the halves of a word.
    for (; left + 3 <= last; left += 4) {
      const sums = pairSums(left) + pairSums(left + down) + 0x20002;
      out[at++] = sums >> 2;
      out[at++] = sums >> 18;
    }
    for (; left <= last; left += 2) {
      const right = left < last ? left + 1 : left;
      out[at++] = (data[left] + data[right] + data[left + down] + data[right + down] + 2) >> 2;
    }
  }
  return half;
}

export function scriptLatticeSampler(image: GrayImage): LatticeSampler<GrayImage> {
  const mipmap = [image];
  return (
    { level, startX, startY, acrossX, acrossY, downX, downY },
    { data: out, width: columns, height: rows },
  ) => {
    while (mipmap.length <= level) mipmap.push(halve(mipmap[mipmap.length - 1]));
    const { data, width, height } = mipmap[level];
    const [lastX, lastY] = [(width - 1) * LATTICE_UNIT, (height - 1) * LATTICE_UNIT];
    for (let row = 0, at = 0; row < rows; row++) {
      let x = (startX + row * downX) | 0;
      let y = (startY + row * downY) | 0;
      for (let column = 0; column < columns; column++, x = (x + acrossX) | 0, y = (y + acrossY) | 0) {
        const insideX = x < 0 ? 0 : x > lastX ? lastX : x;
        const insideY = y < 0 ? 0 : y > lastY ? lastY : y;
        const weightX = (insideX >> 4) & 255;
        const weightY = (insideY >> 4) & 255;
        const upper = (insideY >> 12) * width + (insideX >> 12);
        const lower = weightY ? upper + width : upper;
        const right = weightX ? 1 : 0;
        const above = (data[upper] << 8) + (data[upper + right] - data[upper]) * weightX;
        const below = (data[lower] << 8) + (data[lower + right] - data[lower]) * weightX;
        out[at++] = ((above << 8) + (below - above) * weightY + 32768) >> 16;
      }
    }
  };
}
