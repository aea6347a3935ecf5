// Histogram equalisation, as OpenCV's equalizeHist.
//
// v becomes round_half_even((C[v] - C[v0]) * (255 / (N - C[v0]))) in single precision, for cumulative counts
// C, the darkest value present v0 and N pixels. A constant image is unchanged.

#include "core/image.h"
#include "core/simd.h"

namespace ocellus {

// Four counts of each level, 256 apart, since neighbours are often equal and would wait on one counter.
OCELLUS_SHARED struct Histogram {
  int counts[4 * 256];
};

// Adds the rows from `first_row` to before `end_row` to the histogram.
OCELLUS_EXPORT void count_levels(const Image& image, Histogram& histogram, int first_row, int end_row) {
  const int width = image.width;
  int* counts = histogram.counts;
  for (int y = first_row; y < end_row; ++y) {
    const uint8_t* pixel = image.row(y);
    const uint8_t* end = pixel + width;
    for (; end - pixel >= 4; pixel += 4) {
      OCELLUS_UNROLL
      for (int k = 0; k < 4; ++k) ++(counts + 256 * k)[pixel[k]];
    }
    for (; pixel < end; ++pixel) ++counts[*pixel];
  }
}

// Changes those rows in place, given the histogram of the whole image. It writes nothing outside the view.
OCELLUS_EXPORT void equalize_histogram(const Image& image, const Histogram& histogram, int first_row,
                                       int end_row) {
  const int width = image.width;
  const int total = width * image.height;
  const int* counts = histogram.counts;
  const auto count = [&](int v) { return counts[v] + counts[256 + v] + counts[512 + v] + counts[768 + v]; };

  int darkest = 0;
  while (count(darkest) == 0) ++darkest;
  if (count(darkest) == total) return;

  const float scale = 255.0F / static_cast<float>(total - count(darkest));
  uint8_t table[256] = {};
  for (int v = darkest + 1, brighter = 0; v < 256; ++v) {
    brighter += count(v);
    table[v] = static_cast<uint8_t>(__builtin_rintf(static_cast<float>(brighter) * scale));
  }
  for (int y = first_row; y < end_row; ++y) {
    for (uint8_t *pixel = image.row(y), *end = pixel + width; pixel < end; ++pixel) *pixel = table[*pixel];
  }
}

}  // namespace ocellus
