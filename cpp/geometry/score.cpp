// How well a matrix explains pairs of points: the sum of weight * (1 - e^2 / t^2)^3 over the pairs that lie
// before the horizon and whose error e is under the threshold t. This is Tukey's loss, turned into a gain.

#include "core/export.h"
#include "core/simd.h"

namespace ocellus {

// `pairs` holds groups of four: x, y, u, v and weight, a vector each. The matrix maps (x, y) to (u, v).
OCELLUS_EXPORT float transform_score(const F32x4* pairs, int groups, float inverse_squared_threshold, float a,
                                     float b, float c, float d, float e, float f, float g, float h, float i) {
  F32x4 sum = {};
  for (const F32x4* end = pairs + 5 * groups; pairs < end; pairs += 5) {
    const F32x4 x = pairs[0], y = pairs[1];
    const F32x4 w = g * x + h * y + i;
    const F32x4 dx = a * x + b * y + c - pairs[2] * w;
    const F32x4 dy = d * x + e * y + f - pairs[3] * w;
    const F32x4 gain = 1 - (dx * dx + dy * dy) * inverse_squared_threshold / (w * w);
    sum += as<F32x4>(as<I32x4>(gain * gain * gain * pairs[4]) & as<I32x4>((gain > 0) & (w > 0)));
  }
  return sum_of_four(sum);
}

}  // namespace ocellus
