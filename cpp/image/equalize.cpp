// v becomes rne((C[v] - C[v0]) * (255 / (N - C[v0]))) in single precision, for cumulative counts C,
// the darkest value present v0 and N pixels. A constant image is unchanged.

#include "core/image.h"
#include "core/simd.h"

namespace ocellus {

OCELLUS_EXPORT void equalize(const Image& image) {
  const int total = image.width * image.height;
  uint8_t* pixels = image.data;

  // Four histograms, since neighbours are often equal and would wait on one counter.
  int counts[4][256] = {};
  int i = 0;
  for (; i + 4 <= total; i += 4) {
    OCELLUS_UNROLL
    for (int k = 0; k < 4; ++k) ++counts[k][pixels[i + k]];
  }
  for (; i < total; ++i) ++counts[0][pixels[i]];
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
  for (i = 0; i < total; ++i) pixels[i] = table[pixels[i]];
}

}  // namespace ocellus
