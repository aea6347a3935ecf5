// The sorted grey levels of evenly spread samples, from which any quantile can be read.
//
// Sample i of n lies at (frac(0.618034 i), i / n) in its cell: steps of the golden ratio keep in step with no
// pattern of print. Samples are bilinear, and rounded down.

#include "image/samples/bilinear.h"

namespace ocellus {

// Writes `count` grey levels, the darkest first, for each cell of a grid with `cells` a side, row by row.
// `count` is a multiple of 4.
OCELLUS_EXPORT void align_sorted_greys(const Image& image, int cells, int count, uint8_t* greys) {
  const BilinearSampler sampler(image);
  const float width = (image.width - 1.F) / cells, height = (image.height - 1.F) / cells;
  for (int cell = 0; cell < cells * cells; ++cell, greys += count) {
    const int row = cell / cells;
    const float left = cell % cells, top = row;
    int histogram[256] = {};
    for (int i = 0; i < count; i += 4) {
      const F32x4 index = to_float(i + I32x4{0, 1, 2, 3}), turns = index * 0.618034F;
      const F32x4 across = turns - __builtin_elementwise_floor(turns),
                  down = index / static_cast<float>(count);
      const F32x4 samples = sampler.anywhere((left + across) * width, (top + down) * height);
      OCELLUS_UNROLL
      for (int lane = 0; lane < 4; ++lane) ++histogram[static_cast<int>(samples[lane])];
    }
    for (int grey = 0, at = 0; at < count; ++grey) {
      for (const int end = at + histogram[grey]; at < end; ++at) greys[at] = grey;
    }
  }
}

}  // namespace ocellus
