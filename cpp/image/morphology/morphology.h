#pragma once

#include "core/image.h"

namespace ocellus {

// Writes row `y` of the erosion of `image` to `to`, or of its dilation when `flip` is 255 and not 0.
// `to` needs room for 2 * radius + kImageSlack bytes after the row.
void morphology_row(const Image& image, int y, int radius, uint8_t flip, uint8_t* to);

}  // namespace ocellus
