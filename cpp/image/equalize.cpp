// Histogram equalisation, as OpenCV's equalizeHist.
//
// v becomes round_half_even((C[v] - C[v0]) * (255 / (N - C[v0]))) in single precision, for cumulative counts
// C, the darkest value present v0 and N pixels. A constant image is unchanged.

#include "core/image.h"
#include "core/simd.h"

namespace ocellus {

// In place. It writes nothing outside the view.
OCELLUS_EXPORT void equalize_histogram(const Image& image) {
  const int width = image.width;
  const int total = width * image.height;

  // Four histograms, since neighbours are often equal and would wait on one counter.
  int counts[4][256] = {};
  for (int y = 0; y < image.height; ++y) {
    const uint8_t* pixel = image.row(y);
    const uint8_t* end = pixel + width;
    for (; end - pixel >= 4; pixel += 4) {
      OCELLUS_UNROLL
      for (int k = 0; k < 4; ++k) ++counts[k][pixel[k]];
    }
    for (; pixel < end; ++pixel) ++counts[0][*pixel];
  }
  const auto count = [&](int v) { return counts[0][v] + counts[1][v] + counts[2][v] + counts[3][v]; };

  int darkest = 0;
  while (count(darkest) == 0) ++darkest;
  if (count(darkest) == total) return;

  const float scale = 255.0F / static_cast<float>(total - count(darkest));
  uint8_t table[256] = {};
  for (int v = darkest + 1, brighter = 0; v < 256; ++v) {
    brighter += count(v);
    table[v] = static_cast<uint8_t>(__builtin_rintf(static_cast<float>(brighter) * scale));
  }
  for (int y = 0; y < image.height; ++y) {
    for (uint8_t *pixel = image.row(y), *end = pixel + width; pixel < end; ++pixel) *pixel = table[*pixel];
  }
}

}  // namespace ocellus
