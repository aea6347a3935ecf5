#pragma once

#include "core/arena.h"
#include "core/image.h"

namespace ocellus {

// The layout of `Corners` in ts/core/image-kernels.ts.
struct Corner {
  uint16_t x;
  uint16_t y;
  uint16_t score;
  uint16_t unused;
};

// FAST-9/16 corners at least `margin` (3 or more) pixels inside the image, in raster order. They are those
// of the whole image: a corner in the margin still suppresses its neighbour.
OCELLUS_EXPORT List<Corner>* fast_corners(const Image& image, int threshold, bool suppress, int margin);

}  // namespace ocellus
