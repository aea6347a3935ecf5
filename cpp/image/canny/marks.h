// Canny's map: a mark for each pixel. It is a whole image with one more column and three more rows than the
// source, whose pixel (x, y) lies at (x, y + 2). The rest is blank, so that neighbours need no test of
// bounds.
#pragma once

#include "core/image.h"

namespace ocellus {

// Adding its low bit to a mark makes a weak one strong, and leaves the others.
constexpr uint8_t kWeak = 1;
constexpr uint8_t kStrong = 2;

inline uint8_t* marks_of_row(const Image& map, int y) { return map.row(y + 2); }

}  // namespace ocellus
