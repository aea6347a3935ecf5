// Where two targets of a catalogue differ. A prediction is NaN where its target does not reach.

#include "core/export.h"
#include "core/simd.h"

namespace ocellus::tracking {

// Weighs each pixel by the squared difference of two predictions, plus `common` times the mean of those, in
// which NaN counts as 0.
OCELLUS_EXPORT void tracking_weigh_differences(const float* first, const float* second, int count,
                                               double common, float* weights) {
  double sum = 0;
  for (int i = 0; i < count; ++i) {
    weights[i] = (first[i] - second[i]) * (first[i] - second[i]);
    sum += max(0.F, weights[i]);
  }
  const auto least = static_cast<float>(common * sum / count);
  for (int i = 0; i < count; ++i) weights[i] += least;
}

}  // namespace ocellus::tracking
