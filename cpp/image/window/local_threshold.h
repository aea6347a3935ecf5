// The last step of an adaptive threshold: 255 where pixel + offset > mean, and 0 elsewhere, or the opposite.
#pragma once

#include "core/export.h"
#include "core/scheduling.h"
#include "image/lanes.h"

namespace ocellus {

OCELLUS_SHARED struct LocalThreshold {
  // From -255 to 256.
  int offset;
  bool invert;
};

// Replaces a row of means by the result.
OCELLUS_APART inline void threshold_row(const LocalThreshold& threshold, const uint8_t* pixels,
                                        uint8_t* means, int width) {
  // To stay within bytes, this asks whether pixel + (offset - 1) >= mean, or else whether not
  // mean - offset >= pixel. Either sum may then saturate.
  const bool is_positive = threshold.offset > 0;
  const uint8_t* lifted = is_positive ? pixels : means;
  const uint8_t* other = is_positive ? means : pixels;
  const auto lift =
      splat<Bytes>(static_cast<uint8_t>(is_positive ? threshold.offset - 1 : -threshold.offset));
  const auto yes = splat<Bytes>(static_cast<uint8_t>(is_positive == threshold.invert ? 0 : 255));
  for (int x = 0; x < width; x += kByteLanes) {
    const Bytes sum = min<Bytes>(load<Bytes>(lifted + x), ~lift) + lift;
    store<Bytes>(means + x, sum >= load<Bytes>(other + x) ? yes : ~yes);
  }
}

}  // namespace ocellus
