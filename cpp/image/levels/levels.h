#pragma once

#include "core/image.h"
#include "core/simd.h"

namespace ocellus {

// Four counts of each level, 256 apart, since neighbours are often equal and would wait on one counter.
OCELLUS_SHARED struct Histogram {
  int counts[4 * 256];
};

inline void count_pixels(const uint8_t* pixel, int length, Histogram& histogram) {
  int* counts = histogram.counts;
  const uint8_t* end = pixel + length;
  for (; end - pixel >= 4; pixel += 4) {
    OCELLUS_UNROLL
    for (int k = 0; k < 4; ++k) ++(counts + 256 * k)[pixel[k]];
  }
  for (; pixel < end; ++pixel) ++counts[*pixel];
}

}  // namespace ocellus
