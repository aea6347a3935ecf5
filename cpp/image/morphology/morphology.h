#pragma once

#include "core/image.h"

namespace ocellus {

// The longest side of an element that is given as bands.
OCELLUS_SHARED constexpr int kMaxElementSide = 1023;

// An element is built from its widest rows to its narrowest. Each band adds a column of pixels, from `top`
// rows below the anchor to `bottom`, and then widens all that there is so far. The first has the anchor's
// row.
OCELLUS_SHARED struct ElementBand {
  int top, bottom;
  int left, right;
};

// Room for the work of `morphology_row`.
uint8_t* allocate_morphology_row(int width);

// Writes row `y` of the erosion or dilation of `image` to `to`, which needs the slack of an image.
void morphology_row(const Image& image, int y, const ElementBand* bands, int band_count, bool is_dilation,
                    uint8_t* scratch, uint8_t* to);

}  // namespace ocellus
