#pragma once

#include <stdint.h>

#include "core/export.h"

namespace ocellus::tracking {

// A mask has this many cells a side, over the target's region, row by row.
OCELLUS_SHARED constexpr int kMaskSide = 64;
constexpr int kMaskCells = kMaskSide * kMaskSide;
// A cell that belongs to the object has this value, and any other is 0.
constexpr uint8_t kInside = 255;

}  // namespace ocellus::tracking
