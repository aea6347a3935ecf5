// Nearly all Haar features have one of three shapes. Their rectangles share corners, which are read once.
#pragma once

#include "core/simd.h"

namespace ocellus::cascade {

enum Shape : uint8_t { kHalves, kTwoRects, kChequer, kOtherShape };

// A feature's value. `at(i)` is the integral image at corner i, in a type that wraps.
template <Shape kShape, class At, class Value>
OCELLUS_INLINE Value shape_value(At at, Value multiplier) {
  if constexpr (kShape == kHalves) {
    return at(0) - at(1) + at(2) - at(3) + (at(4) - at(5)) * 2;
  } else if constexpr (kShape == kTwoRects) {
    return at(0) - at(1) - at(2) + at(3) + multiplier * (at(4) - at(5) - at(6) + at(7));
  } else {
    return multiplier * (at(0) + at(1) + at(2) + at(3) + (at(8) * 2 - at(4) - at(5) - at(6) - at(7)) * 2);
  }
}

struct ShapedFeature {
  Shape shape;
  int corners[9];
  int multiplier;
};

// Finds the shape of `sign` (1 or -1) times a feature of three rectangles, each with four corners and a whole
// multiplier.
ShapedFeature match_shape(const int* corners, const int* multipliers, int sign);

}  // namespace ocellus::cascade
