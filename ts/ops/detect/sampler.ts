// Cuts scaled and turned patches out of a grey image, by bilinear sampling of a mipmap. The arithmetic is exact,
// so a patch is the same in every engine and needs no back end.
import { atFirstUse } from '../../base/first-use';
import { halfSize, type Size } from '../../base/rectangles';
import type { GrayImage } from '../../base/pixels';
import { rotation, type Pose } from './poses';

/** Fills `patch` with what lies in `pose`, stood upright. Beyond the image, its edge is repeated. */
export type Sampler = (pose: Pose, patch: GrayImage) => GrayImage;

/** Bilinear sampling skips pixels when its samples lie further apart than about this. */
const WIDEST_STEP = 1.5;

/** Positions are fixed-point, with this many steps to a pixel. */
const ONE = 4096;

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

/** The image must not change after its first use. */
export const samplerOf = /* @__PURE__ */ atFirstUse((image: GrayImage): Sampler => {
  const mipmap = [image];
  return (pose, patch) => {
    const [stepX, stepY] = [pose.width / patch.width, pose.height / patch.height];
    let level = 0;
    while (stepX > WIDEST_STEP * (1 << level)) mipmap[++level] ??= halve(mipmap[level - 1]);
    const { data, width, height } = mipmap[level];
    const fixed = (length: number): number => Math.round((length * ONE) / (1 << level)) | 0;
    const [cos, sin] = rotation(pose.angle);
    const [acrossX, acrossY] = [fixed(stepX * cos), fixed(stepX * sin)];
    const [downX, downY] = [fixed(-stepY * sin), fixed(stepY * cos)];
    const { data: out, width: columns, height: rows } = patch;
    const startX = fixed(pose.centreX) - ((ONE + acrossX * (columns - 1) + downX * (rows - 1)) >> 1);
    const startY = fixed(pose.centreY) - ((ONE + acrossY * (columns - 1) + downY * (rows - 1)) >> 1);
    const [lastX, lastY] = [(width - 1) * ONE, (height - 1) * ONE];

    for (let row = 0, at = 0; row < rows; row++) {
      let x = startX + row * downX;
      let y = startY + row * downY;
      for (let column = 0; column < columns; column++, x += acrossX, y += acrossY) {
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
    return patch;
  };
});
