#pragma once

#include "core/arena.h"
#include "core/image.h"

namespace ocellus {

OCELLUS_SHARED struct Corner {
  uint16_t x;
  uint16_t y;
  uint16_t score;
  uint16_t unused;
};

// The radius of FAST's ring, and so the least margin.
OCELLUS_SHARED constexpr int kRingRadius = 3;

// FAST-9/16 corners at least `margin` pixels inside the image, in the rows from `first_row` to before
// `end_row`, in raster order. They are those of the whole image: a corner outside these limits still
// suppresses its neighbour.
OCELLUS_EXPORT List<Corner>* fast_corners(const Image& image, int threshold, bool suppress, int margin,
                                          int first_row, int end_row);

}  // namespace ocellus
