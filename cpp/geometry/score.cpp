// How well a matrix explains pairs of points: the sum of weight * (1 - e^2 / t^2)^3 over the pairs that lie
// before the horizon and whose error e is under the threshold t. This is Tukey's biweight loss, turned into a
// gain.

#include "core/scheduling.h"
#include "geometry/fit.h"

namespace ocellus {

OCELLUS_APART float transform_score(const PairGroup* groups, int group_count, float inverse_squared_threshold,
                                    const Matrix& matrix) {
  float m[9];
  OCELLUS_UNROLL
  for (int i = 0; i < 9; ++i) m[i] = static_cast<float>(matrix.entries[i]);
  F32x4 sum = {};
  for (const PairGroup* end = groups + group_count; groups < end; ++groups) {
    const auto& [x, y, u, v, weight] = *groups;
    const F32x4 w = m[6] * x + m[7] * y + m[8];
    const F32x4 dx = m[0] * x + m[1] * y + m[2] - u * w;
    const F32x4 dy = m[3] * x + m[4] * y + m[5] - v * w;
    const F32x4 gain = 1 - (dx * dx + dy * dy) * inverse_squared_threshold / (w * w);
    sum += as<F32x4>(as<I32x4>(gain * gain * gain * weight) & as<I32x4>((gain > 0) & (w > 0)));
  }
  return sum_of_four(sum);
}

}  // namespace ocellus
