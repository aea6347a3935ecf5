// Arm Compute Library's recorded HOG answers. Their device had one quirk: it truncated an unsigned phase of
// exactly 45° to 44°. Whatever that does not reach is held tightly. Runs in Node and in pages.
import { assert, assertSame, fromBase64, goldenImage } from '../conformance/compare.mjs';
import golden from '../fixtures/golden/acl-hog.json' with { type: 'json' };
import { pixelAt } from '../image/reference/basics.mjs';

const NORMS = { L2: 'l2', L2Hys: 'l2-hys', L1: 'l1' };

export const isQuirk = (gx, gy, signed) => !signed && gx > 0 && gx === gy;

/** Each recorded case, with `image` and `options` for `hog`, and the tolerance of single precision. */
export const RECORDINGS = golden.cases.map((recorded) => {
  const { border, borderValue = 0, signed, norm, l2HysThreshold, bins, cell, block, blockStride } = recorded;
  const image = goldenImage(golden.images[recorded.image]);
  const at = (x, y) => pixelAt(image, x, y, border, borderValue);
  const { phase, phaseDiffers } = golden.gradients[recorded.gradient];
  return {
    ...{ ...recorded, image, phases: fromBase64(phase), phaseDiffers },
    options: {
      ...{ variant: 'acl', border, borderValue, signed, bins, blockStride },
      ...{ norm: NORMS[norm], clip: l2HysThreshold, cellSize: cell, blockSize: block },
    },
    gradientAt: (x, y) => [at(x + 1, y) - at(x - 1, y), at(x, y + 1) - at(x, y - 1)],
    // ACL's L1 norm gives values of up to about 20.
    tolerance: norm === 'L1' ? 2e-4 : 1e-5,
  };
});

function holdsQuirk({ gradientAt, signed, block }, left, top) {
  for (let y = top; y < top + block[1]; y++)
    for (let x = left; x < left + block[0]; x++) if (isQuirk(...gradientAt(x, y), signed)) return true;
  return false;
}

/** Compares the blocks that hold no pixel at 45° with the recording, and returns how many there were. */
export function assertCleanBlocks(descriptor, recording) {
  const { name, blockCount, blockStride, tolerance } = recording;
  assert(descriptor.length === recording.descriptor.length, `${name} has ${descriptor.length} values`);
  const blocks = blockCount[0] * blockCount[1];
  const length = descriptor.length / blocks;
  let compared = 0;
  for (let i = 0; i < blocks; i++) {
    const [column, row] = [i % blockCount[0], Math.floor(i / blockCount[0])];
    if (holdsQuirk(recording, column * blockStride[0], row * blockStride[1])) continue;
    const blockOf = (values) => Float32Array.from(values.slice(i * length, (i + 1) * length));
    assertSame(blockOf(descriptor), blockOf(recording.descriptor), tolerance, `${name}, block ${i}`);
    compared++;
  }
  return compared;
}
