import type { GpuCheck } from '../../runtime/operation';
import { sampleSurface } from '../image/known-answers';
import { checksum } from '../image/sample';
import { hasTilted, type CheckedCascade } from './model';
import { drawCascade } from './webgl/scan';

/** Each has shaders of its own. */
type Kind = 'upright' | 'tilted' | 'lbp';

/** Of the sample's accepted windows. A test derives them from the plain reference. */
export const HIT_CHECKSUMS = { upright: 1579239549, tilted: 1532918285, lbp: 2009865994 };

/** Three stages, the middle one a tree of two nodes. Each passes about half of the sample's windows. */
export function sampleCascade(kind: Kind): CheckedCascade {
  const isLbp = kind === 'lbp';
  const tilt = Number(kind === 'tilted');
  return {
    ...{ version: 1, featureType: isLbp ? 'lbp' : 'haar', width: 12, height: 11 },
    stageSizes: Int32Array.of(1, 1, 2),
    stageThresholds: Float32Array.of(0, 0, 0),
    treeSizes: Int32Array.of(1, 2, 1, 1),
    children: Int32Array.of(0, -1, 1, 0, -1, -2, 0, -1, 0, -1),
    nodeFeatures: Int32Array.of(0, 1, 2, 2, 1),
    nodeTests: isLbp
      ? new Int32Array(40).map((_, i) => Math.imul(i + 1, 0x9e3779b1))
      : Float32Array.of(0.02, 0.01, -0.02, 0.03, -0.03),
    leaves: Float32Array.of(1, -1, 1, -1, 1, 0.3, -0.1, 0.7, 0.2),
    features: Float32Array.from(
      isLbp
        ? [0, 0, 4, 3, 2, 1, 1, 2, 5, 4, 2, 2]
        : [
            [0, 0, 0, 12, 10, -1, 6, 0, 6, 10, 2, 0, 0, 0, 0, 0],
            [tilt, 5, 1, 4, 4, -1, 5, 1, 2, 4, 2, 0, 0, 0, 0, 0],
            [0, 2, 3, 8, 8, -1, 2, 3, 4, 4, 2, 6, 7, 4, 4, 2],
          ].flat(),
    ),
  };
}

/** `hits` are x, y and score, in raster order. */
export function checksumOfHits(hits: ArrayLike<number>): number {
  return checksum(new Uint32Array(Float64Array.from(hits).buffer));
}

function checkOf(kind: Kind): GpuCheck {
  return async (batch) => {
    const source = await sampleSurface(batch);
    const part = { level: 0, step: 2, firstRow: 0, endRow: 12, cost: 0 };
    const [hits] = await drawCascade(batch, source, sampleCascade(kind), [source], [part]);
    return checksumOfHits(hits) === HIT_CHECKSUMS[kind];
  };
}

const CHECKS = {
  upright: /* @__PURE__ */ checkOf('upright'),
  tilted: /* @__PURE__ */ checkOf('tilted'),
  lbp: /* @__PURE__ */ checkOf('lbp'),
};

/** That of the shaders which scan with this cascade. */
export function scanningCheck(cascade: CheckedCascade): GpuCheck {
  return CHECKS[cascade.featureType === 'lbp' ? 'lbp' : hasTilted(cascade) ? 'tilted' : 'upright'];
}
